//! The words of a hint, and the names of the techniques.

use super::clues::Clues;
use super::level::piece_at;
use super::reason::{self, budget};
use super::{Phrase, say};
use crate::puzzle::{Change, Fact, Hint, Level, Piece, Slide, Step, Technique};

/// Gives what the first press says: the idea of `step`, but not what follows from it.
pub fn nudge(hint: &Hint, step: Option<&Step>, level: &Level) -> Phrase {
    let Some(Change { at, piece }) = hint.mistake else {
        return step.map_or(say!("hint-solver"), |step| idea(step, level));
    };
    let piece = piece_at(piece, at);
    let Some(step) = step else { return say!("hint-solver.stray", piece = piece) };
    let verdict = match (hint.is_about_a_mark(), step.premises.at_par) {
        (false, false) => say!("hint-mistake", piece = piece),
        (false, true) => say!("hint-mistake.at-par", piece = piece),
        (true, false) => say!("hint-mistake.mark", piece = piece),
        (true, true) => say!("hint-mistake.mark-at-par", piece = piece),
    };
    // A chain needs more clues than its last picture rings.
    let aim = step.chain.is_empty().then(|| Clues::of(step, &level.board).aim());
    Phrase::sentences([verdict].into_iter().chain(aim.map(|it| say!("hint-mistake-aim", aim = it))))
}

pub(super) fn idea(step: &Step, level: &Level) -> Phrase {
    let (clues, picture) = (Clues::of(step, &level.board), &step.picture);
    let (targets, aim, left) = (clues.targets(), clues.aim(), budget(step.changes_left, level));
    match (&step.fact, step.technique) {
        (&Some(Fact::Price { changes, .. }), _) => {
            say!("idea-price", budget = budget(changes, level), targets = targets)
        }
        (&Some(Fact::TwoJobs { turns }), _) => say!("idea-prices", turns = turns, budget = left),
        (&Some(Fact::Somewhere { kind, .. }), _) => match kind {
            Some(piece) => say!("idea-somewhere.kind", aim = aim, piece = piece),
            None => say!("idea-somewhere", aim = aim),
        },
        (&Some(Fact::Enter { at, heading }), _) => match level.board[at] {
            _ if heading.is_some() => say!("idea-enter", targets = targets),
            Piece::Switch(_) => say!("idea-enter.switch", targets = targets),
            piece => say!("idea-enter.through", targets = targets, piece = piece),
        },
        (Some(Fact::Owner { hue: Some(_), .. }), _) => say!("idea-owner.colour", targets = targets),
        (Some(Fact::Owner { .. }), _) => say!("idea-owner", targets = targets),
        (None, Technique::WhatIf) => say!("idea-what-if"),
        (None, Technique::IntoSensor) => say!("idea-into-sensor", sensors = clues.sensors()),
        (None, Technique::OnlyWayIn | Technique::DeadEnd) if clues.sensors > 0 => {
            say!("idea-into-sensor.or-dark", targets = targets, sensors = clues.sensors())
        }
        (None, Technique::OnlyWayIn) => say!("idea-only-way-in", targets = targets),
        (None, Technique::DeadEnd) => say!("idea-dead-end", targets = targets),
        (None, Technique::EveryRoute) => say!("idea-every-route", targets = targets),
        (None, Technique::LastMirror) if clues.is_one_target() => {
            say!("idea-last-mirror", targets = targets)
        }
        (None, Technique::LastMirror) => say!("idea-last-mirror.any-aim", aim = aim),
        (None, Technique::Spent) => say!("idea-spent", budget = left, aim = aim),
        (None, Technique::CompetingRoutes) => {
            say!("idea-competing-routes", count = picture.cases(), aim = aim)
        }
        (None, Technique::TwoJobs) => say!("idea-two-jobs", aim = aim),
        (None, Technique::Before) => say!("idea-before", targets = targets),
        (None, Technique::Choice) => say!("idea-choice"),
        (None, _) => say!("idea-within-par", budget = left, aim = aim),
    }
}

/// `is_mistake` says that what a chain supposes is the player's own move or mark.
pub fn sentence(slide: Slide, level: &Level, is_mistake: bool) -> Phrase {
    let sentence = reason::sentence(slide.step, level);
    match slide.supposing {
        None => sentence,
        Some((_, [_, ..])) => say!("hint-suppose.further", sentence = sentence),
        Some(_) if is_mistake => say!("hint-suppose.wrong", sentence = sentence),
        Some(_) => say!("hint-suppose", sentence = sentence),
    }
}

impl From<Technique> for Phrase {
    fn from(technique: Technique) -> Self {
        Self::optional(format!("technique-{}", technique.name()), technique.name())
    }
}
