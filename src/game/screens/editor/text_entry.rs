//! Typing a name or a tip, on a keyboard or on keys that the game draws for fingers and gamepads.

use bevy::prelude::*;

use super::Editor;
use crate::game::action::{Action, TextField};
use crate::game::platform::Incoming;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Widgets, column, palette, row, shorten, wrapping,
};
use crate::puzzle::Level;

const LOWER: &str = "abcdefghijklmnopqrstuvwxyz.,'-!?:;()";
const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_field.in_set(Phase::Act).run_if(in_state(Screen::Details)))
        .add_systems(Update, draw_keys.in_set(Phase::Draw).run_if(in_state(Screen::TextEntry)));
}

#[derive(Resource)]
pub(super) struct Typing {
    field: TextField,
    is_shifted: bool,
}

impl Typing {
    fn limit(&self) -> usize {
        if self.field == TextField::Name { 40 } else { 120 }
    }

    fn keys(&self) -> std::str::Chars<'static> {
        if self.is_shifted { UPPER } else { LOWER }.chars()
    }

    fn read<'a>(&self, level: &'a Level) -> &'a str {
        if self.field == TextField::Name {
            &level.name
        } else {
            level.tip.as_deref().unwrap_or_default()
        }
    }
}

fn open_field(mut commands: Commands, mut actions: MessageReader<Action>) {
    for action in actions.read() {
        if let Action::EditText(field) = *action {
            commands.insert_resource(Typing { field, is_shifted: false });
            commands.set_state(Screen::TextEntry);
        }
    }
}

pub(super) fn type_text(
    (mut actions, mut incoming): (MessageReader<Action>, MessageReader<Incoming>),
    (mut typing, mut editor): (ResMut<Typing>, ResMut<Editor>),
) {
    let mut text = typing.read(editor.draft.level()).to_string();
    let limit = typing.limit();
    let append = |text: &mut String, more: &str| {
        let room = limit.saturating_sub(text.chars().count());
        text.extend(more.chars().filter(|letter| !letter.is_control()).take(room));
    };
    for action in actions.read() {
        match *action {
            Action::Type(letter) => append(&mut text, &letter.to_string()),
            Action::TypeKey(key) => {
                let Some(letter) = typing.keys().nth(key) else { continue };
                append(&mut text, &letter.to_string());
                typing.is_shifted &= !letter.is_alphabetic();
            }
            Action::Backspace => _ = text.pop(),
            Action::Shift => typing.is_shifted = !typing.is_shifted,
            _ => {}
        }
    }
    for event in incoming.read() {
        if let Incoming::Text(pasted) = event {
            append(&mut text, pasted);
        }
    }
    if text != typing.read(editor.draft.level()) {
        editor.draft.edit(|level| match typing.field {
            TextField::Name => level.name = text,
            TextField::Tip => level.tip = Some(text).filter(|tip| !tip.is_empty()),
        });
    }
}

fn draw_keys(mut canvas: Canvas, typing: Res<Typing>, editor: Res<Editor>) {
    let text = typing.read(editor.draft.level());
    canvas.page(if typing.field == TextField::Name { "Name" } else { "Tip" }, 600.0, |ui| {
        let lines = if typing.field == TextField::Name { 1.0 } else { 3.0 };
        ui.card(Node { min_height: px(24.0 + 22.0 * lines), ..column(0.0) }, |ui| {
            // The end is where the typing is.
            let tail: String =
                text.chars().skip(text.chars().count().saturating_sub(typing.limit())).collect();
            ui.text(Style::Body, &shorten(&format!("{tail}|"), typing.limit() + 1));
        })
        .insert(BorderColor::all(palette::ACCENT));
        ui.group(wrapping(4.0), |ui| {
            for (key, letter) in typing.keys().enumerate() {
                let label = letter.to_string();
                Button::new(&label, Action::TypeKey(key))
                    .show_tile(ui, 45.0)
                    .with_children(|ui| _ = ui.caption(Style::Strong, &label));
            }
        });
        ui.group(row(4.0), |ui| {
            Button::new("ABC 1", Action::Shift)
                .tone(Tone::chosen(typing.is_shifted))
                .grow()
                .show(ui);
            Button::new("Space", Action::Type(' ')).grow().show(ui);
            Button::new("Delete", Action::Backspace).grow().show(ui);
            Button::new("Done", Action::Open(Screen::Details))
                .tone(Tone::Primary)
                .grow()
                .show(ui)
                .insert(FirstFocus);
        });
    });
}
