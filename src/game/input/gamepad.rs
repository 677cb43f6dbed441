//! What a gamepad's buttons and stick mean.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::{Input, Step};
use crate::game::action::Action;
use crate::game::rest::Motion;
use crate::puzzle::Heading;

pub const GAMEPAD_HELP: [(&str, &str); 9] = [
    ("Pad or left stick", "Move"),
    ("Triggers", "Previous and next button"),
    ("A (bottom)", "Turn, place, choose"),
    ("X (left)", "Take back, pin, erase"),
    ("Bumpers", "Undo and redo"),
    ("Select", "Restart"),
    ("Y (top)", "Hint"),
    ("B (right)", "Back"),
    ("Stick clicks", "Zoom a large board"),
];

const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.12;

/// The direction that is held, and the seconds until it repeats.
#[derive(Default)]
pub(super) struct Held(Option<(Heading, f32)>);

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    gamepads: Query<&Gamepad>,
    (time, mut motion): (Res<Time>, ResMut<Motion>),
    mut held: Local<Held>,
    mut inputs: MessageWriter<Input>,
) {
    for input in buttons
        .read()
        .filter(|event| event.state.is_pressed())
        .filter_map(|event| meaning(event.button))
    {
        if let Input::Step(Step::Move(heading)) = input {
            held.0 = Some((heading, FIRST_REPEAT + time.delta_secs()));
        }
        inputs.write(input);
    }
    let Some(heading) = gamepads.iter().find_map(|pad| heading_of(pad.dpad() + pad.left_stick()))
    else {
        held.0 = None;
        return;
    };
    motion.stay_awake();
    let (is_due, wait) = match held.0 {
        Some((before, wait)) if before == heading && wait > time.delta_secs() => {
            (false, wait - time.delta_secs())
        }
        Some((before, _)) if before == heading => (true, NEXT_REPEAT),
        _ => (true, FIRST_REPEAT),
    };
    held.0 = Some((heading, wait));
    if is_due {
        inputs.write(Input::Step(Step::Move(heading)));
    }
}

fn heading_of(tilt: Vec2) -> Option<Heading> {
    let along =
        |heading: &Heading| tilt.dot(vec2(heading.offset().0.into(), (-heading.offset().1).into()));
    Heading::ALL
        .into_iter()
        .max_by(|a, b| along(a).total_cmp(&along(b)))
        .filter(|heading| along(heading) > 0.55)
}

fn meaning(button: GamepadButton) -> Option<Input> {
    Some(match button {
        GamepadButton::DPadUp => Input::Step(Step::Move(Heading::Up)),
        GamepadButton::DPadRight => Input::Step(Step::Move(Heading::Right)),
        GamepadButton::DPadDown => Input::Step(Step::Move(Heading::Down)),
        GamepadButton::DPadLeft => Input::Step(Step::Move(Heading::Left)),
        GamepadButton::LeftTrigger2 => Input::Step(Step::Tab(-1)),
        GamepadButton::RightTrigger2 => Input::Step(Step::Tab(1)),
        GamepadButton::LeftThumb => Input::Step(Step::Zoom(-1)),
        GamepadButton::RightThumb => Input::Step(Step::Zoom(1)),
        GamepadButton::South | GamepadButton::Start => Input::Step(Step::Confirm),
        GamepadButton::West => Input::Step(Step::Remove),
        GamepadButton::East => Input::Do(Action::Back),
        GamepadButton::North => Input::Do(Action::Hint),
        GamepadButton::LeftTrigger => Input::Do(Action::Undo),
        GamepadButton::RightTrigger => Input::Do(Action::Redo),
        GamepadButton::Select => Input::Do(Action::Restart),
        _ => return None,
    })
}
