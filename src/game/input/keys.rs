//! What the keys mean.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::commands::Command;
use crate::game::ui::Shortcut;
use crate::puzzle::Heading;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Modifiers {
    pub shift: bool,
    /// This is Ctrl, or a Mac's Command.
    pub command: bool,
    pub alt: bool,
}

impl Modifiers {
    pub fn follow(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, key_code, state, .. }) => {
                match (logical_key, key_code) {
                    // By its place, because Shift can change what a modifier reports when it is let
                    // go.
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

/// The keyboard on an iPhone's screen sends Return as a character.
pub(super) fn is_enter(key: &KeyboardInput) -> bool {
    key.logical_key == Key::Enter || key.logical_key == Key::Character("\n".into())
}

pub(super) fn meaning(key: &KeyboardInput, held: Modifiers) -> Option<Command> {
    use Shortcut::*;
    let command = match key.logical_key {
        _ if held.alt => return None,
        Key::ArrowUp => Command::Move(Heading::Up),
        Key::ArrowRight => Command::Move(Heading::Right),
        Key::ArrowDown => Command::Move(Heading::Down),
        Key::ArrowLeft => Command::Move(Heading::Left),
        Key::Tab => Command::Tab(if held.shift { -1 } else { 1 }),
        Key::PageUp => PageUp.into(),
        Key::PageDown => PageDown.into(),
        Key::Home => Home.into(),
        Key::End => End.into(),
        _ if is_enter(key) => Command::Confirm,
        Key::Space => Command::Confirm,
        Key::Delete | Key::Backspace => Command::Remove,
        Key::Escape => Back.into(),
        Key::BrowserBack | Key::GoBack => Leave.into(),
        _ if held.command => match letter(key)? {
            'z' if !held.shift => Undo.into(),
            'z' | 'y' => Redo.into(),
            'v' => Paste.into(),
            _ => return None,
        },
        // A letter that is no shortcut, or whose key is needed to move, stands for the key's place.
        _ => movement(key.key_code)
            .or_else(|| shortcut(letter(key)?, held))
            .or_else(|| shortcut(letter_at(key.key_code)?, held))?,
    };
    let repeats = matches!(
        command,
        Command::Move(_)
            | Command::Tab(_)
            | Command::Zoom(_)
            | Command::Shortcut(Undo | Redo | PageUp | PageDown)
    );
    (repeats || !key.repeat).then_some(command)
}

/// Gives what the key types or, on a layout without Latin letters, what its place types on QWERTY.
pub(super) fn letter(key: &KeyboardInput) -> Option<char> {
    match &key.logical_key {
        Key::Character(text) if text.is_ascii() => {
            text.chars().next().map(|c| c.to_ascii_lowercase())
        }
        _ => letter_at(key.key_code),
    }
}

/// Knows only the keys that have a use.
fn letter_at(place: KeyCode) -> Option<char> {
    use KeyCode::*;
    let places = [
        KeyA, KeyB, KeyC, KeyE, KeyF, KeyH, KeyK, KeyM, KeyN, KeyP, KeyQ, KeyR, KeyT, KeyV, KeyX,
        KeyY, KeyZ,
    ];
    std::iter::zip(places, "abcefhkmnpqrtvxyz".chars())
        .find(|&(other, _)| other == place)
        .map(|(_, letter)| letter)
}

/// Goes by place, so that the four keys lie as the arrows do on every layout.
fn movement(place: KeyCode) -> Option<Command> {
    Some(Command::Move(match place {
        KeyCode::KeyW => Heading::Up,
        KeyCode::KeyD => Heading::Right,
        KeyCode::KeyS => Heading::Down,
        KeyCode::KeyA => Heading::Left,
        _ => return None,
    }))
}

fn shortcut(letter: char, held: Modifiers) -> Option<Command> {
    use Shortcut::*;
    Some(match letter {
        'x' => Command::Remove,
        '+' | '=' => Command::Zoom(1),
        '-' => Command::Zoom(-1),
        'z' if !held.shift => Undo.into(),
        'z' | 'y' => Redo.into(),
        'r' => Restart.into(),
        'h' => Hint.into(),
        'n' => Notes.into(),
        'k' => Bookmark.into(),
        'b' => ReadBeam.into(),
        'm' => Mute.into(),
        'f' => Fullscreen.into(),
        'q' => PreviousTool.into(),
        'e' => NextTool.into(),
        't' => TurnTool.into(),
        'c' => RecolourTool.into(),
        'p' => TestPlay.into(),
        _ => return None,
    })
}
