//! Climbs the ladder of techniques until one gives a step.

use super::best_proof::best_proof;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::situation::Situation;
use super::step::Step;
use super::techniques::LADDER;
use crate::puzzle::work::pause;
use crate::puzzle::{Change, Level, Pos, Trace};

/// Holds what the steps so far have shown about a level.
pub struct Deduction {
    level: Level,
    par: Option<u32>,
    knowledge: Knowledge,
    /// The next step is looked for from this index in [`LADDER`] on.
    pub(super) next_rule: usize,
    /// It is lent to each search in turn.
    memory: Memory,
    /// This step shows that there is no solution.
    contradiction: Option<Step>,
}

impl Deduction {
    /// `par` must be proved. Without it there are no steps that hold only at par.
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        let (knowledge, memory) = (Knowledge::new(level), Memory::default());
        Self { level: level.clone(), par, knowledge, next_rule: 0, memory, contradiction: None }
    }

    /// Gives the dark targets and touched sensors, with each settled cell set and the rest as they
    /// start.
    pub(super) fn unmet_clues(&self) -> Vec<Pos> {
        let board = self.level.board.with_changes(&self.knowledge.settled_changes());
        let trace = Trace::of(&board);
        let dark = board.targets().filter(|&at| !trace.is_lit(at));
        dark.chain(trace.tripped_sensors().iter().copied()).collect()
    }

    pub async fn next_step(&mut self) -> Option<Step> {
        if self.next_rule == 0 && self.unmet_clues().is_empty() {
            return None;
        }
        for rule in &LADDER[std::mem::replace(&mut self.next_rule, LADDER.len())..] {
            if !(rule.applies)(self.knowledge.graph()) || rule.uses_par && self.par.is_none() {
                continue;
            }
            let par = self.par.filter(|_| rule.uses_par);
            let mut situation = Situation::new(self.knowledge.clone().within(par));
            situation.memory = std::mem::take(&mut self.memory);
            let best = best_proof(rule, &mut situation).await;
            self.memory = situation.memory;
            pause().await;
            let Some(proof) = best else { continue };
            let step = proof.to_step(&self.level.board, self.knowledge.graph());
            if proof.inference.is_contradiction() {
                // The level has no solution, so any further step would be true and tell nothing.
                self.contradiction = Some(step);
                return None;
            }
            self.knowledge.narrow_all(&proof.inference.conclusion);
            self.next_rule = 0;
            return Some(step);
        }
        None
    }

    /// Gives the steps that lead from a move to a contradiction, if it finds one. The last step has
    /// no conclusion.
    pub async fn refute(mut self, change: Change) -> Option<Vec<Step>> {
        self.knowledge.narrow_all(self.knowledge.pose_of(change).as_slice());
        let mut steps = Vec::new();
        while let Some(step) = self.next_step().await {
            steps.push(step);
        }
        steps.push(self.contradiction?);
        Some(steps)
    }
}
