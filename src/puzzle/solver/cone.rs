//! Looking backward from a goal: all the light that would reach it as the board stands.

use super::network::{Goal, Network, NodeId};
use super::optics::{Rays, by_heading};
use super::position::Position;
use crate::puzzle::Piece;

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

    /// The node that this light has just left.
    pub fn source(self, network: &Network) -> NodeId {
        network.node(self.node).behind[usize::from(self.heading & 3)]
    }
}

/// The links of many cones, one after another.
#[derive(Default)]
pub struct Cones {
    pub links: Vec<Link>,
    /// By node, the rays met once and those met again. All clear between cones.
    seen: Vec<(Rays, Rays)>,
}

impl Cones {
    /// Appends the cone of `goals`, made only of the light that `possible` lets into each node.
    pub fn grow(
        &mut self,
        network: &Network,
        position: &Position,
        goals: impl IntoIterator<Item = Goal>,
        possible: impl Fn(NodeId) -> Rays,
    ) {
        self.seen.resize(network.nodes.len(), (0, 0));
        let start = self.links.len();
        for goal in goals {
            self.add(goal.node, goal.rays & possible(goal.node), Link::ARRIVED);
        }
        let mut index = start;
        while let Some(&link) = self.links.get(index) {
            let source = link.source(network);
            let optic = position.optics[usize::from(source)];
            let rays = optic.entering(link.heading.into(), link.hues.into());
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

    /// The links from `first` up to the goal, each with whether its node must stay as it is for
    /// the light to take this way.
    pub fn way(&self, network: &Network, first: u32) -> impl Iterator<Item = (Link, bool)> {
        let mut index = first;
        std::iter::from_fn(move || {
            let link = self.links[index as usize];
            let next = self.links.get(link.next as usize)?;
            index = link.next;
            let is_half = matches!(network.node(link.node).piece, Piece::Mirror { half: true, .. });
            Some((link, !(is_half && next.heading == link.heading)))
        })
    }
}
