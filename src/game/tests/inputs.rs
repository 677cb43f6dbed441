//! Mouse, fingers, keys and gamepad, as the events that a window would send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::player::Player;
use crate::game::board::Framing;
use crate::puzzle::{Change, Piece, Pos, Supply};

pub const CONTROL: (Key, KeyCode) = (Key::Control, KeyCode::ControlLeft);
pub const SHIFT: (Key, KeyCode) = (Key::Shift, KeyCode::ShiftLeft);

impl Player {
    /// Queues an event for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn point_of(&self, at: Pos) -> Vec2 {
        self.resource::<Framing>().point_of(at)
    }

    pub fn hover(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    /// A whole click, without a frame.
    pub fn queue_click(&mut self, button: MouseButton, position: Vec2) {
        self.hover(position);
        self.mouse(button, ButtonState::Pressed);
        self.mouse(button, ButtonState::Released);
    }

    pub fn click(&mut self, at: Pos) {
        self.look();
        self.queue_click(MouseButton::Left, self.point_of(at));
        self.frame();
    }

    pub fn right_click(&mut self, at: Pos) {
        self.look();
        self.queue_click(MouseButton::Right, self.point_of(at));
        self.frame();
    }

    pub fn wheel(&mut self, y: f32) {
        let (unit, window, phase) = (MouseScrollUnit::Pixel, self.window, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y, window, phase });
        self.frame();
    }

    /// Clicks the button with this key, scrolling to it if need be, and waits for what that saves.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        let point = self.scroll_to(key);
        self.queue_click(MouseButton::Left, point);
        self.frame();
        self.frame();
    }

    #[track_caller]
    pub fn press_all(&mut self, keys: &[&str]) {
        for key in keys {
            self.press(key);
        }
    }

    /// Returns its middle.
    #[track_caller]
    pub fn scroll_to(&mut self, key: &str) -> Vec2 {
        for _ in 0..3 {
            self.look();
            let seen = self.control(key);
            assert!(seen.is_enabled, "{key:?} is disabled");
            if seen.visible.contains(seen.area.center()) && !seen.visible.is_empty() {
                return seen.area.center();
            }
            self.hover(vec2(seen.area.center().x, -1.0));
            self.wheel(200.0 - seen.area.center().y);
        }
        let seen = self.control(key);
        panic!("{key:?} cannot be reached: of {:?}, {:?} is visible", seen.area, seen.visible);
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frame();
    }

    pub fn touch(&mut self, at: Pos) {
        self.look();
        self.finger(0, TouchPhase::Started, self.point_of(at));
        self.finger(0, TouchPhase::Ended, self.point_of(at));
    }

    pub fn key(&mut self, key: Key) {
        self.look();
        self.hasty_key(key);
    }

    /// Without a look at the screen.
    pub fn hasty_key(&mut self, key: Key) {
        self.queue_key(key, KeyCode::Unidentified(NativeKeyCode::Unidentified));
        self.frame();
    }

    pub fn queue_key(&mut self, key: Key, place: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.queue_key_change(key.clone(), place, state);
        }
    }

    fn queue_key_change(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState) {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    /// All within one frame.
    pub fn chord(&mut self, modifier: (Key, KeyCode), key: Key, place: KeyCode) {
        self.queue_key_change(modifier.0.clone(), modifier.1, ButtonState::Pressed);
        self.queue_key(key, place);
        self.queue_key_change(modifier.0, modifier.1, ButtonState::Released);
        self.frame();
    }

    pub fn type_keys(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.key(Key::Character(letter.to_string().into()));
        }
    }

    pub fn pad(&mut self, button: GamepadButton) {
        self.look();
        let world = self.app.world_mut();
        let plugged_in = world.query_filtered::<Entity, With<Gamepad>>().iter(world).next();
        let gamepad = plugged_in.unwrap_or_else(|| world.spawn(Gamepad::default()).id());
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(gamepad, button, value);
            self.app.world_mut().write_message(RawGamepadEvent::Button(event));
            self.frame();
        }
    }

    /// Makes each change with as many taps as it takes.
    pub fn make(&mut self, changes: &[Change], tap: impl Fn(&mut Self, Pos)) {
        for change in changes {
            let is_in_tray = !self.attempt().level().tray.is_empty()
                && self.attempt().board()[change.at] == Piece::Floor;
            if let Some(kind) = Supply::kind_of(change.piece).filter(|_| is_in_tray) {
                self.press(&format!("tray {}", Supply::KINDS[kind]));
            }
            for _ in 0..4 {
                if self.attempt().board()[change.at] != change.piece {
                    tap(self, change.at);
                }
            }
        }
    }

    pub fn win(&mut self) {
        self.make(&self.solution(), Self::click);
    }
}
