//! Quick proofs that a board has no solution, for when a large stock gives the search no end of ways to fail.

use super::network::{Goal, Network, NodeId};
use super::optics::{Rays, bits};
use super::position::Position;
use super::reach::Reach;

/// Goals are bits of a word. Leaving some out only weakens the argument.
const MOST_GOALS: usize = 64;

/// Tries two arguments, a step at a time: that the goals need more beams than there can be, and
/// that some cell fails however it is set.
pub struct Sceptic {
    /// With the changes that are forced, and without those that are fatal.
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

impl Sceptic {
    pub fn new(network: &Network) -> Self {
        let (position, mut reach) = (Position::new(network), Reach::default());
        reach.shine(network, &position, network.sources());
        reach.widen(network, &position, u32::MAX, true);
        let splits = network.ids().flat_map(|id| {
            let outputs = move |ray: usize| network.node(id).optic.leaving(ray / 4, 1 << (ray % 4));
            bits(reach.ever(id)).map(move |ray| outputs(ray).count_ones().saturating_sub(1))
        });
        let beams = network.lasers.len() as u32 + splits.sum::<u32>();
        let narrowed = |goal: &Goal| Goal { rays: goal.rays & reach.ever(goal.node), ..*goal };
        let goals = network.goals.iter().take(MOST_GOALS).map(narrowed).collect();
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
        self.reach.steps
    }

    pub fn has_more_to_try(&self) -> bool {
        self.has_learned || !self.untried.is_empty()
    }

    /// Returns whether the board is now proved unsolvable.
    pub fn step(&mut self, network: &Network) -> bool {
        if let Some(&goal) = self.goals.get(self.leads_to.len()) {
            self.flood(network, [(goal.node, goal.rays)]);
            let reached =
                self.goals.iter().enumerate().filter(|(_, goal)| self.reach.meets(**goal));
            self.leads_to.push(reached.fold(0, |all, (index, _)| all | 1 << index));
            return self.leads_to.len() == self.goals.len() && self.beams_needed() > self.beams;
        }
        if let Some(node) = self.untried.pop() {
            return !self.try_settings(network, node);
        }
        self.has_learned = false;
        self.untried.extend(network.ids().filter(|&id| self.position.can_change(id)));
        false
    }

    /// The size of a set of goals of which no two can lie on one beam.
    fn beams_needed(&self) -> u32 {
        let mut left: Vec<usize> = (0..self.goals.len()).collect();
        let are_linked =
            |a: usize, b: usize| a == b || (self.leads_to[a] >> b | self.leads_to[b] >> a) & 1 != 0;
        let mut count = 0;
        while let Some(&loner) = left.iter().min_by_key(|&&a| self.leads_to[a].count_ones()) {
            left.retain(|&other| !are_linked(loner, other));
            count += 1;
        }
        count
    }

    /// Rules out the settings of one cell that put a goal out of reach. Returns whether any is left.
    fn try_settings(&mut self, network: &Network, node: NodeId) -> bool {
        for choice in self.position.choices(node) {
            if !self.survives(network, |position| position.choose(network, choice)) {
                self.position.rule_out(choice);
                self.has_learned |= !self.position.can_change(node);
            }
        }
        if self.survives(network, |position| position.freeze(node)) {
            return true;
        }
        match self.position.choices(node).collect::<Vec<_>>()[..] {
            [] => return false,
            [forced] => {
                self.position.choose(network, forced);
                self.has_learned = true;
            }
            _ => {}
        }
        true
    }

    fn survives(&mut self, network: &Network, suppose: impl FnOnce(&mut Position)) -> bool {
        let mark = self.position.mark();
        suppose(&mut self.position);
        self.flood(network, network.sources());
        self.position.undo_to(network, mark);
        network.goals.iter().all(|&goal| self.reach.meets(goal))
    }

    fn flood(&mut self, network: &Network, sources: impl IntoIterator<Item = (NodeId, Rays)>) {
        self.reach.shine(network, &self.position, sources);
        self.reach.widen(network, &self.position, u32::MAX, true);
    }
}
