//! The board in play follows what another window, or an import, has done to it.

use bevy::prelude::*;

use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::Go;
use crate::game::screens::session::{Origin, Play, Reveal};
use crate::text::say;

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
        commands.write_message(Notice(say!("play-gone-elsewhere")));
        return commands.trigger(Go::To(Screen::Endless));
    };
    let saved = progress.resume(key, play.attempt.level());
    if saved.history() != play.attempt.history() {
        (play.attempt, play.reveal) = (saved, Reveal::Nothing);
        commands.write_message(Notice(say!("play-caught-up")));
    } else if saved.notes() != play.attempt.notes() {
        play.attempt = saved;
    }
}
