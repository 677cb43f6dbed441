//! A draft's name, maker, tip and size.

use bevy::prelude::*;

use super::Editor;
use super::actions::{EditorAction, TextField};
use crate::game::art::Icon;
use crate::game::platform::Capabilities;
use crate::game::screens::Overlay;
use crate::game::screens::keyboard::add_field;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::transfer::Transfer;
use crate::game::ui::{
    Button, Canvas, Field, Handler, Style, Viewport, Widget, column, row, wrapping,
};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Heading, Level, MAX_SIDE};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Details, describe_details);
}

fn describe_details(mut canvas: Canvas, editor: Res<Editor>, platform: Res<Capabilities>) {
    let (level, viewport) = (editor.draft.level(), *canvas.viewport);
    canvas.dialog(say!("details-title"), 580.0, Go::Back, |ui| {
        for (field, key, lines) in [
            (TextField::Name, "name", 1),
            (TextField::Maker, "maker", 1),
            (TextField::Tip, "tip", 2),
        ] {
            let handler = Handler::from_fn(move |text| EditorAction::SetText(field, text));
            let (name, text, limit) = (field.name(), field.read(level), field.limit(level));
            let text = if field == TextField::Name && editor.is_unnamed { "" } else { text };
            add_field(ui, Field { key, name, text, lines, limit, handler }, viewport);
        }
        add_shape(ui, level, viewport);
        if platform.has_files {
            let save = Button::new(
                "save",
                say!("transfer-save-level"),
                Transfer::SaveLevel(level.clone()),
            );
            ui.button(save.icon(Icon::File).enabled(level.board.check_playable().is_ok()));
        }
    });
}

/// Adds the board in small, with plus and minus at each edge, and arrows that slide its pieces.
fn add_shape(ui: &mut Widget, level: &Level, viewport: Viewport) {
    let board = &level.board;
    let centred = || Node { align_items: AlignItems::Center, ..column(6.0) };
    ui.card(Node { justify_content: JustifyContent::SpaceEvenly, ..wrapping(12.0) }, |ui| {
        ui.group(centred(), |ui| {
            add_edge(ui, board, Heading::Up);
            ui.group(row(6.0), |ui| {
                add_edge(ui, board, Heading::Left);
                ui.miniature(board, Theme::Spectrum, 120.0, viewport);
                add_edge(ui, board, Heading::Right);
            });
            add_edge(ui, board, Heading::Down);
        });
        ui.group(Node { width: px(220), ..column(6.0) }, |ui| {
            ui.text(
                Style::Strong,
                say!("details-size", columns = board.width(), rows = board.height()),
            )
            .centred(true);
            ui.caption(Style::Small, say!("details-slide")).centred(true);
            ui.group(wrapping(6.0), |ui| {
                for (icon, way) in [
                    (Icon::Back, Heading::Left),
                    (Icon::Up, Heading::Up),
                    (Icon::Down, Heading::Down),
                    (Icon::Forward, Heading::Right),
                ] {
                    ui.button(
                        Button::new(
                            format!("slide {way:?}"),
                            say!("details-slide.way", way = way),
                            EditorAction::Slide(way),
                        )
                        .icon_only(icon),
                    );
                }
            });
        });
    });
}

fn add_edge(ui: &mut Widget, board: &Board, side: Heading) {
    let (node, length, line) = match side {
        Heading::Up => (row(6.0), board.height(), say!("details-edge.top")),
        Heading::Down => (row(6.0), board.height(), say!("details-edge.bottom")),
        Heading::Left => (column(6.0), board.width(), say!("details-edge.left")),
        Heading::Right => (column(6.0), board.width(), say!("details-edge.right")),
    };
    ui.group(node, |ui| {
        let cut = Button::new(
            format!("cut {side:?}"),
            say!("details-cut", line = &line, count = length),
            EditorAction::MoveEdge(side, -1),
        );
        ui.button(cut.icon_only(Icon::Minus).repeatable().enabled(length > 1));
        let add = Button::new(
            format!("add {side:?}"),
            say!("details-add", line = &line, count = length),
            EditorAction::MoveEdge(side, 1),
        );
        ui.button(add.icon_only(Icon::Plus).repeatable().enabled(length < MAX_SIDE));
    });
}
