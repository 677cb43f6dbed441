//! Why a move is wrong: the steps that lead from it to a contradiction.

use super::next_step::Deduction;
use super::step::Step;
use crate::puzzle::{Change, Level, Work};

/// Gives the steps, of which the last has no conclusion, or `None` if it finds no contradiction.
pub struct Refutation {
    deduction: Deduction,
    steps: Vec<Step>,
}

impl Refutation {
    /// `par` is as for [`Deduction::new`].
    pub fn new(level: &Level, par: Option<u32>, change: Change) -> Self {
        let mut deduction = Deduction::new(level, par);
        let knowledge = &mut deduction.knowledge;
        if let Some((id, pose)) = knowledge.pose_of(change) {
            knowledge.narrow(id, pose);
        }
        Self { deduction, steps: Vec::new() }
    }
}

impl Work for Refutation {
    type Output = Option<Vec<Step>>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let Some(step) = self.deduction.advance()? {
            self.steps.push(step);
            return None;
        }
        let last = self.deduction.contradiction.take();
        Some(last.map(|last| self.steps.drain(..).chain([last]).collect()))
    }
}
