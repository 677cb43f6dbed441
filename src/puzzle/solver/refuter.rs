//! Quick proofs that a board has no solution, for when a large stock makes the search too large to finish.

use super::graph::{Goal, Graph, NodeId, Numbers};
use super::optics::{Setting, bits};
use super::position::Position;
use super::reach::Reach;

/// Goals are bits of a word. Leaving some out only weakens the argument.
const MOST_GOALS: usize = 64;

/// Tries two arguments, a little in each call: that the goals need more beams than there can be, and
/// that some cell fails however it is set.
pub struct Refuter {
    /// With the changes that are forced, and without those that put a goal out of reach.
    position: Position,
    reach: Reach,
    /// The most separate paths that light can take from the lasers to its ends.
    beams: u32,
    /// The goals, narrowed to the light that can reach them.
    goals: Vec<Goal>,
    /// For each goal looked at so far, the goals that its light can go on to.
    leads_to: Vec<u64>,
    /// The cells yet to be tried in this pass, and whether the pass has settled anything.
    untried: Vec<NodeId>,
    has_learned: bool,
}

impl Refuter {
    pub fn new(graph: &Graph) -> Self {
        let (position, mut reach) = (Position::new(graph), Reach::default());
        reach.trace(graph, &position, position.sources(graph), 0);
        reach.relax(graph, &position, u32::MAX, graph.kinds);
        let splits = graph.ids().flat_map(|id| {
            bits(reach.ever(id)).filter_map(move |ray| {
                let outputs =
                    |it: &Setting| it.optics.leaving(ray / 4, 1 << (ray % 4)).count_ones();
                graph.node(id).settings.all().map(outputs).max()?.checked_sub(1)
            })
        });
        let beams = graph.lasers.len() as u32 + splits.sum::<u32>();
        let narrowed = |goal: &Goal| Goal { rays: goal.rays & reach.ever(goal.node), ..*goal };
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
            self.reach.trace(graph, &self.position, [(goal.node, goal.rays)], Numbers::MAX);
            self.reach.relax(graph, &self.position, u32::MAX, graph.kinds);
            let reached =
                self.goals.iter().enumerate().filter(|(_, goal)| self.reach.meets(**goal));
            self.leads_to.push(reached.fold(0, |all, (index, _)| all | 1 << index));
            return self.leads_to.len() == self.goals.len() && self.beams_needed() > self.beams;
        }
        if let Some(node) = self.untried.pop() {
            return !self.try_settings(graph, node);
        }
        self.has_learned = false;
        self.untried.extend(graph.ids().filter(|&id| self.position.can_change(id)));
        false
    }

    /// The size of a set of goals of which no two can lie on one beam.
    fn beams_needed(&self) -> u32 {
        let mut left: Vec<usize> = (0..self.goals.len()).collect();
        let are_linked =
            |a: usize, b: usize| a == b || (self.leads_to[a] >> b | self.leads_to[b] >> a) & 1 != 0;
        let mut count = 0;
        while let Some(&goal) = left.iter().min_by_key(|&&a| self.leads_to[a].count_ones()) {
            left.retain(|&other| !are_linked(goal, other));
            count += 1;
        }
        count
    }

    /// Rules out the settings of one cell that put a goal out of reach. Returns whether any is left.
    fn try_settings(&mut self, graph: &Graph, node: NodeId) -> bool {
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
        self.reach.trace(graph, &self.position, self.position.sources(graph), 0);
        self.reach.relax(graph, &self.position, u32::MAX, graph.kinds);
        self.position.undo_to(graph, mark);
        graph.goals.iter().all(|&goal| self.reach.meets(goal))
    }
}
