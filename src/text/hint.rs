//! The words of a hint, and the names of the techniques.

use super::{Phrase, reason, say};
use crate::puzzle::{Board, Claim, Hint, Slide, Technique};

/// What the first press says: the technique and where to look, but not what follows.
pub fn nudge(hint: &Hint, start: &Board) -> Phrase {
    let Some(step) = hint.main_step() else {
        return if hint.is_correction { say!("hint-solver.stray") } else { say!("hint-solver") };
    };
    let look = say!("hint-look", aim = reason::aim(step, start));
    let advice = say!("hint-technique", technique = step.technique, look = look);
    match (hint.is_correction, hint.is_at_par()) {
        (false, _) => advice,
        (true, false) => say!("hint-mistake", advice = advice),
        (true, true) => say!("hint-mistake.at-par", advice = advice),
    }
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

/// How to use a technique, in general.
pub fn advice(technique: Technique) -> Phrase {
    Phrase::optional(format!("technique-{}.advice", technique.name()), "")
}
