//! Keys that the game draws, for a player who has only a gamepad.

use bevy::prelude::*;

use super::Editor;
use super::actions::{EditorAction, TextField};
use crate::game::screens::Overlay;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::ui::{Button, Canvas, Page, Style, column, palette, shorten, wrapping};
use crate::text::{Phrase, say};

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz.,'-!?:;()";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub fn plugin(app: &mut App) {
    app.insert_resource(Keyboard { field: TextField::Name, is_shifted: false })
        .add_overlay(Overlay::Keyboard, describe_keyboard)
        .add_observer(press_key);
}

#[derive(Resource)]
struct Keyboard {
    field: TextField,
    is_shifted: bool,
}

#[derive(Event, Clone)]
pub enum KeyboardAction {
    Open(TextField),
    Type(char),
    Delete,
    Shift,
}

fn press_key(
    action: On<KeyboardAction>,
    mut commands: Commands,
    mut keyboard: ResMut<Keyboard>,
    editor: Res<Editor>,
) {
    let mut text = keyboard.field.read(editor.draft.level()).to_string();
    match *action {
        KeyboardAction::Open(field) => {
            *keyboard = Keyboard { field, is_shifted: false };
            return commands.trigger(Go::Open(Overlay::Keyboard));
        }
        KeyboardAction::Shift => return keyboard.is_shifted = !keyboard.is_shifted,
        KeyboardAction::Delete => _ = text.pop(),
        KeyboardAction::Type(letter) => {
            text.push(letter);
            keyboard.is_shifted &= !letter.is_alphabetic();
        }
    }
    commands.trigger(EditorAction::SetText(keyboard.field, text));
}

fn describe_keyboard(mut canvas: Canvas, keyboard: Res<Keyboard>, editor: Res<Editor>) {
    let text = keyboard.field.read(editor.draft.level());
    let title = keyboard.field.name();
    let size = 45.0_f32.max(34.0 * canvas.viewport.text_scale);
    canvas.dialog(Page { title, width: 640.0, back: Button::back(Go::Back) }, |ui| {
        // The end is where the typing is.
        let tail: String = text.chars().skip(text.chars().count().saturating_sub(120)).collect();
        let typed = Phrase::verbatim(shorten(&format!("{tail}|"), 121));
        ui.card(column(0.0), |ui| _ = ui.text(Style::Body, typed)).border(palette::ACCENT);
        ui.group(wrapping(4.0), |ui| {
            for (place, letter) in
                if keyboard.is_shifted { UPPER } else { LOWER }.chars().enumerate()
            {
                let label = Phrase::verbatim(letter);
                let key = Button::new(
                    format!("key {place}"),
                    label.clone(),
                    KeyboardAction::Type(letter),
                );
                ui.tile(key, size, |ui| _ = ui.caption(Style::Strong, label))
                    .first_focus(place == 0);
            }
        });
        ui.equal_row(4, 4.0, |ui| {
            ui.button(
                Button::new("shift", say!("keys-shift"), KeyboardAction::Shift)
                    .chosen(keyboard.is_shifted),
            );
            ui.button(Button::new("space", say!("keys-space"), KeyboardAction::Type(' ')));
            ui.button(Button::new("delete", say!("keys-delete"), KeyboardAction::Delete));
            ui.button(Button::new("done", say!("ui-done"), Go::Back).primary());
        });
    });
}
