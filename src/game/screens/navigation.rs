//! From screen to screen, and the stack of overlays that Back unwinds.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::{Overlay, Screen};
use crate::game::board::clear_board;
use crate::game::language::LanguageOnItsWay;
use crate::game::library::Library;
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::DeliverMail;
use crate::game::rest::Motion;
use crate::game::ui::{Actions, Layers};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Overlays>()
        .configure_sets(Update, DeliverMail.run_if(not(in_state(Screen::Loading))))
        .add_observer(navigate)
        .add_systems(
            Update,
            finish_loading
                .in_set(Phase::FollowUp)
                .run_if(in_state(Screen::Loading))
                .run_if(not(resource_exists::<LanguageOnItsWay>)),
        )
        .add_systems(Update, change_screen.after(Phase::FollowUp).before(Phase::Open))
        .add_systems(Update, change_screen.after(Phase::React).before(Phase::DescribeScreen));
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

/// The open overlays, the top one last.
#[derive(Resource, Default, Deref)]
pub struct Overlays(Vec<Overlay>);

impl Overlays {
    /// The guide has a board of its own. Every other overlay is a dialog.
    fn hide_screen(&self) -> bool {
        self.contains(&Overlay::Guide)
    }
}

/// Whether the screen can be seen, if only behind a dialog.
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
        self.add_systems(Update, describe.in_set(Phase::DescribeScreen).run_if(shows(screen)))
    }

    fn add_overlay<M>(
        &mut self,
        overlay: Overlay,
        describe: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Update, describe.in_set(Phase::DescribeOverlay).run_if(is_on_top(overlay)))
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

/// Within the frame, so that a screen is never drawn with the data of the next one.
fn change_screen(world: &mut World) {
    if !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
        world.resource_mut::<Layers>().refresh();
    }
}

fn finish_loading(mut commands: Commands, library: Res<Library>, mut motion: ResMut<Motion>) {
    motion.stay_awake();
    if library.is_loaded {
        commands.trigger(Go::To(Screen::Title));
        if let Some(fault) = library.faults.first() {
            commands.write_message(Notice(say!("notice-pack-missing", cause = fault)));
        }
    }
}
