//! The verdict beside the board, with the ways to look into it and to act on it.

use super::actions::EditorAction;
use super::suggestions::Suggest;
use super::verdict::Mood;
use super::{Editor, Shown};
use crate::game::art::Icon;
use crate::game::ui::{Button, Style, Viewport, Widget, column, palette, row, stretching};
use crate::puzzle::advice::Aim;
use crate::text::{advice, say};

pub fn add_verdict(ui: &mut Widget, editor: &Editor, viewport: Viewport) {
    let (mood, headline, detail) = editor.verdict.in_words();
    let (solutions, aim) = (editor.verdict.solutions().len(), editor.verdict.first_aim());
    let (detail, label) = match &editor.shown {
        Some(Shown::Reasons(walkthrough)) => {
            ui.text(Style::Prose, walkthrough.words()).color(palette::GOLD);
            return;
        }
        None => (detail, say!("editor-solution")),
        &Some(Shown::Solution(index)) => (
            match index {
                0 if solutions == 1 => say!("editor-showing"),
                0 => say!("editor-showing.first"),
                _ => say!("editor-showing.other", number = index + 1),
            },
            if index + 1 < solutions {
                say!("editor-solution.other")
            } else {
                say!("editor-solution.hide")
            },
        ),
    };
    let color = match mood {
        Mood::Waiting => palette::MUTED,
        Mood::Good => palette::ACCENT,
        Mood::Wary => palette::GOLD,
    };
    let solution = Button::new("solution", label, EditorAction::ShowSolution)
        .highlighted(editor.shown.is_some());
    let reasons = Button::new("reasons", say!("editor-reasons"), EditorAction::ShowReasons);
    let suggest =
        Button::new("suggest", say!("suggest-title"), Suggest::For(aim.unwrap_or(Aim::Unique)));
    let buttons = match aim {
        Some(Aim::Puzzle) => vec![
            (
                Button::new("make puzzle", advice::aim(Aim::Puzzle), Suggest::AtOnce).primary(),
                Icon::Play,
            ),
            (suggest.quiet(), Icon::Star),
        ],
        _ => vec![
            (
                if editor.shown.is_some() { solution } else { solution.quiet() }
                    .enabled(solutions > 0),
                Icon::Eye,
            ),
            (reasons.quiet().enabled(editor.verdict.explanation().is_some()), Icon::Hint),
            (suggest.quiet().enabled(aim.is_some()), Icon::Star),
        ],
    };
    let is_cramped = viewport.has_narrow_sides() || viewport.is_short();
    let is_beside = is_cramped && !viewport.is_wide();
    let fill = |ui: &mut Widget| {
        ui.group(if is_beside { stretching(0.0, column(0.0)) } else { column(0.0) }, |ui| {
            ui.text(Style::Strong, headline).color(color);
            ui.text(Style::Small, detail);
        });
        let count = buttons.len() as u8;
        let add_all = |ui: &mut Widget| {
            for (button, icon) in buttons {
                ui.button(if is_cramped { button.icon_only(icon) } else { button.tool(icon) });
            }
        };
        if is_beside {
            ui.group(row(0.0), add_all)
        } else {
            ui.equal_row(count, 0.0, add_all)
        };
    };
    match (is_beside, is_cramped || !viewport.is_wide()) {
        (true, _) => ui.group(row(4.0), fill),
        (false, true) => ui.group(column(2.0), fill),
        (false, false) => ui.card(column(8.0), fill),
    };
}
