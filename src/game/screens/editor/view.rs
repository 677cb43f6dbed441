//! What surrounds the board in the editor: the solver's verdict, the palette and the buttons.

use bevy::prelude::*;

use super::Editor;
use super::brush::{recoloured, turned};
use super::verdict::Mood;
use crate::game::action::Action;
use crate::game::art::{Icon, Theme};
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, Style, Tone, Ui, Viewport, Widgets, column, grid, palette,
    piece_picture, row, shorten, wrapping,
};
use crate::puzzle::Piece;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_editor.in_set(Phase::Draw).run_if(in_state(Screen::Editor)));
}

pub fn tool_name(piece: Piece) -> String {
    match piece {
        Piece::Floor => "eraser".into(),
        Piece::Portal(_) => "portal".into(),
        piece => piece.name(),
    }
}

fn draw_editor(mut canvas: Canvas, editor: Res<Editor>) {
    let (viewport, level) = (*canvas.viewport, editor.draft.level());
    let (name, piece, is_roomy) =
        (shorten(&level.name, 40), editor.brush.piece(), !viewport.is_short());
    let brush_buttons = [
        Button::tool(Icon::Restart, "Turn", Action::TurnBrush).enabled(turned(piece).is_some()),
        Button::tool(Icon::Drop, "Colour", Action::VaryBrush).enabled(recoloured(piece).is_some()),
    ];
    let draft_buttons = [
        Button::tool(Icon::Undo, "Undo", Action::Undo).enabled(editor.draft.can_undo()),
        Button::tool(Icon::Redo, "Redo", Action::Redo).enabled(editor.draft.can_redo()),
        Button::tool(Icon::Play, "Test", Action::TestPlay)
            .tone(Tone::Primary)
            .enabled(level.board.check_playable().is_ok()),
    ];
    let details =
        Button::icon(Icon::Sliders, "Name, size, stock and sharing", Action::Open(Screen::Details));
    let show_buttons = |ui: &mut Ui, buttons: Vec<Button>| {
        let columns = grid(buttons.len() as u16, if is_roomy { 6.0 } else { 3.0 });
        ui.group(columns, |ui| {
            buttons.into_iter().for_each(|button| _ = button.tall(is_roomy).show(ui))
        });
    };
    let palette_height = 2.0 * viewport.tile_size().0;
    let heights =
        if is_roomy { [124.0, palette_height + 114.0] } else { [92.0, palette_height + 60.0] };
    let spoken = format!("Editor: {name}.");
    let layout = BoardLayout { spoken: &spoken, board: &level.board, heights, focuses_board: true };
    if viewport.is_wide() {
        let left = |ui: &mut Ui| {
            ui.heading(None, "", Some(details));
            ui.text(Style::Overline, "Editor").insert(TextColor(palette::ACCENT));
            ui.text(Style::Heading, &shorten(&name, if is_roomy { 40 } else { 11 }));
            show_verdict(ui, &editor, viewport);
            ui.spacer();
            show_buttons(ui, draft_buttons.into());
        };
        canvas.around_board(layout, left, |ui| {
            ui.spacer();
            show_palette(ui, &editor, viewport);
            show_buttons(ui, brush_buttons.into());
        });
    } else {
        let top = |ui: &mut Ui| {
            ui.heading(Some("Editor"), &name, Some(details));
            ui.spacer();
            show_verdict(ui, &editor, viewport);
        };
        canvas.around_board(layout, top, |ui| {
            show_palette(ui, &editor, viewport);
            ui.spacer();
            show_buttons(ui, brush_buttons.into_iter().chain(draft_buttons).collect());
        });
    }
}

fn show_verdict(ui: &mut Ui, editor: &Editor, viewport: Viewport) {
    let (mood, headline, mut detail) = editor.verdict.in_words();
    let solutions = editor.verdict.solutions().len();
    if let Some(index) = editor.shown {
        detail = if solutions > 1 {
            format!("Showing solution {} of two.", index + 1)
        } else {
            "Showing the solution.".into()
        };
    }
    let fill = |ui: &mut Ui| {
        ui.group(Node { flex_grow: 1.0, ..column(0.0) }, |ui| {
            let color = match mood {
                Mood::Waiting => palette::MUTED,
                Mood::Good => palette::ACCENT,
                Mood::Wary => palette::GOLD,
            };
            ui.text(Style::Strong, &headline).insert(TextColor(color));
            ui.text(Style::Small, &detail);
        });
        let label = match editor.shown {
            None => "Solution",
            Some(index) if index + 1 < solutions => "The other",
            Some(_) => "Hide",
        };
        let is_cramped = viewport.is_short() && !viewport.is_wide();
        let make = if is_cramped { Button::icon } else { Button::labelled };
        let button = make(Icon::Eye, label, Action::ShowSolution);
        button.tone(Tone::chosen(editor.shown.is_some())).enabled(solutions > 0).show(ui);
    };
    let node = Node { flex_shrink: 0.0, ..if viewport.is_wide() { column(8.0) } else { row(8.0) } };
    if viewport.is_short() {
        ui.group(node, fill)
    } else {
        ui.card(node, fill)
    };
}

fn show_palette(ui: &mut Ui, editor: &Editor, viewport: Viewport) {
    let ((size, gap), theme) =
        (viewport.tile_size(), Theme::for_board(&editor.draft.level().board));
    if !viewport.is_short() {
        ui.centred(Style::Overline, &tool_name(editor.brush.piece()));
    }
    ui.group(wrapping(gap), |ui| {
        for (index, &piece) in editor.brush.tools.iter().enumerate() {
            let button = Button::new(&tool_name(piece), Action::Pick(index))
                .tone(Tone::chosen(index == editor.brush.chosen));
            button.show_tile(ui, size).with_children(|ui| match piece {
                Piece::Floor => _ = ui.icon(Icon::Eraser, size * 0.55, palette::TEXT),
                piece => piece_picture(ui, piece, theme, size - 6.0),
            });
        }
    });
}
