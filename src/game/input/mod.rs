//! Pointer, touch, keys and gamepad, all turned into `Action`s.
//!
//! Window events are read in their order, not through Bevy's picking or `ButtonInput`: after a
//! rest, a whole tap or several arrive in one frame, and none may be lost.

mod gamepad;
mod gestures;
mod keys;
mod navigation;
mod pointing;
mod spots;

use bevy::a11y::ActionRequest;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use gamepad::GAMEPAD_HELP;
pub use gestures::POINTER_HELP;
pub use keys::KEY_HELP;
#[cfg(test)]
pub use spots::Spots;

use super::action::Action;
use super::rest::Motion;
use super::state::{Phase, Screen};
use super::ui::{Disabled, Spot};
use gestures::{Gesture, Pointers};
use keys::Modifiers;
use navigation::{Navigator, Step};
use pointing::Pointer;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_message::<Input>()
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
        .add_systems(Update, navigation::centre_on_new_board.in_set(Phase::Board))
        .add_systems(Last, forget_actions);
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
    spots: Query<&Spot, Without<Disabled>>,
    mut inputs: MessageWriter<Input>,
) {
    for request in requests.read().filter(|request| request.action == accesskit::Action::Click) {
        match Entity::try_from_bits(request.target_node.0).and_then(|entity| spots.get(entity).ok())
        {
            Some(Spot::Button(action)) => _ = inputs.write(Input::Do(action.clone())),
            Some(Spot::Board) => _ = inputs.write(Input::Step(Step::Confirm)),
            None => {}
        }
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
