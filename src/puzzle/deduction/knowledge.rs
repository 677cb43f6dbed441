//! The poses that each cell may still end with.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::placed::Placed;
use crate::puzzle::light::{Graph, NodeId, Poses, START};
use crate::puzzle::{Change, Level, Piece};

/// A node keeps these poses.
pub type Kept = (NodeId, Poses);

/// Says whether nodes that keep only `narrow`, which is in reading order, keep only `wide` too.
pub fn implies(narrow: &[Kept], wide: &[Kept]) -> bool {
    wide.iter().all(|&(id, poses)| {
        let found = narrow.binary_search_by_key(&id, |&(id, _)| id);
        found.is_ok_and(|index| poses.contains(narrow[index].1))
    })
}

#[derive(Clone)]
pub struct Knowledge {
    graph: Arc<Graph>,
    kept: Vec<Poses>,
    /// Holds what each narrowing replaced, oldest first.
    history: Vec<Kept>,
    /// This many nodes cannot keep their start. Those that are floor are also in `placed`.
    changed: u32,
    placed: Placed,
    par: Option<u32>,
}

impl Knowledge {
    pub fn new(level: &Level) -> Self {
        Self::blank(Arc::new(Graph::new(&level.board, level.supply())))
    }

    fn blank(graph: Arc<Graph>) -> Self {
        let kept = graph.nodes.iter().map(|node| node.poses.every()).collect();
        let placed = Placed::new(&graph);
        Self { graph, kept, history: Vec::new(), changed: 0, placed, par: None }
    }

    /// Allows no more changes than `par`, if it is given.
    pub fn within(self, par: Option<u32>) -> Self {
        Self { par, ..self }
    }

    /// Forgets par, and all but these nodes.
    pub fn only(&self, nodes: impl IntoIterator<Item = NodeId>) -> Self {
        let mut knowledge = Self::blank(self.graph.clone());
        nodes.into_iter().for_each(|id| knowledge.narrow(id, self.kept(id)));
        knowledge
    }

    pub fn graph(&self) -> &Arc<Graph> {
        &self.graph
    }

    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// Counts the pieces of the stock and the tray that no cell is known to take.
    pub fn spare_pieces(&self) -> u32 {
        self.graph.supply.total().saturating_sub(self.placed.cells.len() as u32)
    }

    pub fn kept(&self, id: NodeId) -> Poses {
        self.kept[usize::from(id)]
    }

    /// Gives the kept poses that the supply and par still allow.
    #[inline(always)]
    pub fn options(&self, id: NodeId) -> Poses {
        let is_spent = self.par.is_some_and(|par| self.changed >= par);
        if is_spent && self.kept(id).contains(START) { START } else { self.supplied(id) }
    }

    /// Gives the kept poses for which a piece is left.
    #[inline(always)]
    pub fn supplied(&self, id: NodeId) -> Poses {
        let kept = self.kept(id);
        if kept != START && self.is_floor(id) { self.placed.left_of(kept) } else { kept }
    }

    /// Gives each kind that floor which may stay empty could still take, with its poses there.
    pub fn spare_kinds(&self) -> Vec<(Piece, Poses)> {
        let kinds = self.graph.supply.kinds().map(|(piece, _)| piece).zip(&self.placed.kinds);
        let kinds = kinds.map(|(piece, &(poses, _))| (piece, poses));
        kinds.filter(|&(_, poses)| self.placed.left_of(START | poses) != START).collect()
    }

    /// Gives the floor cells that cannot stay empty.
    pub fn filled_cells(&self) -> impl Iterator<Item = NodeId> {
        self.graph.ids().filter(|&id| !self.kept(id).contains(START) && self.is_floor(id))
    }

    /// Says whether the node has more than one option.
    pub fn is_open(&self, id: NodeId) -> bool {
        !self.options(id).is_single()
    }

    pub fn is_narrowed(&self, id: NodeId) -> bool {
        self.kept(id) != self.graph.node(id).poses.every()
    }

    /// Says whether a change to the node takes a piece from the supply.
    pub fn is_floor(&self, id: NodeId) -> bool {
        self.graph.node(id).is_floor
    }

    pub fn may_stay_empty(&self, id: NodeId) -> bool {
        self.is_floor(id) && self.kept(id).contains(START)
    }

    /// Finds the node and the pose of a change, if the node keeps it.
    pub fn pose_of(&self, change: Change) -> Option<Kept> {
        let id = self.graph.id_at(change.at)?;
        let pose = self.graph.node(id).poses.matching(self.kept(id), |it| it.piece == change.piece);
        (!pose.is_empty()).then_some((id, pose))
    }

    /// `set` must hold some of the node's options, and nothing that it does not keep.
    #[inline(always)]
    pub fn narrow(&mut self, id: NodeId, set: Poses) {
        if set != self.kept(id) {
            self.history.push((id, self.kept(id)));
            self.replace(id, set);
        }
    }

    pub fn narrow_all(&mut self, nodes: &[Kept]) {
        nodes.iter().for_each(|&(id, set)| self.narrow(id, set));
    }

    /// Gives the present moment, to go back to.
    pub fn mark(&self) -> usize {
        self.history.len()
    }

    #[inline(always)]
    pub fn undo_to(&mut self, mark: usize) {
        while self.history.len() > mark
            && let Some((id, set)) = self.history.pop()
        {
            self.replace(id, set);
        }
    }

    /// Gives the nodes narrowed since the mark, in reading order.
    pub fn narrowed_since(&self, mark: usize) -> Vec<Kept> {
        let mut nodes: Vec<Kept> =
            self.history[mark..].iter().map(|&(id, _)| (id, self.kept(id))).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// Gives each narrowed node once, the latest first.
    pub fn narrowed_nodes(&self) -> Vec<NodeId> {
        let mut listed = FixedBitSet::with_capacity(self.kept.len());
        self.history.iter().rev().map(|&(id, _)| id).filter(|&id| !listed.put(id.into())).collect()
    }

    /// Gives the cells that keep one pose, other than their start.
    pub fn settled_changes(&self) -> Vec<Change> {
        let is_settled = |&id: &NodeId| self.kept(id) != START && self.kept(id).is_single();
        let change = |id| {
            let node = self.graph.node(id);
            node.poses
                .among(self.kept(id))
                .map(|(_, pose)| Change { at: node.at, piece: pose.piece })
        };
        self.graph.ids().filter(is_settled).flat_map(change).collect()
    }

    #[inline(always)]
    fn replace(&mut self, id: NodeId, set: Poses) {
        let old = std::mem::replace(&mut self.kept[usize::from(id)], set);
        let (had_start, has_start) = (old.contains(START), set.contains(START));
        self.changed = self.changed + u32::from(had_start) - u32::from(has_start);
        if !(had_start && has_start) && self.is_floor(id) {
            self.placed.replace(old, set);
        }
    }
}
