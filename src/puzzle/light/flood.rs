//! Follows light forward, the nearest first, and opens each gate when light enters its switch.

use std::ops::{BitAnd, BitOr};

use super::beam::{Beam, NO_PARENT, lineage};
use super::graph::{EDGE, Goal, Graph, NodeId};
use super::sets::{Gates, Poses, Rays};

/// Room for this many saves most floods from growing their list.
const USUAL_BEAMS: usize = 64;

#[derive(Default)]
pub struct Flood {
    /// Each beam comes after its cause.
    pub beams: Vec<Beam>,
    /// This light enters each node.
    pub entered: Vec<Rays>,
    pub open: Gates,
    /// These gates were opened by the beams with these indices.
    openings: Vec<(Gates, usize)>,
}

impl Flood {
    /// Finds the light that is there whichever of the given poses each node has.
    pub fn sure(graph: &Graph, poses: impl Fn(NodeId) -> Poses) -> Self {
        Self::combining(graph, poses, Rays::bitand, None)
    }

    /// Finds the light if each node acted as all of the given poses at once. No position has more.
    /// A node that is given no pose stops light.
    pub fn possible(graph: &Graph, poses: impl Fn(NodeId) -> Poses) -> Self {
        Self::combining(graph, poses, Rays::bitor, None)
    }

    /// Finds the possible light, if none of it entered this node.
    pub fn avoiding(graph: &Graph, poses: impl Fn(NodeId) -> Poses, dark: NodeId) -> Self {
        Self::combining(graph, poses, Rays::bitor, Some(dark))
    }

    /// `combine` makes one set of what two poses send out.
    fn combining(
        graph: &Graph,
        poses: impl Fn(NodeId) -> Poses,
        combine: impl Fn(Rays, Rays) -> Rays,
        dark: Option<NodeId>,
    ) -> Self {
        let optics = |id| graph.node(id).poses.among(poses(id)).map(|(_, pose)| pose.optics);
        let emitted = |id| optics(id).map(|it| it.emits).reduce(&combine).unwrap_or_default();
        let leaving =
            |id, rays| optics(id).map(|it| it.leaving(rays)).reduce(&combine).unwrap_or_default();
        let mut flood = Self::default();
        flood.restart(graph, Gates::empty());
        let sources = graph.lasers.iter().map(|&id| (id, emitted(id)));
        let admitted = |id| if Some(id) == dark { Rays::empty() } else { Rays::all() };
        flood.spread(graph, sources, leaving, admitted);
        flood
    }

    /// Takes away all light, and shuts all gates but `open`.
    pub fn restart(&mut self, graph: &Graph, open: Gates) {
        self.beams.clear();
        self.beams.reserve(USUAL_BEAMS);
        self.entered.clear();
        self.entered.resize(graph.nodes.len(), Rays::empty());
        self.openings.clear();
        self.open = open;
    }

    /// Adds the light that leaves the `sources`, and all that comes of it. `leaving` says what a
    /// node makes of light that enters it, and `admitted` what may enter.
    pub fn spread(
        &mut self,
        graph: &Graph,
        sources: impl IntoIterator<Item = (NodeId, Rays)>,
        leaving: impl Fn(NodeId, Rays) -> Rays,
        admitted: impl Fn(NodeId) -> Rays,
    ) {
        self.spread_noting(graph, sources, leaving, admitted, |_, _| {});
    }

    /// Spreads light, and tells `note` of each new beam's node and rays, which saves a second pass.
    pub fn spread_noting(
        &mut self,
        graph: &Graph,
        sources: impl IntoIterator<Item = (NodeId, Rays)>,
        leaving: impl Fn(NodeId, Rays) -> Rays,
        admitted: impl Fn(NodeId) -> Rays,
        mut note: impl FnMut(NodeId, Rays),
    ) {
        let mut next = self.beams.len();
        for (from, rays) in sources {
            self.send(graph, from, rays, NO_PARENT, &admitted);
        }
        while let Some(&Beam { to, rays, .. }) = self.beams.get(next) {
            note(to, rays);
            let node = graph.node(to);
            if self.open.contains(node.waits_for) {
                self.send(graph, to, leaving(to, rays), next as u32, &admitted);
            }
            if !self.open.contains(node.opens) {
                self.open |= node.opens;
                self.openings.push((node.opens, next));
                // The light that came to these gates earlier now goes on.
                for index in 0..next {
                    let Beam { to, rays, .. } = self.beams[index];
                    if graph.node(to).waits_for == node.opens {
                        self.send(graph, to, leaving(to, rays), index as u32, &admitted);
                    }
                }
            }
            next += 1;
        }
    }

    #[inline(always)]
    fn send(
        &mut self,
        graph: &Graph,
        from: NodeId,
        rays: Rays,
        parent: u32,
        admitted: impl Fn(NodeId) -> Rays,
    ) {
        let ahead = &graph.node(from).ahead;
        for rays in rays.by_heading() {
            let to = ahead[rays.heading() as usize];
            let entered = &mut self.entered[usize::from(to)];
            let rays = (rays - *entered) & admitted(to);
            if !rays.is_empty() {
                // All beams that leave the board enter the same node, and each is to be drawn.
                if to != EDGE {
                    *entered |= rays;
                }
                self.beams.push(Beam { from, to, rays, parent });
            }
        }
    }

    pub fn entering(&self, id: NodeId) -> Rays {
        self.entered[usize::from(id)]
    }

    pub fn meets(&self, goal: Goal) -> bool {
        self.entering(goal.node).intersects(goal.rays)
    }

    /// Gives the shortest route from a laser to any of the nodes, which are in reading order.
    pub fn route_to(&self, graph: &Graph, nodes: &[NodeId]) -> Option<Vec<Beam>> {
        let last = self.beams.iter().position(|beam| nodes.binary_search(&beam.to).is_ok())?;
        Some(self.route_of(graph, last))
    }

    pub fn route_to_goal(&self, graph: &Graph, goal: Goal) -> Option<Vec<Beam>> {
        let meets = |beam: &Beam| beam.to == goal.node && beam.rays.intersects(goal.rays);
        Some(self.route_of(graph, self.beams.iter().position(meets)?))
    }

    /// Gives the route that ends in the beam at `last`. Before it come those that open its gates.
    pub fn route_of(&self, graph: &Graph, last: usize) -> Vec<Beam> {
        let (mut route, mut ends, mut opened) = (Vec::new(), vec![last], Gates::empty());
        while let Some(end) = ends.pop() {
            for beam in lineage(&self.beams, end) {
                let gate = graph.node(beam.from).waits_for - opened;
                opened |= gate;
                ends.extend(self.openings.iter().find(|it| it.0 == gate).map(|it| it.1));
                route.push(beam);
            }
        }
        route.reverse();
        route
    }

    /// Gives the light that leaves the node, and all that comes of it.
    pub fn onward_from(&self, id: NodeId) -> Vec<Beam> {
        let mut onward = fixedbitset::FixedBitSet::with_capacity(self.beams.len());
        for (index, beam) in self.beams.iter().enumerate() {
            onward.set(index, beam.from == id || onward.contains(beam.parent as usize));
        }
        onward.ones().map(|index| self.beams[index]).collect()
    }
}
