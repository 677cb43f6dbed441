//! Hints: from the board as it stands, the reasons for the next move, or why a move is wrong.

mod insight;
mod position;
mod slide;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::future::ready;

use serde::{Deserialize, Serialize};

use super::deduction::Argument;
use super::work::{Sliced, within};
use super::{Attempt, Board, Change, Explanation, Fact, Findings, Step};
pub use insight::Insight;
use position::Position;
pub use slide::Slide;

/// The search for a reason gets this many slices. After that, the hint is the solver's.
const SLICES_FOR_A_REASON: u64 = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// It is the player's wrong move or, in a hint that makes no change, the cell with a wrong
    /// mark.
    pub mistake: Option<Change>,
    /// The last step gives the changes, and rests on the others. A hint of the solver's has none.
    pub steps: Vec<Step>,
    /// The steps see this board: the start, with the moves that are right.
    pub board: Board,
    pub changes: Vec<Change>,
    /// The level has other solutions, for which the steps may not hold.
    pub has_rivals: bool,
}

impl Hint {
    /// Gives the steps, without those whose conclusions the player has `seen`.
    fn news(&self, start: &Board, seen: &BTreeSet<Insight>) -> impl Iterator<Item = &Step> {
        let is_news = |step: &Step| step.insights(start).any(|it| !seen.contains(&it));
        let steps = self.steps.iter().enumerate();
        steps.filter(move |(index, it)| index + 1 == self.steps.len() || is_news(it)).map(|it| it.1)
    }

    pub fn slides(&self, start: &Board, seen: &BTreeSet<Insight>) -> Vec<Slide<'_>> {
        self.news(start, seen).flat_map(Step::slides).collect()
    }

    /// Gives the step whose idea the first press tells: the sum of the prices, or else the first.
    pub fn idea(&self, start: &Board, seen: &BTreeSet<Insight>) -> Option<&Step> {
        let is_sum = |step: &&Step| matches!(step.fact, Some(Fact::TwoJobs { .. }));
        self.news(start, seen).find(is_sum).or_else(|| self.news(start, seen).next())
    }

    /// Makes its moves, or takes the wrong mark away.
    pub fn follow(&self, attempt: &mut Attempt) {
        let mark = self.mistake.filter(|_| self.is_about_a_mark());
        attempt.follow_hint(&self.changes, mark.map(|it| it.at));
    }

    pub fn is_about_a_mark(&self) -> bool {
        self.changes.is_empty()
    }

    /// Takes its changes from the last of the steps, if there are any.
    fn by(self, steps: Vec<Step>, start: &Board) -> Self {
        match steps.last() {
            Some(last) => Self { changes: last.changes(start).collect(), steps, ..self },
            None => self,
        }
    }
}

/// It gives no hint for a board that is solved, or without a solution to lead to.
pub type HintSearch = Sliced<'static, Option<Hint>>;

impl HintSearch {
    /// `findings` and `explanation` are those of the level's start.
    pub fn new(attempt: &Attempt, findings: &Findings, explanation: &Explanation) -> Self {
        let Some(position) = Position::new(attempt, &findings.solutions) else {
            return Self::of(ready(None));
        };
        let (start, right) = (attempt.level().board.clone(), position.right_moves());
        let hint = Hint {
            mistake: None,
            steps: Vec::new(),
            board: start.with_changes(&right),
            changes: position.next_move().into_iter().collect(),
            has_rivals: findings.unique != Some(true),
        };
        let argument = || {
            let findings = Findings { solutions: position.solutions_nearest_first(), ..*findings };
            Argument::new(
                attempt.level(),
                &findings,
                &[&right[..], &position.right_pins()].concat(),
            )
        };
        let wrong_move = position.wrong_move(&explanation.steps);
        if let Some(mistake) = wrong_move.or_else(|| position.wrong_mark()) {
            let changes = Vec::from_iter(wrong_move.map(|it| Change { piece: start[it.at], ..it }));
            let refutation = Sliced::of(argument().refute(mistake));
            return Self::of(async move {
                let steps = Vec::from_iter(within(SLICES_FOR_A_REASON, refutation).await.flatten());
                Some(Hint { mistake: Some(mistake), steps, changes, ..hint })
            });
        }
        if let Some(steps) = position.next_steps(explanation) {
            return Self::of(ready(Some(hint.by(steps, &start))));
        }
        // The player has gone another way than the level's own steps, so it reasons from there.
        let steps = Sliced::of(argument().next_move());
        Self::of(async move {
            let steps = within(SLICES_FOR_A_REASON, steps).await.unwrap_or_default();
            Some(hint.by(steps, &start))
        })
    }
}
