//! The sign that stays on the screen while play is not being saved.

use bevy::prelude::*;

use crate::game::phase::Phase;
use crate::game::saving::NotSaving;
use crate::game::ui::Banner;
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::FollowUp, show_sign.run_if(resource_changed::<NotSaving>));
}

fn show_sign(not_saving: Res<NotSaving>, mut banner: ResMut<Banner>) {
    banner.words = not_saving.0.as_ref().map(|_| say!("notice-not-saving"));
}
