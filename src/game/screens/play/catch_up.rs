//! The board in play follows what another window, or an import, has done to it.

use bevy::prelude::*;

use super::session::{Origin, Play, Reveal};
use crate::game::notice::Notice;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    let is_due = resource_changed::<Progress>.and_then(resource_exists::<Play>);
    app.add_systems(Update, follow_saved_attempt.in_set(Phase::CatchUp).run_if(is_due));
}

fn follow_saved_attempt(mut commands: Commands, mut play: ResMut<Play>, progress: Res<Progress>) {
    if play.is_won || play.key.is_none() {
        return;
    }
    if play.origin == Origin::Endless {
        play.key = progress.endless.get().key_of(play.attempt.level());
    }
    let Some(key) = &play.key else {
        commands.write_message(Notice("That puzzle was finished or put away elsewhere.".into()));
        return commands.set_state(Screen::Endless);
    };
    let saved = progress.resume(key, play.attempt.level());
    if saved.history() != play.attempt.history() {
        (play.attempt, play.reveal) = (saved, Reveal::Nothing);
        commands.write_message(Notice("This board has caught up with your play elsewhere.".into()));
    }
}
