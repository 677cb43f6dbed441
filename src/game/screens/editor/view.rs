//! What surrounds the board in the editor: the solver's verdict, the palette and the buttons.

use bevy::prelude::*;

use super::actions::EditorAction;
use super::brush::{placed_by, recoloured, tool_name};
use super::verdict_view::add_verdict;
use super::{Editor, Shown};
use crate::game::art::Icon;
use crate::game::board::BoardView;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::transfer::Transfer;
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, Emphasis, Shortcut, Style, Viewport, Widget, column, palette, row,
    wrapping,
};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Piece, Supply};
use crate::text::shorten;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, describe_editor);
}

fn describe_editor(mut canvas: Canvas, view: BoardView, editor: Res<Editor>) {
    let (viewport, level, piece) = (*canvas.viewport, editor.draft.level(), editor.brush.piece());
    let is_roomy = !viewport.is_short();
    let tool = |key, label, icon, action: EditorAction, shortcut| {
        Button::new(key, label, action).tool(icon).shortcut(shortcut).tall(is_roomy).quiet()
    };
    let brush_buttons = [
        tool(
            "turn",
            say!("editor-turn"),
            Icon::Restart,
            EditorAction::TurnTool,
            Shortcut::TurnTool,
        )
        .enabled(piece.rotated().is_some()),
        tool(
            "colour",
            say!("editor-colour"),
            Icon::Drop,
            EditorAction::RecolourTool,
            Shortcut::RecolourTool,
        )
        .enabled(recoloured(piece).is_some()),
    ];
    let draft_buttons = [
        tool("undo", say!("ui-undo"), Icon::Undo, EditorAction::Undo, Shortcut::Undo)
            .enabled(editor.draft.can_undo()),
        tool("redo", say!("ui-redo"), Icon::Redo, EditorAction::Redo, Shortcut::Redo)
            .enabled(editor.draft.can_redo()),
    ];
    let share = Button::new("share", say!("editor-share"), Transfer::ShareLevel(level.clone()));
    let main_buttons = [
        tool("test", say!("editor-test"), Icon::Play, EditorAction::TestPlay, Shortcut::TestPlay)
            .emphasis(Emphasis::Plain),
        share.tool(Icon::Share).tall(is_roomy).primary(),
    ]
    .map(|button| button.enabled(level.board.check_playable().is_ok()));
    let add_buttons = |ui: &mut Widget, buttons: &[Button]| {
        let fill =
            |ui: &mut Widget| buttons.iter().for_each(|button| _ = ui.button(button.clone()));
        ui.equal_row(buttons.len() as u8, if is_roomy { 3.0 } else { 1.0 }, fill);
    };
    let back = if editor.shown.is_some() {
        Button::back(EditorAction::ShowStart)
    } else {
        Button::back(Go::To(Screen::MyLevels))
    };
    let reasons = if let Some(Shown::Reasons(walkthrough)) = &editor.shown {
        Some(walkthrough)
    } else {
        None
    };
    let add_steps = |ui: &mut Widget| {
        reasons.map(|it| {
            it.add_tools(ui, EditorAction::StepReasons, EditorAction::ShowStart, viewport)
        })
    };
    let details = Button::new("details", say!("details-open"), Go::Open(Overlay::Details))
        .icon_only(Icon::Pencil);
    let name = shorten(&level.name, if is_roomy { 40 } else { 16 });
    let name = if name.is_empty() { say!("editor-untitled") } else { Phrase::verbatim(name) };
    let title = |ui: &mut Widget| {
        ui.text(Style::Overline, say!("editor-title")).color(palette::ACCENT);
        ui.title(name.clone());
    };
    let palette_height = 3.0 * viewport.tile_size().0;
    let mut board = view.widget(EditorAction::Cell);
    board.first_focus(true);
    let layout = BoardLayout {
        key: "editor",
        spoken: say!("editor-spoken", name = &name),
        board,
        heights: if is_roomy {
            [176.0, palette_height + 146.0]
        } else {
            [92.0, palette_height + 60.0]
        },
    };
    if viewport.is_wide() {
        let left = |ui: &mut Widget| {
            ui.top_bar(back, |_| {}, Some(details));
            ui.group(column(2.0), title);
            add_verdict(ui, &editor, viewport);
            ui.spacer();
            add_steps(ui)
                .unwrap_or_else(|| add_buttons(ui, &[&draft_buttons[..], &main_buttons].concat()));
        };
        canvas.around_board(layout, left, |ui| {
            add_supply(ui, &editor);
            ui.spacer();
            add_palette(ui, &editor, viewport);
            add_buttons(ui, &brush_buttons);
        });
    } else {
        let top = |ui: &mut Widget| {
            ui.top_bar(back, title, Some(details));
            ui.spacer();
            add_verdict(ui, &editor, viewport);
        };
        canvas.around_board(layout, top, |ui| {
            if add_steps(ui).is_some() {
                return;
            }
            add_supply(ui, &editor);
            add_palette(ui, &editor, viewport);
            ui.spacer();
            add_buttons(ui, &[&brush_buttons[..], &draft_buttons, &main_buttons].concat());
        });
    }
}

/// Adds the stock and the tray: a tap takes a piece out, and the plus puts in the tool's piece.
fn add_supply(ui: &mut Widget, editor: &Editor) {
    let (tool, supply) = (editor.brush.piece(), editor.draft.level().supply());
    let line = ui.group(Node { row_gap: px(0), ..wrapping(4.0) }, |ui| {
        ui.caption(Style::Overline, say!("editor-supply"));
        for (kind, count) in supply.kinds() {
            let label = say!("editor-supply.take", piece = kind, count = count);
            let button = Button::new(format!("unstock {kind}"), label, EditorAction::Unstock(kind));
            ui.button_around(
                button.repeatable(),
                Node { padding: UiRect::horizontal(px(6)), ..row(2.0) },
                |ui| {
                    ui.piece(kind, Theme::Spectrum, 30.0);
                    ui.caption(Style::Strong, Phrase::verbatim(count.to_string())).whole_words();
                    ui.icon(Icon::Minus, 12.0, palette::MUTED);
                },
            );
        }
        let can_stock = Supply::kind_of(tool).is_some();
        let add = Button::new(
            "stock tool",
            say!("editor-supply.add", piece = tool_name(tool)),
            EditorAction::StockTool,
        );
        ui.button_around(
            add.quiet().repeatable().enabled(can_stock),
            Node { padding: UiRect::horizontal(px(6)), ..row(2.0) },
            |ui| {
                ui.icon(Icon::Plus, 20.0, if can_stock { palette::ACCENT } else { palette::FAINT });
                if can_stock {
                    ui.piece(tool, Theme::Spectrum, 30.0);
                }
            },
        );
    });
    line.role(accesskit::Role::Group, say!("editor-supply"));
}

fn add_palette(ui: &mut Widget, editor: &Editor, viewport: Viewport) {
    let ((size, _), theme) = (viewport.tile_size(), Theme::Spectrum);
    if !viewport.is_short() {
        ui.caption(Style::Overline, tool_name(editor.brush.piece())).centred(true);
    }
    let tools = ui.group(viewport.tiles(), |ui| {
        for (index, &piece) in editor.brush.tools.iter().enumerate() {
            let button = Button::new(
                format!("tool {index}"),
                tool_name(piece),
                EditorAction::PickTool(index),
            );
            let tile =
                ui.tile(button.repeatable().chosen(index == editor.brush.chosen), size, |ui| {
                    match piece {
                        Piece::Floor => _ = ui.icon(Icon::Eraser, size * 0.55, palette::TEXT),
                        piece => ui.piece(piece, theme, size - 6.0),
                    }
                });
            if let Some(piece) = placed_by(piece, &editor.draft.level().board) {
                tile.draggable(piece);
            }
        }
    });
    tools
        .shortcut(Shortcut::PreviousTool, EditorAction::StepTool(-1))
        .shortcut(Shortcut::NextTool, EditorAction::StepTool(1));
}
