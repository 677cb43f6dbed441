//! Hints: from the board as it stands, the next step of reasoning, or why a move is wrong.

mod position;
mod slides;
#[cfg(test)]
mod tests;

use std::future::ready;

use super::deduction::Deduction;
use super::work::{Sliced, within};
use super::{Attempt, Change, Explanation, Findings, Pos, Step};
use position::Position;
pub use slides::{Claim, Slide};

/// A reason of this many slides is short enough not to look for another.
const FEW_SLIDES: usize = 2;
/// The search for a reason gets this many slices, and fewer if there is one to fall back on.
const SLICES_FOR_A_REASON: u64 = 400;
const SLICES_FOR_ANOTHER: u64 = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// It is the player's wrong move or, in a hint that makes no change, the cell with a wrong
    /// mark.
    pub mistake: Option<Change>,
    /// A hint has at least one slide.
    pub slides: Vec<Slide>,
    /// Holds the moves that it makes.
    pub changes: Vec<Change>,
    /// Holds the cells that it pins or crosses out for a later step, or the one whose mark it
    /// removes.
    pub marks: Vec<Pos>,
}

impl Hint {
    /// Gives the step whose technique and clues the first press gives away: that of the last slide.
    pub fn main_step(&self) -> Option<&Step> {
        self.slides.last()?.step()
    }

    /// Says whether its reason holds only within par.
    pub fn is_at_par(&self) -> bool {
        self.slides.iter().filter_map(Slide::step).any(|step| step.premises.at_par)
    }

    fn from_solver(change: Change, mistake: Option<Change>) -> Self {
        let slide = Slide { claim: Claim::FromSolver(change), poses: vec![change] };
        Self { mistake, slides: vec![slide], changes: vec![change], marks: Vec::new() }
    }
}

/// It gives no hint for a board that is solved, or without a solution to lead to.
pub type HintSearch = Sliced<'static, Option<Hint>>;

impl HintSearch {
    /// `findings` and `explanation` are those of the level's start.
    pub fn new(attempt: &Attempt, findings: &Findings, explanation: &Explanation) -> Self {
        let Some(position) = Position::new(attempt, &findings.solutions, &explanation.steps) else {
            return Self::of(ready(None));
        };
        let Some(mistake) = position.mistake() else {
            let hint = position.wrong_mark().or_else(|| position.next_step());
            return Self::of(ready(hint.or_else(|| position.next_move())));
        };
        let known = position.step_against(mistake);
        if known.as_ref().is_some_and(|hint| hint.slides.len() <= FEW_SLIDES) {
            return Self::of(ready(known));
        }
        let slices = if known.is_some() { SLICES_FOR_ANOTHER } else { SLICES_FOR_A_REASON };
        let taking_back = Change { piece: attempt.level().board[mistake.at], ..mistake };
        let refutation = Sliced::of(Deduction::new(attempt.level(), findings.par).refute(mistake));
        Self::of(async move {
            let refuted = within(slices, refutation).await.flatten().map(|steps| {
                let chain = slides::with_support(&steps, steps.len() - 1, |_, _| false);
                let slides = Slide::supposing(mistake, chain.iter().map(|&it| &steps[it]), &[]);
                Hint {
                    mistake: Some(mistake),
                    slides,
                    changes: vec![taking_back],
                    marks: Vec::new(),
                }
            });
            let shortest = known.into_iter().chain(refuted).min_by_key(|hint| hint.slides.len());
            shortest.or(Some(Hint::from_solver(taking_back, Some(mistake))))
        })
    }
}
