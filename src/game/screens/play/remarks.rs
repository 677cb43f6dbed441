//! The one remark beside the board: the hint, the goal, a lesson or the level's tip.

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

/// Gives the most pressing remark. The level's menu always has its tip.
pub fn remark(play: &PlayView) -> Option<(Remark, Phrase)> {
    let kind = if play.about.is_lesson { Remark::Tool(Icon::Book) } else { Remark::Tip };
    let tip = play.tip().map(|[short, _]| (kind, short));
    if play.is_won() {
        return tip;
    }
    let tip = tip.filter(|_| !play.about.is_spoiler);
    let hint = hint_words(play).map(|words| (Remark::Hint, words));
    let notes = play.chalk().map(|_| (Remark::Tool(Icon::Pencil), say!("play-notes.how")));
    let is_arriving = play.about.may_be_first_sight && play.attempt().moves() == 0;
    let welcome = || Phrase::sentences([goal(play)].into_iter().chain(tip.clone().map(|it| it.1)));
    let goal = is_arriving.then(|| (Remark::Piece(Piece::Target(default())), welcome()));
    let piece = play.coaching.lesson.map(|it| (Remark::Piece(it.piece), (it.words)()[1].clone()));
    let tool = play.coaching.tool_lesson.map(|it| (Remark::Tool(it.icon), (it.words)()[1].clone()));
    hint.or(notes).or(goal).or(piece).or(tool).or(tip)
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

pub fn add_remark(ui: &mut Widget, play: &PlayView, viewport: Viewport) {
    let is_under = !viewport.is_wide();
    match remark(play) {
        None => {}
        Some((Remark::Tip, words)) => {
            _ = ui.text(Style::Prose, words).color(palette::MUTED).centred(is_under)
        }
        Some((Remark::Hint, words)) => add_hint(ui, play, words, viewport),
        Some((_, words)) if viewport.is_short() => {
            _ = ui.text(Style::Prose, words).centred(is_under)
        }
        Some((kind, words)) => add_lesson(ui, play, kind, words, viewport),
    }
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
