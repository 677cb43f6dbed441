//! The sentences beside the board: the goal, the level's tip, a lesson and the hint.

use bevy::prelude::*;

use super::PlayView;
use super::hinting::{hint_words, step_on_show};
use super::moves::PlayAction;
use crate::game::art::Icon;
use crate::game::screens::requests::PlayLevel;
use crate::game::ui::{Button, Style, Viewport, Widget, column, palette, row, stretching};
use crate::puzzle::Piece;
use crate::session::{Action, Mode, Reveal};
use crate::text::{Phrase, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Tip,
    Piece(Piece),
    Tool(Icon),
    Hint,
}

/// Gives the remarks with the most pressing last.
pub fn remarks(play: &PlayView) -> Vec<(Remark, Phrase)> {
    let kind = if play.about.is_lesson { Remark::Tool(Icon::Book) } else { Remark::Tip };
    let tip = play.tip().map(|[short, _]| (kind, short));
    let piece = play.coaching.lesson.map(|it| (Remark::Piece(it.piece), (it.words)()[1].clone()));
    let tool = play.coaching.tool_lesson.map(|it| (Remark::Tool(it.icon), (it.words)()[1].clone()));
    let is_arriving = play.about.may_be_first_sight && play.attempt().moves() == 0;
    let goal = is_arriving.then(|| (Remark::Piece(Piece::Target(default())), goal(play)));
    let hint = hint_words(play).map(|words| (Remark::Hint, words));
    let advice = hint.or(goal).or(piece).or(tool).filter(|_| !play.is_won());
    tip.into_iter().chain(advice).collect()
}

/// States the goal for someone who may never have seen the game.
fn goal(play: &PlayView) -> Phrase {
    let level = play.attempt().level();
    let has = |is_wanted: fn(Piece) -> bool| level.board.cells().any(|(_, piece)| is_wanted(piece));
    let sentences = [
        Some(say!("play-goal")),
        has(|piece| piece == Piece::Sensor).then(|| say!("play-goal.sensors")),
        has(|piece| piece.turned().is_some()).then(|| say!("play-goal.turn")),
        (level.supply().total() > 0).then(|| say!("play-goal.place")),
    ];
    Phrase::sentences(sentences.into_iter().flatten())
}

pub fn add_remarks(ui: &mut Widget, play: &PlayView, viewport: Viewport) {
    let (mut remarks, is_wide, is_short) = (remarks(play), viewport.is_wide(), viewport.is_short());
    let is_cramped = is_short && (!is_wide || viewport.has_narrow_sides());
    // Under the board a reason takes the tip's place, so that the board need not shrink.
    let is_crowded = !is_wide && matches!(play.reveal(), Reveal::Slide(_));
    if (is_cramped || is_crowded) && remarks.len() > 1 {
        remarks.remove(0);
    }
    ui.group(column(if is_wide && !is_short { 18.0 } else { 8.0 }), |ui| {
        for (remark, words) in remarks {
            match remark {
                Remark::Tip => {
                    _ = ui.text(Style::Prose, words).color(palette::MUTED).centred(!is_wide)
                }
                Remark::Hint => add_hint(ui, play, words, viewport),
                _ if is_short => _ = ui.text(Style::Prose, words).centred(!is_wide),
                _ => add_lesson(ui, play, remark, words, viewport),
            }
        }
    });
}

fn add_lesson(ui: &mut Widget, play: &PlayView, remark: Remark, words: Phrase, viewport: Viewport) {
    let is_beside = !viewport.has_narrow_sides();
    let beside = Node { padding: UiRect::right(px(6)), ..row(12.0) };
    ui.group(if is_beside { beside } else { column(6.0) }, |ui| {
        match remark {
            Remark::Piece(Piece::Floor) => _ = ui.icon(Icon::Plus, 28.0, palette::ACCENT),
            Remark::Piece(piece) => ui.piece(piece, play.about.theme, 40.0),
            Remark::Tool(icon) => _ = ui.icon(icon, 28.0, palette::ACCENT),
            Remark::Tip | Remark::Hint => {}
        }
        let text = ui.text(Style::Prose, words);
        if is_beside {
            text.node = stretching(0.0, default());
        }
    });
}

/// Adds the hint with a way to the slide before it or, if there is none, to its lesson in School.
fn add_hint(ui: &mut Widget, play: &PlayView, words: Phrase, viewport: Viewport) {
    let lesson = || {
        // The level is left for the lesson, so its board must be one that is saved.
        let technique = step_on_show(play).filter(|_| play.about.key.is_some())?.technique;
        let at =
            play.library.lesson_on(technique).filter(|&it| play.about.mode != Mode::Pack(it))?;
        let label = say!("hint-about", technique = technique);
        Some((Button::new("lesson", label, PlayLevel(at)), Icon::Book))
    };
    let button = match play.reveal() {
        Reveal::Slide(1..) => Some((
            Button::new("hint back", say!("review-earlier"), PlayAction(Action::HintBack)),
            Icon::Back,
        )),
        _ => lesson(),
    };
    let is_beside = !viewport.is_wide();
    ui.group(if is_beside { row(2.0) } else { column(6.0) }, |ui| {
        let text = ui.text(Style::Prose, words).color(palette::GOLD);
        if is_beside {
            text.node = Node { margin: UiRect::left(px(4)), ..stretching(0.0, default()) };
        }
        if let Some((button, icon)) = button {
            let is_labelled = !is_beside && !viewport.is_short();
            ui.button(if is_labelled { button.icon(icon) } else { button.icon_only(icon).quiet() });
        }
    });
}
