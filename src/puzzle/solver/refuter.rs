//! Quick proofs that a board has no solution, for when a large stock makes the search too large to
//! finish.

use fixedbitset::FixedBitSet;

use super::position::Position;
use super::reach::Reach;
use crate::puzzle::light::{Gates, Goal, Graph, NodeId, Pose};

/// Each goal costs a flood, and leaving some out only weakens the argument.
const MOST_GOALS: usize = 64;

/// Tries two arguments, a little in each call: that the goals need more beams than there can be,
/// and that some cell fails however it is set.
pub struct Refuter {
    /// It has the changes that are forced, and lacks those that put a goal out of reach.
    position: Position,
    reach: Reach,
    /// Light can take at most this many separate routes from the lasers to its ends.
    beams: u32,
    /// Holds the goals, narrowed to the light that can reach them.
    goals: Vec<Goal>,
    /// The light of each goal looked at so far can go on to these goals.
    leads_to: Vec<FixedBitSet>,
    /// Holds the cells yet to be tried in this pass, and whether the pass has settled anything.
    untried: Vec<NodeId>,
    has_learned: bool,
}

impl Refuter {
    pub fn new(graph: &Graph) -> Self {
        let (position, mut reach) = (Position::new(graph), Reach::default());
        reach.trace(graph, &position, position.sources(graph), Gates::empty());
        reach.relax(graph, &position, u32::MAX, graph.kinds);
        let splits = graph.ids().flat_map(|id| {
            reach.ever.entering(id).members().filter_map(move |ray| {
                let outputs = |pose: &Pose| pose.optics.leaving(ray).count();
                graph.node(id).poses.all.iter().map(outputs).max()?.checked_sub(1)
            })
        });
        let beams = graph.lasers.len() as u32 + splits.sum::<u32>();
        let narrowed =
            |goal: &Goal| Goal { rays: goal.rays & reach.ever.entering(goal.node), ..*goal };
        let goals = graph.goals.iter().take(MOST_GOALS).map(narrowed).collect();
        Self {
            position,
            reach,
            beams,
            goals,
            leads_to: Vec::new(),
            untried: Vec::new(),
            has_learned: true,
        }
    }

    pub fn work(&self) -> u64 {
        self.reach.work
    }

    pub fn has_more_to_try(&self) -> bool {
        self.has_learned || !self.untried.is_empty()
    }

    /// Returns whether the board is now proved unsolvable.
    pub fn advance(&mut self, graph: &Graph) -> bool {
        if let Some(&goal) = self.goals.get(self.leads_to.len()) {
            // Other light may open the gates for this.
            self.reach.trace(graph, &self.position, [(goal.node, goal.rays)], Gates::all());
            self.reach.relax(graph, &self.position, u32::MAX, graph.kinds);
            let reached = (0..self.goals.len()).filter(|&it| self.reach.ever.meets(self.goals[it]));
            self.leads_to.push(reached.collect());
            return self.leads_to.len() == self.goals.len() && self.beams_needed() > self.beams;
        }
        if let Some(node) = self.untried.pop() {
            return !self.try_poses(graph, node);
        }
        self.has_learned = false;
        self.untried.extend(graph.ids().filter(|&id| self.position.can_change(id)));
        false
    }

    /// Gives the size of a set of goals of which no two can lie on one beam.
    fn beams_needed(&self) -> u32 {
        let mut left: Vec<usize> = (0..self.goals.len()).collect();
        let are_linked = |a: usize, b: usize| a == b || self.leads_to[a][b] || self.leads_to[b][a];
        let mut count = 0;
        while let Some(&goal) = left.iter().min_by_key(|&&a| self.leads_to[a].count_ones(..)) {
            left.retain(|&other| !are_linked(goal, other));
            count += 1;
        }
        count
    }

    /// Rules out the poses of one cell that put a goal out of reach. Returns whether any is left.
    fn try_poses(&mut self, graph: &Graph, node: NodeId) -> bool {
        for choice in self.position.choices(node) {
            if !self.keeps_goals_in_reach(graph, |position| position.choose(graph, choice)) {
                self.position.rule_out(choice);
                self.has_learned |= !self.position.can_change(node);
            }
        }
        if self.keeps_goals_in_reach(graph, |position| position.freeze(node)) {
            return true;
        }
        match self.position.choices(node).collect::<Vec<_>>()[..] {
            [] => return false,
            [forced] => {
                self.position.choose(graph, forced);
                self.has_learned = true;
            }
            _ => {}
        }
        true
    }

    fn keeps_goals_in_reach(&mut self, graph: &Graph, suppose: impl FnOnce(&mut Position)) -> bool {
        let mark = self.position.mark();
        suppose(&mut self.position);
        self.reach.trace(graph, &self.position, self.position.sources(graph), Gates::empty());
        self.reach.relax(graph, &self.position, u32::MAX, graph.kinds);
        self.position.undo_to(graph, mark);
        graph.goals.iter().all(|&goal| self.reach.ever.meets(goal))
    }
}
