//! What the keys mean.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Input, Step};
use crate::game::action::{Action, Switch};
use crate::puzzle::Heading;

pub const KEY_HELP: [(&str, &str); 15] = [
    ("Arrows or WASD", "Move"),
    ("Tab", "Next button"),
    ("Page keys, Home, End", "Scroll"),
    ("Enter or Space", "Turn, place, choose"),
    ("X or Delete", "Take back, pin, erase"),
    ("Z and Y", "Undo and redo"),
    ("R", "Restart"),
    ("H", "Hint"),
    ("Escape", "Back"),
    ("+ and −", "Zoom a large board"),
    ("M", "Mute"),
    ("F", "Full screen"),
    ("Ctrl+V", "Paste a level"),
    ("Q and E", "Editor: change tool"),
    ("T, C and P", "Editor: turn, colour, play"),
];

#[derive(Clone, Copy, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    command: bool,
    alt: bool,
}

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, key_code, state, .. }) => {
                match (logical_key, key_code) {
                    // By its place, because Shift can change what a modifier reports when it is let go.
                    (_, KeyCode::ShiftLeft | KeyCode::ShiftRight) => {
                        self.shift = state.is_pressed()
                    }
                    (_, KeyCode::AltLeft) => self.alt = state.is_pressed(),
                    (Key::Control | Key::Super, _) => self.command = state.is_pressed(),
                    _ => {}
                }
            }
            WindowEvent::WindowFocused(_) => *self = default(),
            _ => {}
        }
    }
}

pub(super) fn meaning(key: &KeyboardInput, held: Modifiers, is_typing: bool) -> Vec<Input> {
    if !key.state.is_pressed() {
        return vec![];
    }
    if is_typing && !held.command {
        match &key.logical_key {
            Key::Backspace => return vec![Input::Do(Action::Backspace)],
            Key::Space | Key::Character(_) => {
                return key
                    .text
                    .iter()
                    .flat_map(|text| text.chars())
                    .map(|c| Input::Do(Action::Type(c)))
                    .collect();
            }
            _ => {}
        }
    }
    let input = shortcut(key, held).filter(|_| !held.alt);
    let repeats = |input: &Input| {
        matches!(
            input,
            Input::Step(Step::Move(_) | Step::Tab(_) | Step::Zoom(_) | Step::Page(_))
                | Input::Do(Action::Undo | Action::Redo)
        )
    };
    input.filter(|input| !key.repeat || repeats(input)).into_iter().collect()
}

fn shortcut(key: &KeyboardInput, held: Modifiers) -> Option<Input> {
    let (step, action) = (|step| Some(Input::Step(step)), |action| Some(Input::Do(action)));
    match &key.logical_key {
        Key::ArrowUp => step(Step::Move(Heading::Up)),
        Key::ArrowRight => step(Step::Move(Heading::Right)),
        Key::ArrowDown => step(Step::Move(Heading::Down)),
        Key::ArrowLeft => step(Step::Move(Heading::Left)),
        Key::Tab => step(Step::Tab(if held.shift { -1 } else { 1 })),
        Key::PageUp => step(Step::Page(-1)),
        Key::PageDown => step(Step::Page(1)),
        Key::Home => step(Step::Page(i8::MIN)),
        Key::End => step(Step::Page(i8::MAX)),
        Key::Enter | Key::Space => step(Step::Confirm),
        Key::Delete | Key::Backspace => step(Step::Remove),
        Key::Escape => action(Action::Back),
        Key::BrowserBack | Key::GoBack => action(Action::SystemBack),
        Key::Character(letter) => match (letter.to_lowercase().as_str(), held.command) {
            ("z", _) if held.shift => action(Action::Redo),
            ("z", _) => action(Action::Undo),
            ("y", _) => action(Action::Redo),
            ("v", true) => action(Action::Paste),
            (_, true) => None,
            ("w", _) => step(Step::Move(Heading::Up)),
            ("d", _) => step(Step::Move(Heading::Right)),
            ("s", _) => step(Step::Move(Heading::Down)),
            ("a", _) => step(Step::Move(Heading::Left)),
            ("x", _) => step(Step::Remove),
            ("+" | "=", _) => step(Step::Zoom(1)),
            ("-", _) => step(Step::Zoom(-1)),
            ("r", _) => action(Action::Restart),
            ("h", _) => action(Action::Hint),
            ("m", _) => action(Action::Toggle(Switch::Sound)),
            ("f", _) => action(Action::Toggle(Switch::Fullscreen)),
            ("q", _) => action(Action::PickNeighbour(-1)),
            ("e", _) => action(Action::PickNeighbour(1)),
            ("t", _) => action(Action::TurnBrush),
            ("c", _) => action(Action::VaryBrush),
            ("p", _) => action(Action::TestPlay),
            _ => None,
        },
        _ => None,
    }
}
