//! Follows light forward on a board whose cells are not all settled.

use std::ops::{BitAnd, BitOr};

use super::knowledge::{SettingSet, settings_in};
use crate::puzzle::solver::graph::{EDGE, Goal, Graph, Node, NodeId, Numbers};
use crate::puzzle::solver::optics::{Rays, by_heading};

/// Room for this many saves most traces from growing their lists.
const USUAL_HOPS: usize = 64;

/// Light on its way from one node to the next. Either may be the board's edge.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: NodeId,
    pub to: NodeId,
    pub heading: usize,
    /// Four bits of colour.
    pub hues: Rays,
}

pub struct ForwardLight {
    pub hops: Vec<Hop>,
    /// By hop, the one that led to it.
    causes: Vec<Option<usize>>,
    entered: Vec<Rays>,
    /// Each number whose gates have opened, with the hop that first entered one of its switches.
    openings: Vec<(Numbers, usize)>,
}

impl ForwardLight {
    /// The light that is there whichever of the given settings each node has.
    pub fn sure(graph: &Graph, settings: impl Fn(NodeId) -> SettingSet, work: &mut u64) -> Self {
        Self::trace(graph, settings, Rays::bitand, 0, work)
    }

    /// The light if each node acted as all of the given settings at once. No position has more.
    pub fn possible(
        graph: &Graph,
        settings: impl Fn(NodeId) -> SettingSet,
        work: &mut u64,
    ) -> Self {
        Self::possible_while_shut(graph, settings, 0, work)
    }

    /// As [`ForwardLight::possible`], where the gates of these numbers never open.
    pub fn possible_while_shut(
        graph: &Graph,
        settings: impl Fn(NodeId) -> SettingSet,
        shut: Numbers,
        work: &mut u64,
    ) -> Self {
        Self::trace(graph, settings, Rays::bitor, shut, work)
    }

    /// `combine` makes one set of what two settings send out.
    fn trace(
        graph: &Graph,
        settings: impl Fn(NodeId) -> SettingSet,
        combine: impl Fn(Rays, Rays) -> Rays,
        shut: Numbers,
        work: &mut u64,
    ) -> Self {
        let mut light = Self {
            hops: Vec::with_capacity(USUAL_HOPS),
            causes: Vec::with_capacity(USUAL_HOPS),
            entered: vec![0; graph.nodes.len()],
            openings: Vec::new(),
        };
        let optics = |id| settings_in(graph.node(id), settings(id)).map(|(_, it)| &it.optics);
        for &id in &graph.lasers {
            let emitted = optics(id).map(|it| it.emits).reduce(&combine);
            light.send(graph, id, emitted.unwrap_or(0), None);
        }
        let mut next = 0;
        while let Some(&Hop { to, heading, hues, .. }) = light.hops.get(next) {
            let node = graph.node(to);
            if !light.is_shut(node) {
                let leaving = optics(to).map(|it| it.leaving(heading, hues)).reduce(&combine);
                light.send(graph, to, leaving.unwrap_or(0), Some(next));
            }
            if node.opens() & !shut != 0 && light.opening(node.opens()).is_none() {
                light.open_gates(graph, node.opens(), next);
            }
            next += 1;
        }
        *work += (next + graph.lasers.len() + graph.nodes.len() / 32 + 10) as u64;
        light
    }

    /// Lets through the light that came to these gates before the hop that opens them.
    fn open_gates(&mut self, graph: &Graph, number: Numbers, opening: usize) {
        self.openings.push((number, opening));
        for index in 0..opening {
            let Hop { to, heading, hues, .. } = self.hops[index];
            if graph.node(to).waits_for() == number {
                self.send(
                    graph,
                    to,
                    graph.node(to).settings.any.leaving(heading, hues),
                    Some(index),
                );
            }
        }
    }

    fn opening(&self, number: Numbers) -> Option<usize> {
        self.openings.iter().find(|&&(opened, _)| opened == number).map(|&(_, hop)| hop)
    }

    /// Whether the node is a gate that this light does not open.
    pub fn is_shut(&self, node: &Node) -> bool {
        node.waits_for() != 0 && self.opening(node.waits_for()).is_none()
    }

    #[inline]
    fn send(&mut self, graph: &Graph, from: NodeId, rays: Rays, cause: Option<usize>) {
        for (heading, hues) in by_heading(rays) {
            let to = graph.node(from).ahead[heading];
            let entered = &mut self.entered[usize::from(to)];
            let hues = hues & !(*entered >> (heading * 4));
            if hues != 0 {
                // All beams that leave the board enter the same node, and each is to be drawn.
                if to != EDGE {
                    *entered |= hues << (heading * 4);
                }
                self.hops.push(Hop { from, to, heading, hues });
                self.causes.push(cause);
            }
        }
    }

    pub fn entering(&self, id: NodeId) -> Rays {
        self.entered[usize::from(id)]
    }

    pub fn meets(&self, goal: Goal) -> bool {
        self.entering(goal.node) & goal.rays != 0
    }

    /// The shortest path from a laser to any of the nodes, which are in reading order. Before it
    /// come the paths that open its gates.
    pub fn path_to(&self, graph: &Graph, nodes: &[NodeId]) -> Option<Vec<Hop>> {
        let last = self.hops.iter().position(|hop| nodes.binary_search(&hop.to).is_ok())?;
        let (mut path, mut ends, mut opened) = (Vec::new(), vec![last], 0);
        while let Some(end) = ends.pop() {
            for index in std::iter::successors(Some(end), |&index| self.causes[index]) {
                let number = graph.node(self.hops[index].from).waits_for() & !opened;
                opened |= number;
                ends.extend(self.opening(number));
                path.push(self.hops[index]);
            }
        }
        path.reverse();
        Some(path)
    }

    /// The light that leaves the node, and all that comes of it.
    pub fn onward_from(&self, id: NodeId) -> Vec<Hop> {
        let mut is_onward = Vec::new();
        for (hop, cause) in self.hops.iter().zip(&self.causes) {
            is_onward.push(hop.from == id || cause.is_some_and(|cause| is_onward[cause]));
        }
        self.hops.iter().zip(is_onward).filter_map(|(&hop, is_it)| is_it.then_some(hop)).collect()
    }
}
