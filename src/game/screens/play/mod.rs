//! Playing a level, from wherever it came.

mod catch_up;
mod hud;
mod menu;
mod moves;
mod session;
mod win;

use bevy::prelude::*;

pub use moves::{scene_of, touch_board};
pub use session::{Origin, Play};

use super::broken::Fault;
use crate::game::action::Action;
use crate::game::library::Library;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::puzzle::Level;

pub fn plugin(app: &mut App) {
    app.add_plugins((catch_up::plugin, moves::plugin, win::plugin, hud::plugin, menu::plugin))
        .add_observer(begin_play)
        .add_systems(Update, open_pack_level.in_set(Phase::Act))
        .add_systems(Update, end_play.in_set(Phase::Open).run_if(state_changed::<Screen>));
}

/// Opens a level for play.
#[derive(Event)]
pub struct Begin {
    pub origin: Origin,
    pub level: Level,
}

fn shows_level(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Playing | Screen::Solved)
}

fn begin_play(
    begin: On<Begin>,
    mut commands: Commands,
    (library, progress, waker): (Res<Library>, Res<Progress>, Res<Waker>),
) {
    commands.insert_resource(Play::new(begin.origin, &begin.level, &library, &progress, &waker));
    commands.set_state(Screen::Playing);
}

fn open_pack_level(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    library: Res<Library>,
) {
    for action in actions.read() {
        let Action::PlayLevel(at) = *action else { continue };
        match library.entry(at).level.clone() {
            Ok(level) => commands.trigger(Begin { origin: Origin::Pack(at), level }),
            Err(cause) => Fault::in_pack(&cause).show(&mut commands),
        }
    }
}

/// The level waits while the player is in its menu, the guide or the settings.
fn end_play(mut commands: Commands, screen: Res<State<Screen>>) {
    if !matches!(
        **screen,
        Screen::Playing
            | Screen::Solved
            | Screen::LevelMenu
            | Screen::Guide
            | Screen::Settings
            | Screen::Reset
    ) {
        commands.remove_resource::<Play>();
    }
}
