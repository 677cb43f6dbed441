//! Where light is, and a lower bound on the changes that bring it anywhere else.
//!
//! Round 0 is the light as it stands. In each later round, every laser and every cell that
//! earlier light reached acts as all of its settings at once. A shortest path would not do as a
//! bound, because it pays twice for a mirror that one beam meets twice.

use super::graph::{Goal, Graph, NodeId};
use super::optics::{ALL_RAYS, OpticsTable, Rays, bits, by_heading};
use super::position::Position;
use crate::puzzle::Piece;

#[derive(Default)]
pub struct Reach {
    /// By node, the light that enters it in round 0.
    now: Vec<Rays>,
    /// By node, the light that enters it in any round so far.
    ever: Vec<Rays>,
    /// By node and ray, the round in which it first entered. Only valid for rays in `ever`.
    rounds: Vec<[u16; 16]>,
    /// By node, the round in which any light first entered.
    first: Vec<u16>,
    optics: Vec<&'static OpticsTable>,
    /// The nodes in the order that light reached them, and how many of them have been relaxed.
    reached: Vec<NodeId>,
    relaxed: usize,
    waiting: Vec<(NodeId, Rays)>,
    round: u16,
    pub work: u64,
}

impl Reach {
    /// Round 0, with this light leaving these nodes.
    pub fn trace(
        &mut self,
        graph: &Graph,
        position: &Position,
        sources: impl IntoIterator<Item = (NodeId, Rays)>,
    ) {
        let count = graph.nodes.len();
        self.ever.clear();
        self.ever.resize(count, 0);
        self.rounds.resize(count, [0; 16]);
        self.first.resize(count, 0);
        self.optics.clone_from(&position.optics);
        self.reached.clear();
        (self.relaxed, self.round) = (0, 0);
        self.waiting.extend(sources);
        // A laser can be turned without any light reaching it.
        let sources = self.waiting.iter().map(|&(id, _)| id);
        self.reached.extend(sources.filter(|&id| position.can_change(id)));
        self.flood(graph);
        self.now.clone_from(&self.ever);
        self.work += count as u64 / 8;
    }

    /// The later rounds, up to `budget`. Floor stays floor unless `can_place`.
    pub fn relax(&mut self, graph: &Graph, position: &Position, budget: u32, can_place: bool) {
        while u32::from(self.round) < budget && !self.is_complete() {
            self.round += 1;
            for &id in &self.reached[self.relaxed..] {
                let node = graph.node(id);
                if position.can_change(id) && (can_place || node.piece != Piece::Floor) {
                    let any = &node.settings.any;
                    self.optics[usize::from(id)] = any;
                    let entering = by_heading(self.ever[usize::from(id)]);
                    let leaving = entering.map(|(way, hues)| any.leaving(way, hues));
                    self.waiting.push((id, leaving.fold(any.emits, |all, rays| all | rays)));
                }
            }
            self.work += (self.reached.len() - self.relaxed) as u64;
            self.relaxed = self.reached.len();
            self.flood(graph);
        }
    }

    fn flood(&mut self, graph: &Graph) {
        // The light as it stands is followed even onto a sensor.
        let tolerated = if self.round == 0 { ALL_RAYS } else { 0 };
        while let Some((mut from, mut leaving)) = self.waiting.pop() {
            while let Some((heading, hues)) = by_heading(leaving).next() {
                let shift = heading * 4;
                if leaving != hues << shift {
                    self.waiting.push((from, leaving ^ hues << shift));
                }
                self.work += 1;
                from = graph.node(from).ahead[heading];
                let index = usize::from(from);
                let before = self.ever[index];
                let new = hues << shift & (graph.node(from).allowed | tolerated) & !before;
                if new == 0 {
                    break;
                }
                if before == 0 {
                    self.first[index] = self.round;
                    self.reached.push(from);
                }
                self.ever[index] = before | new;
                for ray in bits(new) {
                    self.rounds[index][ray & 15] = self.round;
                }
                leaving = self.optics[index].leaving(heading, new >> shift);
            }
        }
    }

    /// Whether more rounds would add nothing.
    pub fn is_complete(&self) -> bool {
        self.relaxed == self.reached.len()
    }

    /// The light that enters the node as the board stands.
    pub fn now(&self, node: NodeId) -> Rays {
        self.now[usize::from(node)]
    }

    /// The light that enters the node in any round so far.
    pub fn ever(&self, node: NodeId) -> Rays {
        self.ever[usize::from(node)]
    }

    /// Whether the goal is met in any round so far.
    pub fn meets(&self, goal: Goal) -> bool {
        goal.rays & self.ever(goal.node) != 0
    }

    /// At least how many changes it takes to meet the goal.
    pub fn cost(&self, goal: Goal) -> u32 {
        let rounds = &self.rounds[usize::from(goal.node)];
        let first = bits(goal.rays & self.ever(goal.node)).map(|ray| rounds[ray & 15]).min();
        first.map_or(self.beyond(), u32::from)
    }

    /// At least how many changes it takes to bring any light to the node.
    pub fn cost_to_touch(&self, node: NodeId) -> u32 {
        if self.ever(node) == 0 { self.beyond() } else { self.first[usize::from(node)].into() }
    }

    fn beyond(&self) -> u32 {
        if self.is_complete() { NEVER } else { u32::from(self.round) + 1 }
    }
}

/// The cost of what no number of changes can do.
pub const NEVER: u32 = u32::MAX / 2;
