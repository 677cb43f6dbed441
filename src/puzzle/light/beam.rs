//! A straight stretch of light between two nodes.

use std::iter::successors;

use fixedbitset::FixedBitSet;

use super::graph::{EDGE, Graph, NodeId};
use super::sets::Rays;
use crate::puzzle::{Board, Heading, Pos, Ray};

/// Either end may be the board's edge. All its rays have one heading.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub from: NodeId,
    pub to: NodeId,
    pub rays: Rays,
    /// It was found from the beam with this index: its cause in a flood, and its effect in a walk.
    pub(super) parent: u32,
}

/// The first beams of a flood or a walk are found from no other.
pub const NO_PARENT: u32 = u32::MAX;

impl Beam {
    pub fn with(self, rays: Rays) -> Self {
        Self { rays, ..self }
    }

    /// Gives the index of the beam that it was found from.
    pub fn parent(self) -> Option<usize> {
        (self.parent != NO_PARENT).then_some(self.parent as usize)
    }

    /// Gives the cell that it first enters, and the side by which it does.
    pub fn first_side(self, board: &Board, graph: &Graph) -> (Pos, Heading) {
        let first = self.rays_along(board, graph).last().map_or(graph.node(self.to).at, |it| it.at);
        (first, self.rays.heading().reversed())
    }

    /// Gives the side of a cell by which it enters its node, or leaves the board.
    pub fn last_side(self, board: &Board, graph: &Graph) -> (Pos, Heading) {
        if self.to != EDGE {
            return (graph.node(self.to).at, self.rays.heading().reversed());
        }
        let last = self.rays_along(board, graph).last().map(|it| it.at);
        (last.unwrap_or(board.exit(graph.node(self.from).at)), self.rays.heading())
    }

    /// Gives the light that enters each cell on its way, the floor between its nodes included.
    pub fn rays_along(self, board: &Board, graph: &Graph) -> impl Iterator<Item = Ray> + use<> {
        let heading = self.rays.heading();
        let line = |first, heading| successors(first, move |&at| board.step(at, heading));
        let start = (self.from != EDGE).then(|| board.exit(graph.node(self.from).at));
        let cells: Vec<Pos> = if self.to == EDGE {
            line(start, heading).skip(1).collect()
        } else {
            let backward = line(Some(graph.node(self.to).at), heading.reversed());
            backward.take_while(|&at| Some(at) != start).collect()
        };
        let hues = self.rays.hues();
        cells.into_iter().flat_map(move |at| hues.iter().map(move |hue| Ray { at, heading, hue }))
    }
}

/// Gives the beam at `index`, then its parent, and so on.
pub fn lineage(beams: &[Beam], index: usize) -> impl Iterator<Item = Beam> + Clone {
    successors(beams.get(index), |beam| beams.get(beam.parent as usize)).copied()
}

/// Gives the index of each beam from which no other was found, if its lineage has one that
/// `is_marked`. A beam without rays counts as not there.
pub fn ends_beyond(beams: &[Beam], is_marked: impl Fn(&Beam) -> bool) -> Vec<usize> {
    let mut marked = FixedBitSet::with_capacity(beams.len());
    let mut parents = marked.clone();
    for (index, beam) in beams.iter().enumerate().filter(|(_, it)| !it.rays.is_empty()) {
        marked.set(index, is_marked(beam) || marked.contains(beam.parent as usize));
        parents.extend(beam.parent());
    }
    marked.difference(&parents).collect()
}
