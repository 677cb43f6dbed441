//! A lower bound from the [strands](super::strands) that light has yet to get onto.
//!
//! A change lets light onto one new strand at most. So the strands of the lasers, and one more for
//! each change, must between them pass every goal.
//!
//! If every change does light a new strand, and none of those has a loop, light only moves away
//! from the lasers' strands. So new light on one of these costs a loop, or one change more.

use super::cover::{Cover, FREE, Items, MOST_ITEMS};
use super::position::Position;
use super::reach::Reach;
use super::strands::{StrandId, Strands};
use crate::puzzle::light::{Goal, Graph, NodeId, Pose, PoseList, Rays};
use crate::puzzle::{Heading, Piece};

/// This item of the cover stands for any strand that passes no goal.
const BARE: usize = MOST_ITEMS - 1;
/// This one stands for a bare strand with a loop, or for a change that lights no new strand.
const DETOUR: usize = BARE - 1;

pub struct StrandBound {
    strands: Strands,
    /// Each strand is this item of the cover. Those of the lasers are the free one.
    items: Vec<u8>,
    /// Lists the strands that are not bare.
    numbered: Vec<StrandId>,
    cover: Cover,
    /// A gate that opens, or a piece that both splits and recolours, can bring new light to a
    /// laser's strand at no cost.
    is_return_free: bool,
    /// New light may come to a laser's strand from these items.
    may_return: Items,
}

impl StrandBound {
    pub fn new(graph: &Graph, position: &Position) -> Self {
        let floor = PoseList::of(Piece::Floor, graph.kinds);
        let splits = |pose: &Pose| pose.optics.joined[0].count() == 4;
        Self {
            strands: Strands::new(graph, position),
            items: vec![BARE as u8; 4 * graph.nodes.len()],
            numbered: Vec::new(),
            cover: Cover::default(),
            is_return_free: graph.has_gates()
                || !floor.matching(floor.recolouring, splits).is_empty(),
            may_return: Items::all(),
        }
    }

    pub fn work(&self) -> u64 {
        self.strands.work
    }

    /// Says whether the last budget was so large that the bound rules nothing out.
    pub fn is_loose(&self) -> bool {
        self.cover.is_loose
    }

    /// Says whether `budget` changes may meet the goals. `reach` has the light as it stands.
    pub fn admits(
        &mut self,
        graph: &Graph,
        position: &Position,
        reach: &Reach,
        goals: &[Goal],
        budget: u32,
    ) -> bool {
        self.strands.update(graph, position);
        self.numbered.drain(..).for_each(|strand| self.items[usize::from(strand)] = BARE as u8);
        for (node, rays) in position.sources(graph) {
            self.number(self.strands.at(node, rays.heading()), FREE);
        }
        self.cover.sets.clear();
        let (mut next, mut dark, mut returns) = (FREE + 1, Items::empty(), Items::one(DETOUR));
        for &Goal { node, rays } in goals.iter().rev().filter(|goal| !goal.rays.is_empty()) {
            // Leaving goals out only weakens the bound.
            if next + Heading::ALL.len() > DETOUR || self.cover.sets.len() == MOST_ITEMS {
                break;
            }
            for strand in self.entries(node, rays & graph.node(node).allowed) {
                if self.number(strand, next) {
                    returns.set(Items::one(next), self.strands.has_loop(strand));
                    next += 1;
                }
            }
            dark.set(Items::one(self.cover.sets.len()), !rays.intersects(reach.now(node)));
            self.cover.sets.push(self.items_of(node, rays & graph.node(node).allowed));
        }
        if self.is_return_free {
            returns = Items::one(FREE);
        }
        for index in dark.indices() {
            let set = &mut self.cover.sets[index];
            if set.contains(Items::one(FREE)) {
                *set = (*set - Items::one(FREE)) | returns;
            }
        }
        self.strands.work += 2 * goals.len() as u64 + self.cover.find(budget);
        self.may_return = returns.indices().map(|item| self.cover.partners(item)).collect();
        !self.cover.partners(FREE).is_empty()
    }

    /// Says whether the budget lets any light leave the node by this side.
    pub fn may_leave(&self, node: NodeId, side: Heading) -> bool {
        !self.cover.partners(self.item(self.strands.at(node, side))).is_empty()
    }

    /// Gives those of the `rays` that a change at the node may newly send out by this side.
    pub fn may_feed(&self, node: NodeId, side: Heading, rays: Rays) -> Rays {
        let feeders = match self.item(self.strands.at(node, side)) {
            FREE => self.may_return,
            item => self.cover.partners(item),
        };
        rays.by_heading().filter(|&rays| feeders.intersects(self.items_of(node, rays))).collect()
    }

    /// Gives the strands on which these rays enter the node.
    fn entries(&self, node: NodeId, rays: Rays) -> impl Iterator<Item = StrandId> + use<> {
        let strands = Heading::ALL.map(|heading| self.strands.at(node, heading.reversed()));
        rays.by_heading().map(move |rays| strands[rays.heading() as usize])
    }

    fn items_of(&self, node: NodeId, rays: Rays) -> Items {
        self.entries(node, rays).map(|strand| Items::one(self.item(strand))).collect()
    }

    fn item(&self, strand: StrandId) -> usize {
        match usize::from(self.items[usize::from(strand)]) {
            BARE if self.strands.has_loop(strand) => DETOUR,
            item => item,
        }
    }

    /// Makes the strand this item and returns true, unless it is one already.
    fn number(&mut self, strand: StrandId, item: usize) -> bool {
        let slot = &mut self.items[usize::from(strand)];
        let is_bare = usize::from(*slot) == BARE;
        if is_bare {
            *slot = item as u8;
            self.numbered.push(strand);
        }
        is_bare
    }
}
