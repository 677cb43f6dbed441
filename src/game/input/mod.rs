//! Pointer, touch, keys, gamepad and screen reader, all turned into calls of the widgets' handlers.
//!
//! Window events are read in their order, not through Bevy's picking or `ButtonInput`: after a
//! rest, a whole tap or several arrive in one frame, and none may be lost.

mod arrivals;
mod commands;
mod controls;
mod gamepad;
mod gestures;
mod keys;
mod pointing;
mod screen_reader;
mod typing;

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::WindowEvent;

#[cfg(test)]
pub use {arrivals::Arrivals, controls::Controls, pointing::LIFT};

use super::phase::Phase;
use super::platform::{Capabilities, Incoming};
use super::rest::Motion;
use super::ui::{Focus, Shortcut};
use commands::{Command, Navigator};
use gestures::{Gesture, Pointers};
use keys::Modifiers;
use pointing::Pointer;
use typing::Typist;

pub fn plugin(app: &mut App) {
    let reading = (
        screen_reader::follow_requests,
        read_window,
        read_browser_back,
        gamepad::read_gamepads,
        resolve,
        notice_keys.run_if(|it: Res<Capabilities>| !it.has_keys),
        pointing::show_cursor,
    );
    app.add_message::<Input>()
        .init_resource::<arrivals::Arrivals>()
        .init_resource::<pointing::PointerState>()
        .add_systems(Phase::Input, reading.chain())
        .add_systems(Phase::Board, (commands::follow_board, pointing::show_carried))
        .add_systems(PostUpdate, arrivals::note_arrivals.after(UiSystems::PostLayout))
        .add_systems(Last, screen_reader::wake_for_requests);
}

/// An input is what a device did, before it is known what it is aimed at.
#[derive(Message, Clone, Debug)]
enum Input {
    Key(KeyboardInput, Modifiers),
    Command(Command),
    Gesture(Gesture),
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    (time, mut motion): (Res<Time>, ResMut<Motion>),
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
        if let WindowEvent::KeyboardInput(key) = event
            && key.state.is_pressed()
        {
            inputs.write(Input::Key(key.clone(), *modifiers));
        }
    }
    inputs.write_batch(gestures.into_iter().map(Input::Gesture));
    if pointers.is_timing_a_press() {
        motion.stay_awake();
    }
}

/// Only keys and gamepads show the focus, and a keyboard on the screen does not.
fn notice_keys(focus: Res<Focus>, mut platform: ResMut<Capabilities>) {
    if focus.is_visible {
        platform.has_keys = true;
    }
}

fn read_browser_back(mut incoming: MessageReader<Incoming>, mut inputs: MessageWriter<Input>) {
    let backs = incoming.read().filter(|event| matches!(event, Incoming::Back));
    inputs.write_batch(backs.map(|_| Input::Command(Shortcut::Back.into())));
}

fn resolve(
    (mut inputs, mut waiting): (MessageReader<Input>, Local<VecDeque<Input>>),
    mut users: ParamSet<(Navigator, Pointer, Typist)>,
    mut motion: ResMut<Motion>,
) {
    // An input method's edits are waiting in the field.
    users.p2().apply_edits();
    waiting.extend(inputs.read().cloned());
    while !users.p0().has_pressed()
        && let Some(input) = waiting.pop_front()
    {
        match &input {
            Input::Key(key, held) if users.p2().takes(key, *held) => {}
            Input::Key(key, held) => {
                keys::meaning(key, *held).into_iter().for_each(|command| users.p0().obey(command))
            }
            Input::Command(command) => users.p0().obey(*command),
            Input::Gesture(gesture) => {
                if let Some(selection) = users.p1().follow(*gesture) {
                    users.p2().select(selection);
                }
            }
        }
        motion.note_input();
    }
}
