//! A straight stretch of light between two nodes.

use std::iter::successors;

use super::graph::{EDGE, Graph, NodeId};
use super::sets::Rays;
use crate::puzzle::{Board, Pos, Ray};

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
