//! Divides the board into the strands that light cannot leave without a change.
//!
//! A *strand* is a line that light could follow as the board stands, either way, in any colour and
//! with every gate open. Lines that meet in a piece which splits light are one strand.

use super::position::Position;
use crate::puzzle::Heading;
use crate::puzzle::light::{Choice, EDGE, Graph, NodeId, Sides};

/// A strand is known by the number of one side of a node on it, which is less than four times the
/// count of nodes.
pub type StrandId = u16;

pub struct Strands {
    /// Each side of each node is on this strand.
    ids: Vec<[StrandId; 4]>,
    /// Says for each strand whether light on it might come back to where it was.
    has_loop: Vec<bool>,
    /// The strands are those of the position with these changes.
    chosen: Vec<Choice>,
    /// These sides of each node have been followed in this update.
    followed: Vec<Sides>,
    waiting: Vec<(NodeId, Heading)>,
    pub work: u64,
}

impl Strands {
    pub fn new(graph: &Graph, position: &Position) -> Self {
        let count = graph.nodes.len();
        let mut strands = Self {
            ids: vec![[0; 4]; count],
            has_loop: vec![false; 4 * count],
            chosen: position.chosen.clone(),
            followed: vec![Sides::empty(); count],
            waiting: Vec::new(),
            work: 0,
        };
        graph.ids().for_each(|node| strands.follow_from(graph, position, node));
        strands
    }

    pub fn at(&self, node: NodeId, side: Heading) -> StrandId {
        self.ids[usize::from(node)][side as usize]
    }

    pub fn has_loop(&self, strand: StrandId) -> bool {
        self.has_loop[usize::from(strand)]
    }

    /// Moves on to another position. Only the strands through the cells that differ are followed.
    pub fn update(&mut self, graph: &Graph, position: &Position) {
        self.followed.fill(Sides::empty());
        let (mut old, new) = (std::mem::take(&mut self.chosen), &position.chosen);
        let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        for choice in old[same..].iter().chain(&new[same..]) {
            self.follow_from(graph, position, choice.node);
        }
        old.clone_from(new);
        self.chosen = old;
    }

    fn follow_from(&mut self, graph: &Graph, position: &Position, node: NodeId) {
        for side in Heading::ALL {
            if !self.is_followed(node, side) {
                self.waiting.push((node, side));
                let strand = 4 * node + side as StrandId;
                self.has_loop[usize::from(strand)] = self.follow(graph, position, strand);
            }
        }
    }

    /// Puts all that is joined to the waiting side on this strand. Returns whether it has a loop.
    fn follow(&mut self, graph: &Graph, position: &Position, strand: StrandId) -> bool {
        let mut has_loop = false;
        while let Some((id, side)) = self.waiting.pop() {
            if self.is_followed(id, side) {
                has_loop = true;
                continue;
            }
            let (index, node) = (usize::from(id), graph.node(id));
            let sides = position.optics[index].joined[side as usize];
            self.followed[index] |= sides;
            self.work += 1;
            for side in sides.indices().map(|side| Heading::ALL[side % 4]) {
                self.ids[index][side as usize] = strand;
                let back = side.reversed();
                let (to, from) = (node.ahead[side as usize], node.behind[back as usize]);
                if to != EDGE && !self.is_followed(to, back) {
                    self.waiting.push((to, back));
                }
                // By a portal, light comes in from one node and goes out to another.
                has_loop |= from != to;
                if from != to && from != EDGE {
                    self.waiting.push((from, back));
                }
            }
        }
        has_loop
    }

    fn is_followed(&self, node: NodeId, side: Heading) -> bool {
        self.followed[usize::from(node)].contains(Sides::one(side as usize))
    }
}
