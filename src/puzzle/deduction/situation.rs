//! All that a technique may use.

use std::collections::HashMap;
use std::sync::Arc;

use super::inference::Inference;
use super::knowledge::{Kept, Knowledge};
use super::memory::Memory;
use super::ways::Ways;
use crate::puzzle::light::{Flood, Goal, NodeId};
use crate::puzzle::work::pause_when_full;

/// A slice ends with the subject that takes it past this much work.
const SLICE: u64 = 20_000;

pub struct Situation {
    /// A technique may narrow it while it works, but leaves it as it was.
    pub knowledge: Knowledge,
    /// These sensors must stay dark. They are in reading order.
    pub sensors: Vec<NodeId>,
    /// Holds the ways to light several goals together, kept while the knowledge stays the same.
    pub joint_ways: HashMap<Vec<Goal>, Option<Arc<Ways>>>,
    /// Remembers such ways that were listed with any knowledge of this level.
    pub memory: Memory,
    /// A unit is about one cell crossed by one beam.
    pub work: u64,
    slice_began: u64,
}

impl Situation {
    pub fn new(knowledge: Knowledge) -> Self {
        let sensors = knowledge.graph().sensors.clone();
        Self::with_sensors(knowledge, sensors)
    }

    pub fn with_sensors(knowledge: Knowledge, sensors: Vec<NodeId>) -> Self {
        let work = (knowledge.graph().nodes.len() / 4 + 10) as u64;
        let (joint_ways, memory) = Default::default();
        Self { knowledge, sensors, joint_ways, memory, work, slice_began: work }
    }

    pub async fn pause_when_full(&mut self) {
        pause_when_full(&mut self.slice_began, self.work, SLICE).await;
    }

    pub fn sure_light(&mut self) -> Flood {
        Flood::sure(self.knowledge.graph(), |id| self.knowledge.options(id), &mut self.work)
    }

    pub fn possible_light(&mut self) -> Flood {
        Flood::possible(self.knowledge.graph(), |id| self.knowledge.options(id), &mut self.work)
    }

    /// Gives the goals that sure light does not meet.
    pub fn dark_goals(&mut self) -> Vec<Goal> {
        let light = self.sure_light();
        self.knowledge.graph().goals.iter().copied().filter(|&goal| !light.meets(goal)).collect()
    }

    /// Gives the lasers, and the nodes that sure light reaches.
    pub fn lit_nodes(&mut self) -> Vec<NodeId> {
        let (light, graph) = (self.sure_light(), self.knowledge.graph());
        let is_lit = |&id: &NodeId| !light.entering(id).is_empty() || graph.node(id).is_laser();
        graph.ids().filter(is_lit).collect()
    }

    pub fn conclude(&mut self, ways: &Ways, goals: &[Goal]) -> Option<Inference> {
        ways.conclude(goals, &mut self.knowledge, &mut self.work)
    }

    /// Runs `look` with the node narrowed.
    pub fn assuming<T>(&mut self, (id, set): Kept, look: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.knowledge.mark();
        self.knowledge.narrow(id, set);
        let result = look(self);
        self.knowledge.undo_to(mark);
        result
    }
}
