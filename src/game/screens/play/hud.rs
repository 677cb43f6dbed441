//! What surrounds the board in play: name, words and buttons.

use bevy::prelude::*;

use super::counters::add_counters;
use super::moves::PlayAction;
use super::result::add_result;
use crate::game::art::Icon;
use crate::game::board::BoardView;
use crate::game::library::Library;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::session::{Play, Reveal};
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{
    BoardLayout, Button, Canvas, Shortcut, Style, Viewport, Widget, column, palette, row,
    stretching,
};
use crate::puzzle::Piece;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Playing, describe_play).add_screen(Screen::Solved, describe_play);
}

fn describe_play(mut canvas: Canvas, view: BoardView, (play, library): (Res<Play>, Res<Library>)) {
    let Some((_, light)) = view.get() else { return };
    let viewport = *canvas.viewport;
    let opening = say!("play-spoken", place = &play.overline, name = &play.name);
    let mut board = view.widget(PlayAction::Cell);
    board.first_focus(!play.is_won);
    let layout = BoardLayout {
        key: "play",
        spoken: Phrase::sentences(
            [opening].into_iter().chain(remarks(&play).into_iter().map(|(_, words)| words)),
        ),
        board,
        heights: if viewport.is_short() { [78.0, 110.0] } else { [112.0, 200.0] },
    };
    let back = Button::back(Go::To(play.origin.home()));
    let menu =
        Button::new("menu", say!("menu-open"), Go::Open(Overlay::LevelMenu)).icon_only(Icon::Menu);
    let name = |ui: &mut Widget| {
        ui.text(Style::Overline, play.overline.clone()).color(palette::ACCENT);
        ui.title(play.name.clone());
    };
    let bottom = |ui: &mut Widget| {
        ui.spacer();
        if play.is_won {
            add_result(ui, &play, &library, viewport)
        } else {
            add_tools(ui, &play, viewport)
        }
    };
    if viewport.is_wide() {
        let left = |ui: &mut Widget| {
            ui.top_bar(back, |_| {}, Some(menu));
            ui.group(column(2.0), name);
            add_remarks(ui, &play, viewport);
        };
        canvas.around_board(layout, left, |ui| {
            add_counters(ui, &play, light, viewport);
            bottom(ui);
        });
    } else {
        let top = |ui: &mut Widget| {
            ui.top_bar(back, name, Some(menu));
            ui.spacer();
            add_counters(ui, &play, light, viewport);
        };
        canvas.around_board(layout, top, |ui| {
            if !play.is_won {
                add_remarks(ui, &play, viewport);
            }
            bottom(ui);
        });
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Remark {
    Tip,
    Lesson(Piece),
    Hint,
}

/// The most pressing last.
fn remarks(play: &Play) -> Vec<(Remark, Phrase)> {
    let tip = play.tip.clone().map(|[short, _]| (Remark::Tip, short));
    let lesson =
        play.lesson.map(|lesson| (Remark::Lesson(lesson.piece), (lesson.words)()[1].clone()));
    let hint = play.hint_words().map(|words| (Remark::Hint, words));
    tip.into_iter().chain(hint.or(lesson)).collect()
}

fn add_remarks(ui: &mut Widget, play: &Play, viewport: Viewport) {
    let (remarks, is_wide, is_short) = (remarks(play), viewport.is_wide(), viewport.is_short());
    let is_cramped = is_short && (!is_wide || viewport.side_width() < 200.0);
    // Under the board a hint takes the tip's place, so that the board need not shrink.
    let is_hint_under_board = !is_wide && play.reveal != Reveal::Nothing;
    let skipped =
        remarks.len().saturating_sub(if is_cramped || is_hint_under_board { 1 } else { 2 });
    ui.group(column(10.0), |ui| {
        for (remark, words) in remarks.into_iter().skip(skipped) {
            let color = match remark {
                Remark::Tip => palette::MUTED,
                Remark::Lesson(_) => palette::TEXT,
                Remark::Hint => palette::GOLD,
            };
            if remark == Remark::Tip || is_short {
                ui.text(Style::Prose, words).color(color).centred(!is_wide);
                continue;
            }
            ui.card(Node { flex_wrap: FlexWrap::Wrap, ..row(10.0) }, |ui| {
                match remark {
                    Remark::Lesson(Piece::Floor) => _ = ui.icon(Icon::Plus, 28.0, palette::ACCENT),
                    Remark::Lesson(piece) => ui.piece(piece, play.theme, 40.0),
                    _ => _ = ui.icon(Icon::Hint, 28.0, color),
                }
                ui.text(Style::Prose, words).color(color).node =
                    stretching(200.0 * viewport.text_scale, default());
            });
        }
    });
}

fn add_tools(ui: &mut Widget, play: &Play, viewport: Viewport) {
    let (attempt, is_roomy) = (&play.attempt, !viewport.is_short());
    let hint = match (play.reveal, play.hint()) {
        (Reveal::Fact, Ok(_)) => say!("play-hint.where"),
        (Reveal::Cell, Ok(_)) => say!("play-hint.show"),
        _ => say!("play-hint"),
    };
    ui.equal_row(if viewport.is_wide() { 2 } else { 4 }, if is_roomy { 8.0 } else { 4.0 }, |ui| {
        for (key, label, icon, action, shortcut, is_enabled) in [
            (
                "undo",
                say!("ui-undo"),
                Icon::Undo,
                PlayAction::Undo,
                Shortcut::Undo,
                attempt.can_undo(),
            ),
            (
                "redo",
                say!("ui-redo"),
                Icon::Redo,
                PlayAction::Redo,
                Shortcut::Redo,
                attempt.can_redo(),
            ),
            (
                "restart",
                say!("play-restart"),
                Icon::Restart,
                PlayAction::Restart,
                Shortcut::Restart,
                attempt.can_restart(),
            ),
            ("hint", hint, Icon::Hint, PlayAction::Hint, Shortcut::Hint, true),
        ] {
            ui.button(
                Button::new(key, label, action)
                    .tool(icon)
                    .shortcut(shortcut)
                    .enabled(is_enabled)
                    .tall(is_roomy),
            );
        }
    });
}
