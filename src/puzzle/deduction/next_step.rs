//! Climbs the ladder of techniques until one gives a step.

use super::inference::Proof;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::rule_search::RuleSearch;
use super::step::Step;
use super::techniques::LADDER;
use crate::puzzle::{Level, Pos, Trace, Work};

/// Gives one step each time that it finishes, and `None` when there are no more.
pub struct Deduction {
    level: Level,
    par: Option<u32>,
    pub(super) knowledge: Knowledge,
    /// The index in [`LADDER`] of the next technique to try.
    pub(super) next_rule: usize,
    search: Option<RuleSearch>,
    /// Lent to each search in turn.
    memory: Memory,
    /// The step that shows that there is no solution, once it is found.
    pub(super) contradiction: Option<Step>,
}

impl Deduction {
    /// `par` must be proved. Without it there are no steps that hold only at par.
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        Self {
            level: level.clone(),
            par,
            knowledge: Knowledge::new(level),
            next_rule: 0,
            search: None,
            memory: Memory::default(),
            contradiction: None,
        }
    }

    /// The dark targets and touched sensors, with each settled cell set and the rest as they start.
    pub(super) fn unmet_clues(&self) -> Vec<Pos> {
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
        let is_usable = |&index: &usize| {
            let rule = &LADDER[index];
            (rule.applies)(self.knowledge.graph()) && (!rule.uses_par || self.par.is_some())
        };
        let index = (self.next_rule..LADDER.len()).find(is_usable)?;
        self.next_rule = index + 1;
        let rule = &LADDER[index];
        let knowledge = self.knowledge.clone().within(self.par.filter(|_| rule.uses_par));
        Some(RuleSearch::new(rule, knowledge, std::mem::take(&mut self.memory)))
    }

    fn accept(&mut self, proof: &Proof) -> Option<Step> {
        if proof.inference.is_contradiction() {
            // The level has no solution, so any further step would be true and tell nothing.
            self.next_rule = LADDER.len();
            self.contradiction = Some(proof.to_step(&self.level.board, self.knowledge.graph()));
            return None;
        }
        self.knowledge.narrow_all(&proof.inference.conclusion);
        self.next_rule = 0;
        Some(proof.to_step(&self.level.board, self.knowledge.graph()))
    }
}

impl Work for Deduction {
    type Output = Option<Step>;

    fn advance(&mut self) -> Option<Option<Step>> {
        let Some(mut search) = self.search.take().or_else(|| self.next_search()) else {
            return Some(None);
        };
        if let Some(best) = search.advance() {
            self.memory = search.into_memory();
            return best.map(|proof| self.accept(&proof));
        }
        self.search = Some(search);
        None
    }
}
