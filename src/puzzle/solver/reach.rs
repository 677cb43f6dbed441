//! Where light is, and a lower bound on the changes that bring it anywhere else.
//!
//! Round 0 is the light as it stands. In each later round, every laser and every cell that
//! earlier light reached acts as all of its poses at once. A shortest path would not do as a
//! bound, because it pays twice for a mirror that one beam meets twice.

use super::position::Position;
use crate::puzzle::Piece;
use crate::puzzle::light::{
    Beam, Flood, Gates, Goal, Graph, Kinds, NodeId, OpticsTable, PoseList, Rays,
};

/// No number of changes can do what has this cost.
pub const NEVER: u32 = u32::MAX / 2;
const UNREACHED: u16 = u16::MAX;

#[derive(Default)]
pub struct Reach {
    /// This is the light of all rounds so far.
    pub ever: Flood,
    /// This light enters each node in round 0.
    now: Vec<Rays>,
    /// This many beams of `ever` are those of round 0.
    beams_now: usize,
    pub open_now: Gates,
    /// For each node, each ray of `ever` first entered in this round.
    rounds: Vec<[u16; 16]>,
    /// For each node, any light first entered in this round.
    first: Vec<u16>,
    optics: Vec<&'static OpticsTable>,
    /// Light has come to these nodes, which do not yet act as all their poses.
    unrelaxed: Vec<NodeId>,
    sources: Vec<(NodeId, Rays)>,
    round: u16,
    pub work: u64,
}

impl Reach {
    /// Does round 0, with this light leaving these nodes, and with the gates of `open` open
    /// already.
    pub fn trace(
        &mut self,
        graph: &Graph,
        position: &Position,
        sources: impl IntoIterator<Item = (NodeId, Rays)>,
        open: Gates,
    ) {
        let count = graph.nodes.len();
        self.ever.restart(graph, open);
        self.rounds.resize(count, [0; 16]);
        self.first.clear();
        self.first.resize(count, UNREACHED);
        self.optics.clone_from(&position.optics);
        self.round = 0;
        self.sources.extend(sources);
        // A laser can be turned without any light reaching it.
        self.unrelaxed.clear();
        self.unrelaxed
            .extend(self.sources.iter().map(|it| it.0).filter(|&it| position.can_change(it)));
        // The light as it stands is followed even onto a sensor.
        self.spread(graph, position, |_| Rays::all());
        self.now.clone_from(&self.ever.entered);
        self.beams_now = self.ever.beams.len();
        self.open_now = self.ever.open;
        self.work += count as u64 / 8;
    }

    /// Does the later rounds, up to `budget`. Floor acts as every pose of `kinds`.
    pub fn relax(&mut self, graph: &Graph, position: &Position, budget: u32, kinds: Kinds) {
        let floor = PoseList::of(Piece::Floor, kinds);
        while u32::from(self.round) < budget && !self.unrelaxed.is_empty() {
            self.round += 1;
            self.work += self.unrelaxed.len() as u64;
            for id in self.unrelaxed.drain(..) {
                let node = graph.node(id);
                let any = if node.is_floor { &floor.any } else { &node.poses.any };
                let before = std::mem::replace(&mut self.optics[usize::from(id)], any);
                let rays = self.ever.entering(id);
                self.sources.push((id, (any.emits | any.leaving(rays)) - before.leaving(rays)));
            }
            self.spread(graph, position, |id| graph.node(id).allowed);
        }
    }

    fn spread(&mut self, graph: &Graph, position: &Position, admitted: impl Fn(NodeId) -> Rays) {
        let (start, optics) = (self.ever.beams.len(), &self.optics[..]);
        let leaving = |id, rays| optics[usize::from(id)].leaving(rays);
        let note = |to: NodeId, rays: Rays| {
            let index = usize::from(to);
            if self.first[index] == UNREACHED {
                self.first[index] = self.round;
                if position.can_change(to) {
                    self.unrelaxed.push(to);
                }
            }
            let rounds = &mut self.rounds[index];
            rays.indices().for_each(|ray| rounds[ray % 16] = self.round);
        };
        self.ever.spread_noting(graph, self.sources.drain(..), leaving, admitted, note);
        self.work += 2 * (self.ever.beams.len() - start) as u64;
    }

    /// Gives the light that enters the node as the board stands.
    pub fn now(&self, node: NodeId) -> Rays {
        self.now[usize::from(node)]
    }

    /// Gives the beams as the board stands, each after its cause.
    pub fn beams_now(&self) -> &[Beam] {
        &self.ever.beams[..self.beams_now]
    }

    /// It takes at least this many changes to meet the goal.
    pub fn cost(&self, Goal { node, rays }: Goal) -> u32 {
        let rounds = &self.rounds[usize::from(node)];
        let first = (rays & self.ever.entering(node)).indices().map(|ray| rounds[ray % 16]).min();
        first.map_or(self.beyond(), u32::from)
    }

    /// It takes at least this many changes to bring any light to the node.
    pub fn cost_to_touch(&self, node: NodeId) -> u32 {
        let first = self.first[usize::from(node)];
        if first == UNREACHED { self.beyond() } else { first.into() }
    }

    fn beyond(&self) -> u32 {
        if self.unrelaxed.is_empty() { NEVER } else { u32::from(self.round) + 1 }
    }
}
