//! A draft's name, tip, size and stock, and the ways to pass it on.

use bevy::prelude::*;

use super::Editor;
use crate::game::action::{Action, Quantity, TextField};
use crate::game::art::{Icon, Theme};
use crate::game::platform::Traits;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, count, miniature, palette, row,
    shorten, wrapping,
};
use crate::puzzle::{Board, Heading, MAX_SIDE};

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
        show_shape(ui, &level.board);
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

/// The board in small, with plus and minus at each edge, and arrows that slide its pieces.
fn show_shape(ui: &mut Ui, board: &Board) {
    let edge = |ui: &mut Ui, side: Heading| {
        let (node, noun, length) = match side {
            Heading::Up | Heading::Down => (row(6.0), "row", board.height()),
            Heading::Left | Heading::Right => (column(6.0), "column", board.width()),
        };
        let place = ["top", "right", "bottom", "left"][side as usize];
        ui.group(node, |ui| {
            for (icon, verb, step, is_possible) in
                [(Icon::Minus, "Cut", -1, length > 1), (Icon::Plus, "Add", 1, length < MAX_SIDE)]
            {
                let label = format!("{verb} a {noun} at the {place}; there are {length}");
                let action = Action::Step(Quantity::Edge(side), step);
                Button::icon(icon, &label, action).enabled(is_possible).show(ui);
            }
        });
    };
    let centred = |gap| Node { align_items: AlignItems::Center, ..column(gap) };
    ui.card(Node { justify_content: JustifyContent::SpaceEvenly, ..wrapping(12.0) }, |ui| {
        ui.group(centred(6.0), |ui| {
            edge(ui, Heading::Up);
            ui.group(row(6.0), |ui| {
                edge(ui, Heading::Left);
                miniature(ui, board, Theme::for_board(board), 140.0);
                edge(ui, Heading::Right);
            });
            edge(ui, Heading::Down);
        });
        ui.group(Node { width: px(200), ..centred(6.0) }, |ui| {
            let (columns, rows) = (count(board.width(), "column"), count(board.height(), "row"));
            ui.centred(Style::Strong, &format!("{columns}, {rows}"));
            ui.centred(Style::Small, "Slide all the pieces");
            ui.group(row(6.0), |ui| {
                for (icon, name, way) in [
                    (Icon::Back, "left", Heading::Left),
                    (Icon::Up, "up", Heading::Up),
                    (Icon::Down, "down", Heading::Down),
                    (Icon::Forward, "right", Heading::Right),
                ] {
                    let label = format!("Slide the pieces {name}");
                    Button::icon(icon, &label, Action::Slide(way)).show(ui);
                }
            });
        });
    });
}
