//! The words of a hint, and the names of the techniques.

use super::level::piece_at;
use super::{Phrase, reason, say};
use crate::puzzle::{Board, Change, Claim, Hint, Slide, Technique};

/// Gives what the first press says: the technique and where to look, but not what follows.
pub fn nudge(hint: &Hint, start: &Board) -> Phrase {
    let name = |Change { at, piece }| piece_at(piece, at);
    let (Some(step), piece) = (hint.main_step(), hint.mistake.map(name)) else {
        return hint
            .mistake
            .map_or(say!("hint-solver"), |it| say!("hint-solver.stray", piece = name(it)));
    };
    let look = say!("hint-look", aim = reason::aim(step, start));
    let advice = say!("hint-technique", technique = step.technique, look = look);
    let Some(piece) = piece else { return advice };
    let verdict = match (hint.changes.is_empty(), hint.is_at_par()) {
        (false, false) => say!("hint-mistake", piece = piece),
        (false, true) => say!("hint-mistake.at-par", piece = piece),
        (true, false) => say!("hint-mistake.mark", piece = piece),
        (true, true) => say!("hint-mistake.mark-at-par", piece = piece),
    };
    Phrase::sentences([verdict, advice])
}

pub fn sentence(slide: &Slide, start: &Board) -> Phrase {
    match &slide.claim {
        Claim::Suppose(change) => say!("hint-suppose", choice = reason::choice(*change, start)),
        Claim::Step(step) => reason::sentence(step, start),
        Claim::FromSolver(_) => say!("hint-solver.cell"),
    }
}

impl From<Technique> for Phrase {
    fn from(technique: Technique) -> Self {
        Self::optional(format!("technique-{}", technique.name()), technique.name())
    }
}

/// Says how to use a technique, in general.
pub fn advice(technique: Technique) -> Phrase {
    Phrase::optional(format!("technique-{}.advice", technique.name()), "")
}
