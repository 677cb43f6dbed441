//! Where light is, and a lower bound on the changes that bring it anywhere else.
//!
//! Round 0 is the light as it stands. In each later round, every laser and every cell that
//! earlier light reached acts as all of its settings at once. A shortest path would not do as a
//! bound, because it pays twice for a mirror that one beam meets twice. A gate opens in the
//! round in which light first enters one of its switches.

use super::graph::{Goal, Graph, NodeId, Numbers};
use super::optics::{ALL_RAYS, Kinds, OpticsTable, Rays, Settings, bits, by_heading};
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
    /// The numbers of the gates that are open.
    open: Numbers,
    pub work: u64,
}

impl Reach {
    /// Round 0, with this light leaving these nodes, and with the gates of `open` open already.
    pub fn trace(
        &mut self,
        graph: &Graph,
        position: &Position,
        sources: impl IntoIterator<Item = (NodeId, Rays)>,
        open: Numbers,
    ) {
        let count = graph.nodes.len();
        self.ever.clear();
        self.ever.resize(count, 0);
        self.rounds.resize(count, [0; 16]);
        self.first.resize(count, 0);
        self.optics.clone_from(&position.optics);
        self.reached.clear();
        (self.relaxed, self.round, self.open) = (0, 0, open);
        for &id in graph.gates.iter().filter(|&&id| graph.node(id).waits_for() & open == 0) {
            self.optics[usize::from(id)] = &Settings::of(Piece::Wall).start.optics;
        }
        self.waiting.extend(sources);
        // A laser can be turned without any light reaching it.
        let sources = self.waiting.iter().map(|&(id, _)| id);
        self.reached.extend(sources.filter(|&id| position.can_change(id)));
        self.flood(graph);
        self.now.clone_from(&self.ever);
        self.work += count as u64 / 8;
    }

    /// The later rounds, up to `budget`. Floor acts as every setting of `kinds`.
    pub fn relax(&mut self, graph: &Graph, position: &Position, budget: u32, kinds: Kinds) {
        let floor = (kinds != 0).then(|| &Settings::of_floor(kinds).any);
        while u32::from(self.round) < budget && !self.is_complete() {
            self.round += 1;
            for &id in &self.reached[self.relaxed..] {
                let node = graph.node(id);
                let any = if node.piece == Piece::Floor { floor } else { Some(&node.settings.any) };
                if let Some(any) = any.filter(|_| position.can_change(id)) {
                    self.optics[usize::from(id)] = any;
                    self.waiting.push((id, any.output(self.ever[usize::from(id)])));
                }
            }
            self.work += (self.reached.len() - self.relaxed) as u64;
            self.relaxed = self.reached.len();
            self.flood(graph);
        }
    }

    fn flood(&mut self, graph: &Graph) {
        self.follow_waiting(graph);
        while self.open_gates(graph) {
            self.follow_waiting(graph);
        }
    }

    /// Opens the gates whose switches light has just reached. Returns whether there are any.
    fn open_gates(&mut self, graph: &Graph) -> bool {
        let lit = graph.switches.iter().filter(|&&id| self.ever(id) != 0);
        let new = lit.fold(0, |all, &id| all | graph.node(id).opens()) & !self.open;
        self.work += (graph.switches.len() + graph.gates.len()) as u64 / 4;
        if new == 0 {
            return false;
        }
        self.open |= new;
        for &id in graph.gates.iter().filter(|&&id| graph.node(id).waits_for() & new != 0) {
            let optics = &graph.node(id).settings.any;
            self.optics[usize::from(id)] = optics;
            self.waiting.push((id, optics.output(self.ever(id))));
        }
        true
    }

    fn follow_waiting(&mut self, graph: &Graph) {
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
