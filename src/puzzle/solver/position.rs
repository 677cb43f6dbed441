//! The search's place in its tree: the changes made, and those ruled out, all of which can be
//! undone.

use crate::puzzle::Supply;
use crate::puzzle::light::{
    Choice, Gates, Goal, Graph, Kinds, NodeId, OpticsTable, Poses, Rays, START, Walk,
};

pub struct Position {
    /// Each node acts like this now, with every gate open.
    pub optics: Vec<&'static OpticsTable>,
    /// Each node may still be changed to these poses.
    open: Vec<Poses>,
    /// This is what `open` held before each time that it was narrowed.
    trail: Vec<(NodeId, Poses)>,
    pub chosen: Vec<Choice>,
    /// This many pieces of each kind are left. The refuter ignores that, and may go below zero.
    spare: [i32; Supply::KINDS.len()],
    /// Holds the kinds of which some are left.
    pub spare_kinds: Kinds,
}

/// A mark is a position to go back to.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    chosen: usize,
}

impl Position {
    pub fn new(graph: &Graph) -> Self {
        Self {
            optics: graph.nodes.iter().map(|node| node.start().optics).collect(),
            open: graph.nodes.iter().map(|node| node.poses.every() - START).collect(),
            trail: Vec::new(),
            chosen: Vec::new(),
            spare: graph.supply.counts().map(i32::from),
            spare_kinds: graph.kinds,
        }
    }

    pub fn is_open(&self, choice: Choice) -> bool {
        self.open[usize::from(choice.node)].contains(Poses::one(choice.pose.into()))
    }

    /// Says whether the piece that the change would place, if any, is left.
    pub fn can_afford(&self, graph: &Graph, choice: Choice) -> bool {
        graph.pose(choice).takes.is_none_or(|kind| self.spare[kind] > 0)
    }

    pub fn can_change(&self, node: NodeId) -> bool {
        !self.open[usize::from(node)].is_empty()
    }

    pub fn choices(&self, node: NodeId) -> impl Iterator<Item = Choice> + use<> {
        self.open[usize::from(node)].indices().map(move |pose| Choice { node, pose: pose as u16 })
    }

    /// Gives each laser with the light that leaves it.
    pub fn sources(&self, graph: &Graph) -> impl Iterator<Item = (NodeId, Rays)> {
        graph.lasers.iter().map(|&id| (id, self.optics[usize::from(id)].emits))
    }

    /// Walks back from the goals as the board stands, along only the light that is `possible` at
    /// each node.
    pub fn walk_back(
        &self,
        graph: &Graph,
        walk: &mut Walk,
        goals: impl Iterator<Item = Goal>,
        possible: impl Fn(NodeId) -> Rays,
    ) {
        let goals = goals.map(|goal| Goal { rays: goal.rays & possible(goal.node), ..goal });
        walk.trace(graph, goals, |_, beam| {
            self.optics[usize::from(beam.from)].entering(beam.rays) & possible(beam.from)
        });
    }

    /// Walks back from the goal or, if some `gates` stand in its way, from their switches.
    pub fn walk_for(&self, graph: &Graph, walk: &mut Walk, goal: Goal, gates: Gates) {
        let goals = graph.switch_goals(gates).chain(gates.is_empty().then_some(goal));
        self.walk_back(graph, walk, goals, |node| graph.node(node).allowed);
    }

    pub fn choose(&mut self, graph: &Graph, choice: Choice) {
        let pose = graph.pose(choice);
        self.optics[usize::from(choice.node)] = pose.optics;
        self.add_spare(pose.takes, -1);
        self.chosen.push(choice);
        self.freeze(choice.node);
    }

    pub fn freeze(&mut self, node: NodeId) {
        self.close(node, Poses::all());
    }

    pub fn rule_out(&mut self, choice: Choice) {
        self.close(choice.node, Poses::one(choice.pose.into()));
    }

    fn close(&mut self, node: NodeId, poses: Poses) {
        let open = &mut self.open[usize::from(node)];
        if open.intersects(poses) {
            self.trail.push((node, *open));
            *open -= poses;
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), chosen: self.chosen.len() }
    }

    pub fn undo_to(&mut self, graph: &Graph, mark: Mark) {
        for (node, open) in self.trail.drain(mark.trail..).rev() {
            self.open[usize::from(node)] = open;
        }
        while self.chosen.len() > mark.chosen
            && let Some(choice) = self.chosen.pop()
        {
            self.optics[usize::from(choice.node)] = graph.node(choice.node).start().optics;
            self.add_spare(graph.pose(choice).takes, 1);
        }
    }

    fn add_spare(&mut self, kind: Option<usize>, count: i32) {
        if let Some(kind) = kind {
            self.spare[kind] += count;
            self.spare_kinds.set(Kinds::one(kind), self.spare[kind] > 0);
        }
    }
}
