//! Tracing backward from a goal: all the light that would reach it as the board stands,
//! with every gate open.

use super::graph::{Goal, Graph, NodeId};
use super::optics::{OpticsTable, Rays, by_heading};
use super::position::Position;

/// Light that enters a node on its way to the goal.
#[derive(Clone, Copy)]
pub struct Link {
    pub node: NodeId,
    pub heading: u8,
    pub hues: u8,
    /// The link that it goes on to, or [`Link::ARRIVED`].
    pub next: u32,
    /// Whether it can also go on to the goal by another link.
    pub forks: bool,
}

impl Link {
    pub const ARRIVED: u32 = u32::MAX;

    pub fn rays(self) -> Rays {
        Rays::from(self.hues) << (self.heading * 4)
    }

    /// The part of this light that would still go on to `next` if its node had these optics.
    pub fn kept_by(self, optics: &OpticsTable, next: Self) -> Rays {
        optics.entering(next.heading.into(), next.hues.into()) & self.rays()
    }

    /// The node that this light has just left.
    pub fn source(self, graph: &Graph) -> NodeId {
        graph.node(self.node).behind[usize::from(self.heading & 3)]
    }
}

/// The links of many backward traces, one after another.
#[derive(Default)]
pub struct BackwardTraces {
    pub links: Vec<Link>,
    /// By node, the rays met once and those met again. All clear between traces.
    seen: Vec<(Rays, Rays)>,
}

impl BackwardTraces {
    /// Appends the backward trace of `goals`, made only of the light that `possible` lets into each node.
    pub fn append(
        &mut self,
        graph: &Graph,
        position: &Position,
        goals: impl IntoIterator<Item = Goal>,
        possible: impl Fn(NodeId) -> Rays,
    ) {
        self.seen.resize(graph.nodes.len(), (0, 0));
        let start = self.links.len();
        for goal in goals {
            self.add(goal.node, goal.rays & possible(goal.node), Link::ARRIVED);
        }
        let mut index = start;
        while let Some(&link) = self.links.get(index) {
            let source = link.source(graph);
            let optics = position.optics[usize::from(source)];
            let rays = optics.entering(link.heading.into(), link.hues.into());
            self.add(source, rays & possible(source), index as u32);
            index += 1;
        }
        for link in &mut self.links[start..] {
            let (once, again) = &mut self.seen[usize::from(link.node)];
            link.forks = *again & link.rays() != 0;
            (*once, *again) = (0, *again & !link.rays());
        }
    }

    fn add(&mut self, node: NodeId, rays: Rays, next: u32) {
        let (once, again) = &mut self.seen[usize::from(node)];
        let new = rays & !*once;
        *again |= rays & *once;
        *once |= rays;
        for (heading, hues) in by_heading(new) {
            self.links.push(Link {
                node,
                heading: heading as u8,
                hues: hues as u8,
                next,
                forks: false,
            });
        }
    }

    /// The links from `first` up to the goal, each with the one that follows it.
    pub fn way(&self, first: u32) -> impl Iterator<Item = (Link, Link)> {
        let mut link = self.links[first as usize];
        std::iter::from_fn(move || {
            let next = *self.links.get(link.next as usize)?;
            Some((std::mem::replace(&mut link, next), next))
        })
    }
}
