//! A step in terms of the graph's nodes, as the techniques make it.

use std::collections::BTreeSet;

use super::knowledge::{Kept, Knowledge, settings_in};
use super::light::Hop;
use super::step::{Narrowing, Premises, Step, Technique};
use crate::puzzle::solver::graph::{EDGE, Graph, NodeId};
use crate::puzzle::solver::optics::bits;
use crate::puzzle::{Board, Change, Heading, Hue, Piece, Pos, Ray};

#[derive(Clone, Default)]
pub struct Finding {
    /// In reading order. Empty for a contradiction.
    pub conclusion: Vec<Kept>,
    pub assumption: Option<Kept>,
    pub needed_piece: Option<Piece>,
    pub targets: BTreeSet<NodeId>,
    pub possible_light: Vec<Hop>,
    pub failed_light: Vec<Hop>,
}

/// A finding, with all that it relies on.
#[derive(Clone)]
pub struct Proof {
    pub technique: Technique,
    pub finding: Finding,
    pub sensors: BTreeSet<NodeId>,
    pub cells: BTreeSet<NodeId>,
    pub at_par: bool,
    /// Empty except in a what-if.
    pub chain: Vec<Proof>,
}

impl Finding {
    /// That the node does not have this setting, which is one of several options.
    pub fn ruling_out((id, setting): Kept, knowledge: &Knowledge) -> Self {
        Self {
            conclusion: vec![(id, knowledge.options(id) & !setting)],
            assumption: Some((id, setting)),
            ..Self::default()
        }
    }

    pub fn is_contradiction(&self) -> bool {
        self.conclusion.is_empty()
    }

    /// Whether this concludes all that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        let is_covered = |&(id, set): &Kept| {
            let found = self.conclusion.binary_search_by_key(&id, |&(id, _)| id);
            found.is_ok_and(|index| self.conclusion[index].1 & !set == 0)
        };
        self.is_contradiction() == other.is_contradiction()
            && self.needed_piece == other.needed_piece
            && other.conclusion.iter().all(is_covered)
    }
}

impl Proof {
    pub fn has_few_clues(&self) -> bool {
        self.clue_count() <= 3
    }

    fn clue_count(&self) -> usize {
        self.finding.targets.len() + self.sensors.len()
    }

    /// Of two proofs by one technique, the smaller is the easier to follow.
    pub fn size(&self) -> impl Ord + use<> {
        let light = self.finding.possible_light.len() + self.finding.failed_light.len();
        (self.clue_count(), self.chain.len(), self.cells.len(), light)
    }

    pub fn to_step(&self, board: &Board, graph: &Graph) -> Step {
        let at = |&id: &NodeId| graph.node(id).at;
        let narrowing = |&(id, set): &Kept| Narrowing {
            at: at(&id),
            keeps: settings_in(graph.node(id), set).map(|(_, setting)| setting.piece).collect(),
        };
        let rays = |hops: &[Hop]| -> BTreeSet<Ray> {
            hops.iter().flat_map(|&hop| rays_along(hop, board, graph)).collect()
        };
        let possible = rays(&self.finding.possible_light);
        Step {
            technique: self.technique,
            premises: Premises {
                clues: self.finding.targets.union(&self.sensors).map(at).collect(),
                cells: self.cells.iter().map(at).collect(),
                at_par: self.at_par,
            },
            conclusion: self.finding.conclusion.iter().map(narrowing).collect(),
            failed_light: rays(&self.finding.failed_light).difference(&possible).copied().collect(),
            possible_light: possible.into_iter().collect(),
            assumption: self
                .finding
                .assumption
                .as_ref()
                .map(narrowing)
                .map(|Narrowing { at, keeps }| Change { at, piece: keeps[0] }),
            needed_piece: self.finding.needed_piece,
            chain: self.chain.iter().map(|link| link.to_step(board, graph)).collect(),
        }
    }
}

/// The light that enters each cell of the hop, the floor between its nodes included.
fn rays_along(hop: Hop, board: &Board, graph: &Graph) -> Vec<Ray> {
    let heading = Heading::ALL[hop.heading];
    let line = |first, heading| std::iter::successors(first, move |&at| board.step(at, heading));
    let start = (hop.from != EDGE).then(|| board.exit(graph.node(hop.from).at));
    let cells: Vec<Pos> = if hop.to == EDGE {
        line(start, heading).skip(1).collect()
    } else {
        let backward = line(Some(graph.node(hop.to).at), heading.reversed());
        backward.take_while(|&at| Some(at) != start).collect()
    };
    let rays = |at| bits(hop.hues).map(move |hue| Ray { at, heading, hue: Hue::ALL[hue] });
    cells.into_iter().flat_map(rays).collect()
}
