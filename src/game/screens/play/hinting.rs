//! How a hint is shown: the idea, the reason slide by slide, and then the move.

use bevy::prelude::*;

use super::PlayView;
use crate::game::board::Scene;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;
use crate::puzzle::{Fact, Hint, Pos, Slide, Step};
use crate::session::Reveal;
use crate::text::{Phrase, hint, level, say};

/// More would take too long to hear.
const MOST_MARKS_SPOKEN: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::Stage, speak_hint.run_if(shows(Screen::Playing)));
}

/// Says what the next press will do, and what it will cost.
pub fn hint_label(play: &PlayView) -> Phrase {
    let can_cap = !play.attempt().is_capped() && play.par().is_some();
    match (play.reveal(), play.hint()) {
        (Reveal::Nudge, Ok(_)) => say!("hint-button.why"),
        (Reveal::Slide(index), Ok(hint)) if index + 1 < slides(play, hint).len() => {
            say!("hint-button.next")
        }
        (Reveal::Slide(_), Ok(hint)) if can_cap && !hint.changes.is_empty() => {
            say!("hint-button.move-at-a-cost")
        }
        (Reveal::Slide(_), Ok(_)) => say!("hint-button.move"),
        _ => say!("hint-button"),
    }
}

fn slides<'a>(play: &PlayView, hint: &'a Hint) -> Vec<Slide<'a>> {
    play.reading().slides(hint, &play.attempt().level().board)
}

/// Gives the step that the hint is telling of.
pub fn step_on_show<'a>(play: &'a PlayView) -> Option<&'a Step> {
    play.reading().step(play.hint().ok()?, &play.attempt().level().board)
}

/// Gives the words of the hint that is on show.
pub fn hint_words(play: &PlayView) -> Option<Phrase> {
    let level = play.attempt().level();
    Some(match (play.reveal(), play.hint()) {
        (Reveal::Nothing, _) => return None,
        (_, Err(reason)) => reason,
        (Reveal::Nudge, Ok(found)) => hint::nudge(found, step_on_show(play), level),
        (Reveal::Slide(index), Ok(found)) => {
            let slides = slides(play, found);
            let Some(&slide) = slides.get(index) else { return Some(say!("hint-solver.cell")) };
            let sentence = hint::sentence(slide, level, found.mistake.is_some());
            match slides.len() {
                1 => sentence,
                count => say!("hint-slide", number = index + 1, count = count, sentence = sentence),
            }
        }
    })
}

pub fn with_hint(scene: Scene, play: &PlayView) -> Scene {
    let (start, hint) = (&play.attempt().level().board, play.hint().ok());
    let insights = play.reading().insights(hint, start);
    let mut scene = if play.is_won() { scene } else { scene.with_insights(insights, start) };
    let Some(hint) = hint else { return scene };
    if play.reveal() != Reveal::Nothing {
        scene.flagged.extend(hint.mistake.map(|it| it.at));
    }
    match (play.reveal(), step_on_show(play)) {
        (Reveal::Nothing, _) if play.coaching.is_guided && play.attempt().moves() == 0 => {
            scene.pointer = hint.changes.first().map(|change| change.at);
        }
        (Reveal::Nudge, Some(step)) => {
            scene.clues.extend(step.clues_of_idea());
            scene
                .guesses
                .extend(step.assumption.map(|it| it.at).filter(|_| hint.mistake.is_none()));
        }
        (Reveal::Slide(index), Some(_)) => {
            return scene.showing(slides(play, hint)[index], start, &hint.board);
        }
        (Reveal::Slide(_), None) => return scene.showing_moves(&hint.changes),
        _ => {}
    }
    scene
}

/// Adds the cells that a sentence means, for those who cannot see them.
pub fn spoken_with_cells(sentence: Phrase, scene: &Scene) -> Phrase {
    let reason = scene.reason.as_ref();
    let board = reason.map_or(&scene.board, |it| &it.board);
    let names = |cells: &[Pos]| {
        let names = cells.iter().take(MOST_MARKS_SPOKEN).map(|&at| level::piece_at(board[at], at));
        (!cells.is_empty()).then(|| Phrase::list(names))
    };
    let stretch = match reason.and_then(|it| it.fact.as_ref()) {
        Some(Fact::Somewhere { cells, .. }) => &cells[..],
        _ => &[],
    };
    let star = reason.and_then(|it| it.picture.focus);
    let marks = [
        names(&scene.clues).map(|cells| say!("hint-cells", cells = cells)),
        names(&scene.marked).map(|cells| say!("hint-cells.framed", cells = cells)),
        names(star.as_slice()).map(|cells| say!("hint-cells.starred", cells = cells)),
        names(stretch).map(|cells| say!("hint-cells.shaded", cells = cells)),
        names(&scene.guesses).map(|cells| say!("hint-cells.guess", cells = cells)),
    ];
    Phrase::sentences([sentence].into_iter().chain(marks.into_iter().flatten()))
}

fn speak_hint(
    play: PlayView,
    mut said: Local<Option<Phrase>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let words = hint_words(&play);
    if std::mem::replace(&mut *said, words.clone()) != words {
        let scene = with_hint(Scene::of(play.attempt(), play.about.theme), &play);
        announcements
            .write_batch(words.map(|words| Announcement(spoken_with_cells(words, &scene))));
    }
}
