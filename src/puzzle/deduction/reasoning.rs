//! All the steps of a level, and what they say about it.

use super::{Deduction, Step};
use crate::puzzle::{Level, Pos, Work};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The steps settle enough to solve the level.
    Complete,
    /// No technique gives another step. These targets are dark and these sensors touched when each
    /// settled cell is set and the rest are left as they start.
    Stuck { unmet_clues: Vec<Pos> },
    /// The work was not run to its end.
    Unfinished,
}

impl Explanation {
    /// That of the hardest technique, from 1 to 5, if the steps are complete.
    pub fn grade(&self) -> Option<u8> {
        let grades = self.steps.iter().map(|step| step.technique.grade());
        (self.ending == Ending::Complete).then(|| grades.max().unwrap_or(1))
    }
}

/// Takes steps until there are no more.
pub struct Reasoning {
    deduction: Deduction,
    steps: Vec<Step>,
}

impl Reasoning {
    /// `par` is as for [`Deduction::new`].
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        Self { deduction: Deduction::new(level, par), steps: Vec::new() }
    }

    /// The steps so far.
    pub fn unfinished(self) -> Explanation {
        Explanation { steps: self.steps, ending: Ending::Unfinished }
    }
}

impl Work for Reasoning {
    type Output = Explanation;

    fn advance(&mut self) -> Option<Explanation> {
        if let Some(step) = self.deduction.advance()? {
            self.steps.push(step);
            return None;
        }
        let unmet_clues = self.deduction.unmet_clues();
        let ending =
            if unmet_clues.is_empty() { Ending::Complete } else { Ending::Stuck { unmet_clues } };
        Some(Explanation { steps: self.steps.clone(), ending })
    }
}
