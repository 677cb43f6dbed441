//! Hints: from the board as it stands, the next step of reasoning, or why a move is wrong.

mod position;
mod slides;
#[cfg(test)]
mod tests;

use super::deduction::Refutation;
use super::{Attempt, Change, Explanation, Findings, Pos, Step, Work};
use position::Position;
pub use slides::{Claim, Slide};

/// A reason of this many slides is short enough not to look for another.
const FEW_SLIDES: usize = 2;
/// The slices that the search for a reason gets, and fewer if there is one to fall back on.
const SLICES_FOR_A_REASON: u32 = 400;
const SLICES_FOR_ANOTHER: u32 = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// It takes back something that the player did.
    pub is_correction: bool,
    /// At least one.
    pub slides: Vec<Slide>,
    /// The moves that it makes.
    pub changes: Vec<Change>,
    /// The cells that it pins or crosses out, because a later step relies on them.
    pub marks: Vec<Pos>,
}

impl Hint {
    /// The step whose technique and clues the first press gives away: that of the last slide.
    pub fn main_step(&self) -> Option<&Step> {
        self.slides.last()?.step()
    }

    /// Whether its reason holds only within par.
    pub fn is_at_par(&self) -> bool {
        self.slides.iter().filter_map(Slide::step).any(|step| step.premises.at_par)
    }

    fn from_solver(change: Change, is_correction: bool) -> Self {
        let slide = Slide { claim: Claim::FromSolver(change), poses: vec![change] };
        Self { is_correction, slides: vec![slide], changes: vec![change], marks: Vec::new() }
    }
}

/// Gives no hint for a board that is solved, or without a solution to lead to.
pub struct HintSearch {
    best: Option<Hint>,
    /// Looks for a shorter reason against this wrong move. The other change takes it back.
    refutation: Option<(Refutation, [Change; 2])>,
    slices_left: u32,
}

impl HintSearch {
    /// `findings` and `explanation` are those of the level's start.
    pub fn new(attempt: &Attempt, findings: &Findings, explanation: &Explanation) -> Self {
        let mut search = Self { best: None, refutation: None, slices_left: SLICES_FOR_A_REASON };
        let Some(position) = Position::new(attempt, &findings.solutions, &explanation.steps) else {
            return search;
        };
        let Some(mistake) = position.mistake() else {
            search.best = position.next_step().or_else(|| position.next_move());
            return search;
        };
        let level = attempt.level();
        let taking_back = Change { piece: level.board[mistake.at], ..mistake };
        let known = position.step_against(mistake);
        if known.as_ref().is_none_or(|hint| hint.slides.len() > FEW_SLIDES) {
            let refutation = Refutation::new(level, findings.par, mistake);
            search.refutation = Some((refutation, [mistake, taking_back]));
            search.slices_left =
                if known.is_some() { SLICES_FOR_ANOTHER } else { SLICES_FOR_A_REASON };
        }
        search.best = known.or(Some(Hint::from_solver(taking_back, true)));
        search
    }
}

impl Work for HintSearch {
    type Output = Option<Hint>;

    fn advance(&mut self) -> Option<Option<Hint>> {
        let Some((refutation, [mistake, taking_back])) =
            self.refutation.as_mut().filter(|_| self.slices_left > 0)
        else {
            return Some(self.best.take());
        };
        self.slices_left -= 1;
        let Some(steps) = refutation.advance()? else { return Some(self.best.take()) };
        let chain = slides::with_support(&steps, steps.len() - 1, |_, _| false);
        let slides = Slide::supposing(*mistake, chain.iter().map(|&index| &steps[index]), &[]);
        let changes = vec![*taking_back];
        let refuted = Hint { is_correction: true, slides, changes, marks: Vec::new() };
        let reasoned = self.best.take().filter(|hint| hint.main_step().is_some());
        Some(reasoned.into_iter().chain([refuted]).min_by_key(|hint| hint.slides.len()))
    }
}
