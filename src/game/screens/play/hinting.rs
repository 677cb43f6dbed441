//! How a hint is shown: the technique and its clues, the reason slide by slide, and then the move.

use bevy::prelude::*;

use crate::game::board::Scene;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::screens::Screen;
use crate::game::screens::navigation::shows;

use super::PlayView;
use crate::session::Reveal;

use crate::puzzle::Pos;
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
        (Reveal::Slide(index), Ok(hint)) if index + 1 < hint.slides.len() => {
            say!("hint-button.next")
        }
        (Reveal::Slide(_), Ok(hint)) if can_cap && !hint.changes.is_empty() => {
            say!("hint-button.move-at-a-cost")
        }
        (Reveal::Slide(_), Ok(_)) => say!("hint-button.move"),
        _ => say!("hint-button"),
    }
}

/// Gives the words of the hint that is on show.
pub fn hint_words(play: &PlayView) -> Option<Phrase> {
    let start = &play.attempt().level().board;
    Some(match (play.reveal(), play.hint()) {
        (Reveal::Nothing, _) => return None,
        (_, Err(reason)) => reason,
        (Reveal::Nudge, Ok(found)) => hint::nudge(found, start),
        (Reveal::Slide(index), Ok(found)) => {
            let sentence = hint::sentence(found.slides.get(index)?, start);
            match found.slides.len() {
                1 => sentence,
                count => say!("hint-slide", number = index + 1, count = count, sentence = sentence),
            }
        }
    })
}

pub fn with_hint(scene: Scene, play: &PlayView) -> Scene {
    let Ok(hint) = play.hint() else { return scene };
    let is_open = play.reveal() != Reveal::Nothing;
    let flagged = hint.mistake.iter().filter(|_| is_open).map(|it| it.at).collect();
    let scene = Scene { flagged, ..scene };
    match play.reveal() {
        Reveal::Nothing if play.coaching.is_guided && play.attempt().moves() == 0 => {
            Scene { pointer: hint.changes.first().map(|change| change.at), ..scene }
        }
        Reveal::Nothing => scene,
        Reveal::Nudge => {
            let clues = hint.main_step().map(|step| step.landmarks().to_vec());
            Scene { clues: clues.unwrap_or_default(), ..scene }
        }
        Reveal::Slide(index) => hint.slides.get(index).into_iter().fold(scene, Scene::showing),
    }
}

/// Adds the cells that a sentence means, for those who cannot see them.
pub fn spoken_with_cells(sentence: Phrase, scene: &Scene) -> Phrase {
    let name = |&at: &Pos| level::piece_at(scene.board[at], at);
    let cells: Vec<Phrase> =
        scene.marked.iter().chain(&scene.clues).take(MOST_MARKS_SPOKEN).map(name).collect();
    let marked = (!cells.is_empty()).then(|| say!("hint-cells", cells = Phrase::list(cells)));
    Phrase::sentences([sentence].into_iter().chain(marked))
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
