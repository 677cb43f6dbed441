//! From screen to screen, and where Back leads.

use bevy::prelude::*;

use super::broken::Fault;
use super::play::Play;
use crate::game::action::Action;
use crate::game::library::Library;
use crate::game::notice::Notice;
use crate::game::platform::Incoming;
use crate::game::rest::Motion;
use crate::game::state::{Phase, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (finish_loading.run_if(in_state(Screen::Loading)), navigate).in_set(Phase::Act),
    );
}

fn finish_loading(mut commands: Commands, library: Res<Library>, mut motion: ResMut<Motion>) {
    motion.stay_awake();
    if library.is_loaded {
        commands.set_state(Screen::Title);
        if let Some(fault) = library.faults.first() {
            commands.write_message(Notice(format!("A pack of levels is missing. {fault}")));
        }
    }
}

fn navigate(
    mut commands: Commands,
    (mut actions, mut incoming): (MessageReader<Action>, MessageReader<Incoming>),
    screen: Res<State<Screen>>,
    (play, fault): (Option<Res<Play>>, Option<Res<Fault>>),
) {
    let browser_backs =
        incoming.read().filter(|event| matches!(event, Incoming::Back)).map(|_| &Action::Back);
    for action in actions.read().chain(browser_backs) {
        match (action, parent(**screen, play.as_deref(), fault.as_deref())) {
            (Action::Open(screen), _) => commands.set_state(*screen),
            (Action::Back | Action::SystemBack, Some(parent)) => commands.set_state(parent),
            (Action::SystemBack | Action::Quit, _) => _ = commands.write_message(AppExit::Success),
            _ => {}
        }
    }
}

fn parent(screen: Screen, play: Option<&Play>, fault: Option<&Fault>) -> Option<Screen> {
    Some(match screen {
        Screen::Loading | Screen::Title => return None,
        Screen::LevelSelect | Screen::Daily | Screen::Endless | Screen::MyLevels => Screen::Title,
        Screen::Playing | Screen::Solved => play?.origin.home(),
        Screen::LevelMenu | Screen::Guide | Screen::Settings => {
            play.map_or(Screen::Title, Play::screen)
        }
        Screen::Reset => Screen::Settings,
        Screen::Broken => fault?.home,
        Screen::Editor => Screen::MyLevels,
        Screen::Details => Screen::Editor,
        Screen::TextEntry => Screen::Details,
    })
}
