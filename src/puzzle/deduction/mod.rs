//! Solves a level as a person would: in named steps, each with its reason, and without a solution
//! to look at.
//!
//! `docs/reasons.md` lists the techniques.

mod finding;
mod joint_ways;
mod knowledge;
mod light;
mod premises;
mod reasoning;
mod routes;
mod shielding;
mod situation;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod ways;

use super::{Level, Pos, Trace, Work};
use finding::Proof;
use knowledge::Knowledge;
pub use reasoning::{Ending, Explanation, Reasoning};
use situation::Situation;
pub use step::{Narrowing, Step, Technique};
use techniques::{LADDER, Rule, Subject};

/// The work in one slice. A unit is about one cell crossed by one beam.
const SLICE: u64 = 20_000;
/// The work spent looking for a smaller reason, once a technique has given a step with few clues.
const PATIENCE: u64 = 60_000;
/// The work after which a technique is given up for the next one.
const MOST_WORK: u64 = 600_000;
const FEW_CLUES: usize = 3;

/// Gives one step each time that it finishes, and `None` when there are no more.
pub struct Deduction {
    level: Level,
    par: Option<u32>,
    knowledge: Knowledge,
    /// The index in [`LADDER`] of the next technique to try.
    next_rule: usize,
    search: Option<RuleSearch>,
}

/// The search for the best step of one technique.
struct RuleSearch {
    rule: &'static Rule,
    situation: Situation,
    subjects: std::vec::IntoIter<Subject>,
    best: Option<Proof>,
    work_limit: u64,
}

impl Deduction {
    /// `par` must be proved. Without it there are no steps that hold only at par.
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        let knowledge = Knowledge::new(level);
        Self { level: level.clone(), par, knowledge, next_rule: 0, search: None }
    }

    /// The dark targets and touched sensors, with each settled cell set and the rest as they start.
    fn unmet_clues(&self) -> Vec<Pos> {
        let board = self.level.board.with_changes(&self.knowledge.settled_changes());
        let trace = Trace::of(&board);
        let dark = board.targets().filter(|&at| !trace.is_lit(at));
        dark.chain(trace.tripped_sensors().iter().copied()).collect()
    }

    /// Starts on the next technique, if there is one.
    fn next_search(&mut self) -> Option<RuleSearch> {
        if self.next_rule == 0 && self.unmet_clues().is_empty() {
            return None;
        }
        let is_usable = |&index: &usize| !LADDER[index].uses_par || self.par.is_some();
        let index = (self.next_rule..LADDER.len()).find(is_usable)?;
        self.next_rule = index + 1;
        let rule = &LADDER[index];
        let knowledge = self.knowledge.clone().within(self.par.filter(|_| rule.uses_par));
        let mut situation = Situation::new(knowledge);
        let subjects = (rule.subjects)(&mut situation).into_iter();
        Some(RuleSearch { rule, situation, subjects, best: None, work_limit: MOST_WORK })
    }

    fn accept(&mut self, proof: &Proof) -> Option<Step> {
        if proof.finding.is_contradiction() {
            // The level has no solution, so any further step would be true and tell nothing.
            self.next_rule = LADDER.len();
            return None;
        }
        self.knowledge.narrow_all(&proof.finding.conclusion);
        self.next_rule = 0;
        Some(proof.to_step(&self.level.board, self.knowledge.graph()))
    }
}

impl RuleSearch {
    /// Tries subjects for one slice, and says whether the search is over.
    fn advance(&mut self) -> bool {
        let end = self.situation.work + SLICE;
        while self.situation.work < end.min(self.work_limit) {
            let Some(subject) = self.subjects.next() else { return true };
            let Some(proof) = self.rule.prove(&mut self.situation, &subject) else { continue };
            if proof.clue_count() <= FEW_CLUES {
                self.work_limit = self.work_limit.min(self.situation.work + PATIENCE);
            }
            if self.best.as_ref().is_none_or(|best| proof.size() < best.size()) {
                self.best = Some(proof);
            }
        }
        self.situation.work >= self.work_limit
    }
}

impl Work for Deduction {
    type Output = Option<Step>;

    fn advance(&mut self) -> Option<Option<Step>> {
        let Some(mut search) = self.search.take().or_else(|| self.next_search()) else {
            return Some(None);
        };
        if search.advance() {
            return search.best.map(|proof| self.accept(&proof));
        }
        self.search = Some(search);
        None
    }
}
