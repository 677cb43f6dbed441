//! The alternatives that are left for meeting some clues, and what they have in common.

use super::inference::Inference;
use super::knowledge::{Kept, Knowledge, implies};
use crate::puzzle::light::{Beam, Gates, Goal, NodeId, Poses, START};

/// A way is one alternative: the poses that it needs, and its light.
#[derive(Clone, Default)]
pub struct Way {
    /// The nodes that it narrows are in reading order.
    pub needs: Vec<Kept>,
    pub light: Vec<Beam>,
    /// Its light passes these gates, which must be open.
    pub gates: Gates,
    /// For these gates, `needs` has a route to a switch.
    pub opened: Gates,
    /// Holds the nodes of `needs`, folded into a word by [`Ways::add`]. It settles most
    /// comparisons.
    pub outline: u64,
}

/// Every position that meets the clues has all that one of these ways needs.
#[derive(Clone, Default)]
pub struct Ways {
    pub list: Vec<Way>,
    /// Holds some of the light that was tried and failed, to be drawn.
    pub failed_light: Vec<Beam>,
}

impl Way {
    /// Says whether every position that has what `other` needs has what this needs.
    fn includes(&self, other: &Self) -> bool {
        self.outline & !other.outline == 0
            && self.needs.len() <= other.needs.len()
            && other.gates.contains(self.gates)
            && implies(&other.needs, &self.needs)
    }
}

impl Ways {
    /// Gives the one way to meet no clue.
    pub fn unconstrained() -> Self {
        Self { list: vec![Way::default()], failed_light: Vec::new() }
    }

    /// Keeps no way that another includes.
    pub fn add(&mut self, mut way: Way, work: &mut u64) {
        way.outline = way.needs.iter().fold(0, |all, &(id, _)| all | 1 << (id % 64));
        *work += (10 + self.list.len() / 2) as u64;
        if !self.list.iter().any(|other| other.includes(&way)) {
            self.list.retain(|other| !way.includes(other));
            self.list.push(way);
        }
    }

    /// Rules out the options that no way allows. With no way left, that is a contradiction.
    pub fn conclude(
        &self,
        goals: &[Goal],
        knowledge: &mut Knowledge,
        work: &mut u64,
    ) -> Option<Inference> {
        let open = knowledge.graph().ids().filter(|&id| knowledge.is_open(id));
        // Each open node, with its options and those that a way has allowed so far.
        let mut nodes: Vec<(NodeId, Poses, Poses)> =
            open.map(|id| (id, knowledge.options(id), Poses::empty())).collect();
        *work += knowledge.graph().nodes.len() as u64 / 4;
        for way in &self.list {
            let mark = knowledge.mark();
            knowledge.narrow_all(&way.needs);
            *work += (way.needs.len() + nodes.len()) as u64 / 4;
            nodes.retain_mut(|(id, options, allowed)| {
                *allowed |= knowledge.options(*id);
                allowed != options
            });
            knowledge.undo_to(mark);
            if nodes.is_empty() {
                return None;
            }
        }
        let allowed = nodes.into_iter().map(|(id, _, allowed)| (id, allowed));
        let conclusion = allowed.filter(|&(_, allowed)| !allowed.is_empty()).collect();
        Some(Inference {
            conclusion: without_spare_floor(conclusion, knowledge),
            targets: goals.iter().map(|goal| goal.node).collect(),
            possible_light: self.list.iter().flat_map(|way| &way.light).copied().collect(),
            failed_light: self.failed_light.clone(),
            ..Inference::default()
        })
    }
}

/// A conclusion that places the last piece of a kind need not say that the other floor goes
/// without.
fn without_spare_floor(mut conclusion: Vec<Kept>, knowledge: &mut Knowledge) -> Vec<Kept> {
    let mark = knowledge.mark();
    for &(id, set) in conclusion.iter().filter(|(_, set)| !set.contains(START)) {
        knowledge.narrow(id, set);
    }
    conclusion.retain(|&(id, set)| !set.contains(START) || set != knowledge.supplied(id));
    knowledge.undo_to(mark);
    conclusion
}
