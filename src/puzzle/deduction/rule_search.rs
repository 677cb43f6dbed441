//! The search for the step with the smallest reason that one technique gives.

use super::inference::Proof;
use super::knowledge::Knowledge;
use super::memory::Memory;
use super::rule::Rule;
use super::situation::Situation;
use super::subjects::Subject;
use crate::puzzle::Work;

/// A slice ends with the subject that takes it past this much work.
const SLICE: u64 = 20_000;
/// The work spent looking for a smaller reason, once there is one with few clues.
const WORK_FOR_A_SMALLER_REASON: u64 = 60_000;
/// The work after which the remaining subjects are not tried.
const MOST_WORK: u64 = 600_000;

pub struct RuleSearch {
    rule: &'static Rule,
    situation: Situation,
    /// Those still to try, or `None` before they are listed.
    subjects: Option<std::vec::IntoIter<Subject>>,
    best: Option<Proof>,
    work_limit: u64,
}

impl RuleSearch {
    pub fn new(rule: &'static Rule, knowledge: Knowledge, memory: Memory) -> Self {
        let situation = Situation { memory, ..Situation::new(knowledge) };
        Self { rule, situation, subjects: None, best: None, work_limit: MOST_WORK }
    }

    pub fn into_memory(self) -> Memory {
        self.situation.memory
    }

    fn consider(&mut self, proof: Proof) {
        if proof.has_few_clues() {
            self.work_limit = self.work_limit.min(self.situation.work + WORK_FOR_A_SMALLER_REASON);
        }
        if self.best.as_ref().is_none_or(|best| proof.size() < best.size()) {
            self.best = Some(proof);
        }
    }
}

impl Work for RuleSearch {
    type Output = Option<Proof>;

    fn advance(&mut self) -> Option<Option<Proof>> {
        let end = self.situation.work + SLICE;
        while self.situation.work < end {
            let Some(subjects) = &mut self.subjects else {
                if (self.rule.prepare)(&mut self.situation) {
                    self.subjects = Some((self.rule.subjects)(&mut self.situation).into_iter());
                }
                continue;
            };
            let Some(subject) = subjects.next().filter(|_| self.situation.work < self.work_limit)
            else {
                return Some(self.best.take());
            };
            if let Some(proof) = self.rule.prove(&mut self.situation, &subject) {
                self.consider(proof);
            }
        }
        None
    }
}
