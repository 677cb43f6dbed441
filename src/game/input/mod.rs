//! Pointer, touch, keys and gamepad, all turned into `Action`s.
//!
//! Window events are read in their order, not through Bevy's picking or `ButtonInput`: after a
//! rest, a whole tap or several arrive in one frame, and none may be lost.

mod arrivals;
mod gamepad;
mod gestures;
mod keys;
mod navigation;
mod pointing;
mod spots;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{RequestRedraw, WindowEvent};

pub use gamepad::GAMEPAD_HELP;
pub use gestures::POINTER_HELP;
pub use keys::KEY_HELP;
#[cfg(test)]
pub use {arrivals::Arrivals, spots::Spots};

use super::action::Action;
use super::rest::Motion;
use super::state::{Phase, Screen};
use super::ui::{Disabled, Focus, Spot};
use gestures::{Gesture, Pointers};
use keys::Modifiers;
use navigation::{Navigator, Step};
use pointing::Pointer;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Input>()
        .init_resource::<arrivals::Arrivals>()
        .init_resource::<navigation::KeyedCell>()
        .init_resource::<pointing::PointerState>()
        .add_systems(
            Update,
            (
                read_window,
                gamepad::read_gamepads,
                read_screen_reader,
                resolve,
                pointing::show_cursor,
            )
                .chain()
                .in_set(Phase::Input),
        )
        .add_systems(
            Update,
            pointing::forget_press.in_set(Phase::Finish).run_if(state_changed::<Screen>),
        )
        .add_systems(Update, navigation::follow_board.in_set(Phase::Board))
        .add_systems(
            PostUpdate,
            arrivals::note_arrivals.after(UiSystems::PostLayout).after(UiSystems::Stack),
        )
        .add_systems(Last, (forget_actions, wake_for_screen_reader));
}

/// What a device did, before it is known what it is aimed at.
#[derive(Message, Clone, Debug, PartialEq)]
enum Input {
    Do(Action),
    Step(Step),
    Gesture(Gesture),
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    (screen, time, mut motion): (Res<State<Screen>>, Res<Time>, ResMut<Motion>),
    (mut modifiers, mut pointers): (Local<Modifiers>, Local<Pointers>),
    mut inputs: MessageWriter<Input>,
) {
    let mut gestures = Vec::new();
    // Before the events, so that the long delta after a rest is no part of a new press.
    pointers.hold(time.delta_secs(), &mut gestures);
    for event in events.read() {
        modifiers.follow(event);
        pointers.follow(event, modifiers.shift, &mut gestures);
        inputs.write_batch(gestures.drain(..).map(Input::Gesture));
        if let WindowEvent::KeyboardInput(key) = event {
            inputs.write_batch(keys::meaning(key, *modifiers, *screen == Screen::TextEntry));
        }
    }
    inputs.write_batch(gestures.into_iter().map(Input::Gesture));
    if pointers.is_timing_a_press() {
        motion.stay_awake();
    }
}

fn read_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    (spots, mut focus): (Query<&Spot, Without<Disabled>>, ResMut<Focus>),
    mut inputs: MessageWriter<Input>,
) {
    for request in requests.read().filter(|request| request.action == accesskit::Action::Click) {
        let target = Entity::try_from_bits(request.target_node.0);
        let Some(spot) = target.and_then(|entity| spots.get(entity).ok()) else { continue };
        focus.spot = Some(spot.clone());
        inputs.write(match spot {
            Spot::Button(action) => Input::Do(action.clone()),
            Spot::Board => Input::Step(Step::Confirm),
        });
    }
}

fn resolve(
    mut inputs: MessageReader<Input>,
    mut hands: ParamSet<(Navigator, Pointer)>,
    mut actions: MessageWriter<Action>,
    mut motion: ResMut<Motion>,
) {
    for input in inputs.read() {
        match input {
            Input::Do(action) => _ = actions.write(action.clone()),
            Input::Step(step) => _ = actions.write_batch(hands.p0().take(*step)),
            Input::Gesture(gesture) => _ = actions.write_batch(hands.p1().follow(*gesture)),
        }
        motion.note_input();
    }
}

/// Or the next screen would act on what was asked of this one.
fn forget_actions(mut actions: ResMut<Messages<Action>>) {
    actions.clear();
}

/// Bevy hands over a screen reader's requests late in a frame, for the next one.
fn wake_for_screen_reader(
    mut requests: MessageReader<ActionRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}
