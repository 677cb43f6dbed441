//! What a gamepad's buttons and stick mean.

use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::prelude::*;

use super::Input;
use super::commands::Command;
use crate::game::rest::Motion;
use crate::game::ui::Shortcut;
use crate::puzzle::Heading;

const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.12;

/// It keeps the direction that is held, and the seconds until it repeats.
#[derive(Default)]
pub(super) struct Held(Option<(Heading, f32)>);

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    (gamepads, window): (Query<&Gamepad>, Single<&Window>),
    (time, mut motion): (Res<Time>, ResMut<Motion>),
    mut held: Local<Held>,
    mut inputs: MessageWriter<Input>,
) {
    // Unlike keys, a gamepad's presses also reach a window in the background.
    if !window.focused {
        buttons.clear();
        held.0 = None;
        return;
    }
    for command in buttons
        .read()
        .filter(|event| event.state.is_pressed())
        .filter_map(|event| meaning(event.button))
    {
        if let Command::Move(heading) = command {
            held.0 = Some((heading, FIRST_REPEAT + time.delta_secs()));
        }
        inputs.write(Input::Command(command));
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
        inputs.write(Input::Command(Command::Move(heading)));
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

fn meaning(button: GamepadButton) -> Option<Command> {
    Some(match button {
        GamepadButton::DPadUp => Command::Move(Heading::Up),
        GamepadButton::DPadRight => Command::Move(Heading::Right),
        GamepadButton::DPadDown => Command::Move(Heading::Down),
        GamepadButton::DPadLeft => Command::Move(Heading::Left),
        GamepadButton::LeftTrigger2 => Command::Tab(-1),
        GamepadButton::RightTrigger2 => Command::Tab(1),
        GamepadButton::LeftThumb => Command::Zoom(-1),
        GamepadButton::RightThumb => Command::Zoom(1),
        GamepadButton::South => Command::Confirm,
        GamepadButton::Start => Shortcut::ReadBeam.into(),
        GamepadButton::West => Command::Remove,
        GamepadButton::East => Shortcut::Back.into(),
        GamepadButton::North => Shortcut::Hint.into(),
        GamepadButton::LeftTrigger => Shortcut::Undo.into(),
        GamepadButton::RightTrigger => Shortcut::Redo.into(),
        GamepadButton::Select => Shortcut::Restart.into(),
        _ => return None,
    })
}
