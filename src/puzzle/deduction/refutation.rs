//! Why a move is wrong: the steps that lead from it to a contradiction.

use super::knowledge::settings_in;
use super::{Deduction, Step};
use crate::puzzle::{Change, Level, Work};

/// Gives the steps, of which the last has no conclusion, or `None` if it finds no contradiction.
pub struct Refutation {
    deduction: Deduction,
    steps: Vec<Step>,
}

impl Refutation {
    /// `par` is as for [`Deduction::new`].
    pub fn new(level: &Level, par: Option<u32>, Change { at, piece }: Change) -> Self {
        let mut deduction = Deduction::new(level, par);
        let knowledge = &mut deduction.knowledge;
        let graph = knowledge.graph().clone();
        for id in graph.ids().filter(|&id| knowledge.is_open(id)).collect::<Vec<_>>() {
            let node = graph.node(id);
            let mut settings = settings_in(node, knowledge.kept(id));
            if let Some((set, _)) = settings.find(|(_, it)| node.at == at && it.piece == piece) {
                knowledge.narrow(id, set);
            }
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
