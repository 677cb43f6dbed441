//! Keys that the game draws, for a player who has only a gamepad.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use crate::game::art::Icon;
use crate::game::ui::{
    Actions, Button, Canvas, Field, Handler, Style, Viewport, Widget, column, palette, row,
    wrapping,
};
use crate::sharing::MAX_TIP_LENGTH;
use crate::text::shorten;
use crate::text::{Phrase, say};

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz.,'-!?:;()";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Keyboard, describe_keyboard).add_observer(press_key);
}

/// Holds the field that is being typed into.
#[derive(Resource, Clone)]
struct Keyboard {
    name: Phrase,
    text: String,
    limit: usize,
    handler: Handler<String>,
    is_shifted: bool,
}

#[derive(Event, Clone)]
enum KeyboardAction {
    Open(Keyboard),
    Type(char),
    Delete,
    Shift,
}

/// Adds a field under its name, with a button that opens the keys for it.
pub fn add_field(ui: &mut Widget, field: Field, viewport: Viewport) {
    let Field { key, ref name, text, limit, ref handler, .. } = field;
    let (name, handler) = (name.clone(), handler.clone());
    let keyboard =
        Keyboard { name: name.clone(), text: text.into(), limit, handler, is_shifted: false };
    let label = say!("keys-open", field = &name);
    let keys = Button::new(format!("{key} keys"), label, KeyboardAction::Open(keyboard));
    ui.group(column(4.0), |ui| {
        ui.caption(Style::Overline, name);
        ui.group(row(6.0), |ui| {
            ui.field(field, viewport);
            ui.button(keys.icon_only(Icon::Keyboard).quiet());
        });
        // A browser cuts what is pasted without a word.
        if text.chars().count() >= limit {
            ui.text(Style::Small, say!("details-full", limit = limit)).color(palette::GOLD);
        }
    });
}

fn press_key(
    action: On<KeyboardAction>,
    mut commands: Commands,
    (keyboard, mut actions): (Option<ResMut<Keyboard>>, ResMut<Actions>),
) {
    if let KeyboardAction::Open(keyboard) = &*action {
        commands.insert_resource(keyboard.clone());
        return commands.trigger(Go::Open(Overlay::Keyboard));
    }
    let Some(mut keyboard) = keyboard else { return };
    let mut text = keyboard.text.clone();
    match *action {
        KeyboardAction::Type(letter) => {
            text.push(letter);
            keyboard.is_shifted &= !letter.is_alphabetic();
        }
        KeyboardAction::Delete => {
            text.truncate(text.grapheme_indices(true).next_back().map_or(0, |it| it.0))
        }
        _ => return keyboard.is_shifted = !keyboard.is_shifted,
    }
    // The handler refuses a text that is too long, and says so.
    actions.push(&keyboard.handler, text.clone());
    if text.chars().count() <= keyboard.limit {
        keyboard.text = text;
    }
}

fn describe_keyboard(mut canvas: Canvas, keyboard: Res<Keyboard>) {
    let (text, title) = (&keyboard.text, keyboard.name.clone());
    let size = 45.0_f32.max(34.0 * canvas.viewport.text_scale);
    canvas.dialog(title, 640.0, Go::Back, |ui| {
        // The end is where the typing is.
        let tail =
            text.grapheme_indices(true).rev().take(120).last().map_or("", |it| &text[it.0..]);
        let typed = Phrase::verbatim(shorten(&format!("{tail}|"), MAX_TIP_LENGTH));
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
                ui.tile(key.repeatable(), size, |ui| _ = ui.caption(Style::Strong, label))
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
