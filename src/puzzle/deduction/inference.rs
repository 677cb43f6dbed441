//! A step in terms of the graph's nodes, as the techniques make it.

use std::collections::BTreeSet;

use super::knowledge::{Kept, Knowledge, implies};
use super::step::{Narrowing, Premises, Step, Technique};
use crate::puzzle::light::{Beam, Graph, NodeId};
use crate::puzzle::{Board, Change, Piece, Ray};

#[derive(Clone, Default)]
pub struct Inference {
    /// The narrowed nodes are in reading order. A contradiction has none.
    pub conclusion: Vec<Kept>,
    pub assumption: Option<Kept>,
    pub needed_piece: Option<Piece>,
    pub targets: BTreeSet<NodeId>,
    pub possible_light: Vec<Beam>,
    pub failed_light: Vec<Beam>,
}

/// A proof is an inference, with all that it relies on.
#[derive(Clone)]
pub struct Proof {
    pub technique: Technique,
    pub inference: Inference,
    pub sensors: BTreeSet<NodeId>,
    pub cells: BTreeSet<NodeId>,
    pub at_par: bool,
    /// Only a what-if has a chain of further proofs.
    pub chain: Vec<Proof>,
}

impl Inference {
    /// Infers that the node does not have this pose, which is one of several options.
    pub fn ruling_out((id, pose): Kept, knowledge: &Knowledge) -> Self {
        Self {
            conclusion: vec![(id, knowledge.options(id) - pose)],
            assumption: Some((id, pose)),
            ..Self::default()
        }
    }

    pub fn is_contradiction(&self) -> bool {
        self.conclusion.is_empty()
    }

    /// Says whether this concludes all that `other` does.
    pub fn covers(&self, other: &Self) -> bool {
        self.is_contradiction() == other.is_contradiction()
            && self.needed_piece == other.needed_piece
            && implies(&self.conclusion, &other.conclusion)
    }
}

impl Proof {
    pub fn has_few_clues(&self) -> bool {
        self.clue_count() <= 3
    }

    fn clue_count(&self) -> usize {
        self.inference.targets.len() + self.sensors.len()
    }

    /// Of two proofs by one technique, the smaller is the easier to follow.
    pub fn size(&self) -> impl Ord + use<> {
        let light = self.inference.possible_light.len() + self.inference.failed_light.len();
        (self.clue_count(), self.chain.len(), self.cells.len(), light)
    }

    pub fn to_step(&self, board: &Board, graph: &Graph) -> Step {
        let at = |&id: &NodeId| graph.node(id).at;
        let narrowing = |&(id, set): &Kept| Narrowing {
            at: at(&id),
            keeps: graph.node(id).poses.among(set).map(|(_, pose)| pose.piece).collect(),
        };
        let rays = |beams: &[Beam]| -> BTreeSet<Ray> {
            beams.iter().flat_map(|beam| beam.rays_along(board, graph)).collect()
        };
        let possible = rays(&self.inference.possible_light);
        let assumed = self.inference.assumption.as_ref().map(narrowing);
        Step {
            technique: self.technique,
            premises: Premises {
                clues: self.inference.targets.union(&self.sensors).map(at).collect(),
                cells: self.cells.iter().map(at).collect(),
                at_par: self.at_par,
            },
            conclusion: self.inference.conclusion.iter().map(narrowing).collect(),
            failed_light: rays(&self.inference.failed_light)
                .difference(&possible)
                .copied()
                .collect(),
            possible_light: possible.into_iter().collect(),
            assumption: assumed.map(|Narrowing { at, keeps }| Change { at, piece: keeps[0] }),
            needed_piece: self.inference.needed_piece,
            chain: self.chain.iter().map(|link| link.to_step(board, graph)).collect(),
        }
    }
}
