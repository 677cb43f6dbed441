//! From screen to screen, and the stack of overlays that Back unwinds.

use std::time::Duration;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::{Overlay, Screen};
use crate::game::board::clear_board;
use crate::game::camera::FirstScreenDrawn;
use crate::game::language::LanguageOnItsWay;
use crate::game::library::Library;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::game::rest::Motion;
use crate::game::ui::{Actions, Layers};
use crate::text::{language, say};

/// Past this, the game starts in English, and changes when the language has arrived.
const LONGEST_WAIT_FOR_LANGUAGE: Duration = Duration::from_secs(3);
/// A screen is laid out in its first frame, and its pipelines are drawn with in the next two.
const FRAMES_TO_DRAW: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Overlays>()
        .add_observer(navigate)
        .add_systems(Phase::FollowUp, finish_loading.run_if(in_state(Screen::Loading)))
        .add_systems(Phase::Finish, report_ready.run_if(not(in_state(Screen::Loading))));
}

#[derive(Event, Clone, Copy)]
pub enum Go {
    /// Closes every overlay.
    To(Screen),
    Open(Overlay),
    /// Closes the top overlay.
    Back,
    Quit,
}

/// The top one of the open overlays comes last.
#[derive(Resource, Default, Deref)]
pub struct Overlays(Vec<Overlay>);

impl Overlays {
    /// The guide has a board of its own. Every other overlay is a dialog.
    fn hide_screen(&self) -> bool {
        self.contains(&Overlay::Guide)
    }
}

/// Says whether the screen can be seen, if only behind a dialog.
pub fn shows(screen: Screen) -> impl Fn(Res<State<Screen>>, Res<Overlays>) -> bool + Clone {
    move |current, overlays| *current == screen && !overlays.hide_screen()
}

pub fn is_on_top(overlay: Overlay) -> impl Fn(Res<Overlays>) -> bool + Clone {
    move |overlays| overlays.last() == Some(&overlay)
}

/// Each takes the system that describes its widgets.
pub trait AddScreen {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        describe: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
    fn add_overlay<M>(
        &mut self,
        overlay: Overlay,
        describe: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        describe: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Phase::DescribeScreen, describe.run_if(shows(screen)))
    }

    fn add_overlay<M>(
        &mut self,
        overlay: Overlay,
        describe: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Phase::DescribeOverlay, describe.run_if(is_on_top(overlay)))
    }
}

fn navigate(
    go: On<Go>,
    mut commands: Commands,
    (mut overlays, mut layers, mut actions): (ResMut<Overlays>, ResMut<Layers>, ResMut<Actions>),
) {
    actions.clear();
    let was_hidden = overlays.hide_screen();
    match *go {
        Go::To(screen) => {
            overlays.0.clear();
            layers.open_screen();
            commands.set_state(screen);
        }
        Go::Open(overlay) => {
            overlays.0.push(overlay);
            layers.open_overlay();
        }
        Go::Back => overlays.0.pop().into_iter().for_each(|_| layers.close_overlay()),
        Go::Quit => _ = commands.write_message(AppExit::Success),
    }
    if matches!(*go, Go::To(_)) || overlays.hide_screen() != was_hidden {
        commands.run_system_cached(clear_board);
    }
}

fn finish_loading(
    mut commands: Commands,
    (library, awaited): (Res<Library>, Option<Res<LanguageOnItsWay>>),
    (time, mut motion): (Res<Time<Real>>, ResMut<Motion>),
) {
    motion.stay_awake();
    if !library.is_loaded || awaited.is_some() && time.elapsed() < LONGEST_WAIT_FOR_LANGUAGE {
        return;
    }
    commands.trigger(Go::To(Screen::Title));
    let late =
        awaited.map(|it| say!("settings-language.loading", language = language::name(it.tag)));
    let missing = library.faults.first().map(|fault| say!("notice-pack-missing", cause = fault));
    for notice in late.into_iter().chain(missing) {
        commands.write_message(Notice(notice));
    }
}

fn report_ready(mut commands: Commands, mut frames: Local<u8>) {
    *frames = frames.saturating_add(1);
    if *frames == FRAMES_TO_DRAW {
        commands.write_message(Request::Ready);
        commands.insert_resource(FirstScreenDrawn);
    }
}
