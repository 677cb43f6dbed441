//! The buttons beside the board while a level is played, and those that Notes puts in their place.

use super::PlayView;
use super::hinting::hint_label;
use super::moves::PlayAction;
use crate::game::art::Icon;
use crate::game::ui::{Button, Shortcut, Viewport, Widget, column};
use crate::puzzle::{Hue, Piece};
use crate::session::{Action, Bookmark, Reveal};
use crate::text::say;

pub fn add_tools(ui: &mut Widget, play: &PlayView, viewport: Viewport) {
    let (attempt, is_roomy) = (play.attempt(), !viewport.is_short());
    let button = |key, label, action| Button::new(key, label, PlayAction(action));
    let undo =
        (button("undo", say!("ui-undo"), Action::Undo).enabled(attempt.can_undo()), Icon::Undo);
    let first_chalk = attempt.board().sources().next().map_or(Hue::White, |ray| ray.hue);
    let notes = Action::Notes(play.chalk().is_none().then_some(first_chalk));
    let (tools, (last, last_icon)) = match play.chalk() {
        None => (
            [
                undo,
                (
                    button("redo", say!("ui-redo"), Action::Redo).enabled(attempt.can_redo()),
                    Icon::Redo,
                ),
                (
                    button("restart", say!("play-restart"), Action::Restart)
                        .enabled(attempt.can_restart()),
                    Icon::Restart,
                ),
                (button("notes", say!("play-notes"), notes), Icon::Pencil),
            ],
            (
                button("hint", hint_label(play), Action::Hint)
                    .highlighted(play.reveal() != Reveal::Nothing),
                Icon::Hint,
            ),
        ),
        Some(hue) => {
            let next = Action::Notes(Some(Hue::ALL[(hue as usize + 1) % Hue::ALL.len()]));
            let colour = button("chalk", hue.into(), next).icon_color(play.about.theme.light(hue));
            let has_colours = attempt.level().pieces().any(Piece::uses_colour);
            let bookmark = match Bookmark::next(attempt) {
                Bookmark::Set => say!("play-bookmark"),
                Bookmark::Clear => say!("play-bookmark.clear"),
                Bookmark::Return => say!("play-bookmark.return"),
            };
            (
                [
                    undo,
                    (colour.repeatable().enabled(has_colours), Icon::Drop),
                    (button("bookmark", bookmark, Action::Bookmark), Icon::Bookmark),
                    (
                        button("clear notes", say!("play-notes.clear"), Action::ClearNotes)
                            .enabled(attempt.has_notes()),
                        Icon::Eraser,
                    ),
                ],
                (button("notes done", say!("ui-done"), notes).highlighted(true), Icon::Check),
            )
        }
    };
    let add_all = |ui: &mut Widget| {
        tools
            .into_iter()
            .for_each(|(it, icon)| _ = ui.button(it.tool(icon).tall(is_roomy).quiet()));
    };
    let group = if viewport.is_wide() {
        ui.group(column(if is_roomy { 8.0 } else { 2.0 }), |ui| {
            ui.equal_row(if viewport.side_width() < 250.0 { 2 } else { 4 }, 0.0, add_all);
            ui.button(last.icon(last_icon));
        })
    } else {
        ui.equal_row(5, 0.0, |ui| {
            add_all(ui);
            ui.button(last.tool(last_icon).tall(is_roomy));
        })
    };
    // The keys work whichever buttons are on show.
    for (shortcut, action) in [
        (Shortcut::Undo, Action::Undo),
        (Shortcut::Redo, Action::Redo),
        (Shortcut::Restart, Action::Restart),
        (Shortcut::Hint, Action::Hint),
        (Shortcut::Notes, notes),
        (Shortcut::Bookmark, Action::Bookmark),
    ] {
        group.shortcut(shortcut, PlayAction(action));
    }
}
