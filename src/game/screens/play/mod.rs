//! Playing a level, from wherever it came. The rules of that are the `Session`'s.

mod answers;
mod awake;
mod coaching;
mod counters;
mod hinting;
mod hud;
mod menu;
mod moves;
mod onward;
mod opening;
mod remarks;
mod result;
mod review;
mod stopwatch;
mod tools;
mod tutor;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use hinting::spoken_with_cells;
pub use tutor::Tutor;

use super::Screen;
use crate::game::library::Library;
use crate::puzzle::Hint;
use crate::session::{self, Session};
use crate::text::Phrase;
use coaching::Coaching;

pub fn plugin(app: &mut App) {
    app.add_sub_state::<PlayState>().add_plugins((
        opening::plugin,
        stopwatch::plugin,
        moves::plugin,
        answers::plugin,
        awake::plugin,
        tutor::plugin,
        hinting::plugin,
        review::plugin,
        hud::plugin,
        menu::plugin,
    ));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[source(Screen = Screen::Playing)]
pub enum PlayState {
    #[default]
    Thinking,
    Solved,
    /// The player steps through the win.
    Reviewing,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Play(Session);

/// Holds what the session has reported, and the player's action that it came of, if any.
#[derive(Event)]
struct PlayEvents {
    action: Option<session::Action>,
    events: Vec<session::Event>,
}

/// Gives the level in play, with what the game knows and teaches about it.
#[derive(SystemParam, Deref)]
struct PlayView<'w> {
    #[deref]
    play: Res<'w, Play>,
    tutor: Res<'w, Tutor>,
    coaching: Res<'w, Coaching>,
    library: Res<'w, Library>,
}

impl PlayView<'_> {
    fn hint(&self) -> Result<&Hint, Phrase> {
        self.tutor.hint(self.attempt())
    }
}
