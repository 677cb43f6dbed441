//! A draft's name, tip, size and stock, and the ways to pass it on.

use bevy::prelude::*;

use super::Editor;
use crate::game::action::{Action, Quantity, TextField};
use crate::game::art::Icon;
use crate::game::platform::Traits;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Widgets, column, palette, row, shorten,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_details.in_set(Phase::Draw).run_if(in_state(Screen::Details)));
}

fn draw_details(mut canvas: Canvas, editor: Res<Editor>, traits: Res<Traits>) {
    let level = editor.draft.level();
    canvas.page("Level details", 560.0, |ui| {
        for (field, label, text) in [
            (TextField::Name, "Name", level.name.as_str()),
            (TextField::Tip, "Tip", level.tip.as_deref().unwrap_or("None")),
        ] {
            let text = shorten(text, 120);
            let button = Button::new(&format!("{label}: {text}"), Action::EditText(field));
            let mut button =
                button.show_empty(ui, Node { padding: UiRect::axes(px(14), px(10)), ..row(8.0) });
            button.insert_if(FirstFocus, || field == TextField::Name).with_children(|ui| {
                ui.group(Node { flex_grow: 1.0, flex_basis: px(0), ..column(2.0) }, |ui| {
                    ui.caption(Style::Overline, label);
                    ui.caption(Style::Body, &text);
                });
                ui.icon(Icon::Pencil, 20.0, palette::MUTED);
            });
        }
        ui.stepper("Columns", &level.board.width().to_string(), Quantity::Width);
        ui.stepper("Rows", &level.board.height().to_string(), Quantity::Height);
        ui.stepper("Mirrors to place", &level.stock.to_string(), Quantity::Stock);
        let is_playable = level.board.check_playable().is_ok();
        ui.group(row(8.0), |ui| {
            Button::labelled(Icon::Share, "Share", Action::Share)
                .tone(Tone::Primary)
                .enabled(is_playable)
                .grow()
                .show(ui);
            if traits.has_files {
                Button::labelled(Icon::File, "Save as a file", Action::SaveLevelFile)
                    .enabled(is_playable)
                    .grow()
                    .show(ui);
            }
        });
        if !is_playable {
            ui.centred(
                Style::Small,
                "To be shared, a level needs a laser, a target and its portals in pairs.",
            );
        }
    });
}
