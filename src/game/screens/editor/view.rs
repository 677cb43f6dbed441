//! What surrounds the board in the editor: the solver's verdict, the palette and the buttons.

use bevy::prelude::*;

use super::Editor;
use super::actions::EditorAction;
use super::brush::{recoloured, tool_name};
use super::verdict::Mood;
use crate::game::art::Icon;
use crate::game::board::BoardView;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::transfer::Transfer;
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, Emphasis, Shortcut, Style, Viewport, Widget, column, palette, row,
    stretching,
};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;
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
    let back = Button::back(Go::To(Screen::MyLevels));
    let details = Button::new("details", say!("details-open"), Go::Open(Overlay::Details))
        .icon_only(Icon::Sliders);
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
            [124.0, palette_height + 114.0]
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
            add_buttons(ui, &[&draft_buttons[..], &main_buttons].concat());
        };
        canvas.around_board(layout, left, |ui| {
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
            add_palette(ui, &editor, viewport);
            ui.spacer();
            add_buttons(ui, &[&brush_buttons[..], &draft_buttons, &main_buttons].concat());
        });
    }
}

fn add_verdict(ui: &mut Widget, editor: &Editor, viewport: Viewport) {
    let (mood, headline, detail) = editor.verdict.in_words();
    let solutions = editor.verdict.solutions().len();
    let (detail, label) = match editor.shown {
        None => (detail, say!("editor-solution")),
        Some(_) if solutions == 1 => (say!("editor-showing"), say!("editor-solution.hide")),
        Some(index) => {
            let label = if index + 1 < solutions {
                say!("editor-solution.other")
            } else {
                say!("editor-solution.hide")
            };
            (say!("editor-showing.one-of-two", number = index + 1), label)
        }
    };
    let color = match mood {
        Mood::Waiting => palette::MUTED,
        Mood::Good => palette::ACCENT,
        Mood::Wary => palette::GOLD,
    };
    let fill = |ui: &mut Widget| {
        ui.group(
            if viewport.is_wide() { column(0.0) } else { stretching(0.0, column(0.0)) },
            |ui| {
                ui.text(Style::Strong, headline).color(color);
                ui.text(Style::Small, detail);
            },
        );
        let button = Button::new("solution", label, EditorAction::ShowSolution)
            .highlighted(editor.shown.is_some())
            .enabled(solutions > 0);
        let is_cramped = (viewport.is_short() || viewport.text_scale > 1.0) && !viewport.is_wide();
        ui.button(if is_cramped { button.icon_only(Icon::Eye) } else { button.icon(Icon::Eye) });
    };
    let node = if viewport.is_wide() { column(8.0) } else { row(8.0) };
    if viewport.is_short() {
        ui.group(node, fill)
    } else {
        ui.card(node, fill)
    };
}

fn add_palette(ui: &mut Widget, editor: &Editor, viewport: Viewport) {
    let ((size, _), theme) = (viewport.tile_size(), Theme::Spectrum);
    if !viewport.is_short() {
        ui.caption(Style::Overline, tool_name(editor.brush.piece())).centred(true);
    }
    let tools =
        ui.group(viewport.tiles(), |ui| {
            for (index, &piece) in editor.brush.tools.iter().enumerate() {
                let button = Button::new(
                    format!("tool {index}"),
                    tool_name(piece),
                    EditorAction::PickTool(index),
                );
                ui.tile(button.repeatable().chosen(index == editor.brush.chosen), size, |ui| {
                    match piece {
                        Piece::Floor => _ = ui.icon(Icon::Eraser, size * 0.55, palette::TEXT),
                        piece => ui.piece(piece, theme, size - 6.0),
                    }
                });
            }
        });
    tools
        .shortcut(Shortcut::PreviousTool, EditorAction::StepTool(-1))
        .shortcut(Shortcut::NextTool, EditorAction::StepTool(1));
}
