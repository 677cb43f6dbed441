//! The settings that each cell may still end with.

use std::sync::Arc;

use super::placed::Placed;
use crate::puzzle::solver::graph::{Graph, Node, NodeId};
use crate::puzzle::solver::optics::{Setting, bits};
use crate::puzzle::{Change, Level, Piece};

/// A set of one node's settings, as bits in the order of `Settings::all`.
pub type SettingSet = u32;

/// The setting that a node starts with.
pub const START: SettingSet = 1;

/// A node and the settings that it keeps.
pub type Kept = (NodeId, SettingSet);

/// Each setting in the set, with the set that holds it alone.
pub fn settings_in(
    node: &Node,
    set: SettingSet,
) -> impl Iterator<Item = (SettingSet, &'static Setting)> + use<> {
    let all = node.settings;
    bits(set).map(move |bit| (1 << bit, if bit == 0 { &all.start } else { &all.others[bit - 1] }))
}

#[derive(Clone)]
pub struct Knowledge {
    graph: Arc<Graph>,
    kept: Vec<SettingSet>,
    /// What each narrowing replaced, oldest first.
    history: Vec<Kept>,
    /// How many nodes cannot keep their start, and those of them that are floor.
    changed: u32,
    placed: Placed,
    par: Option<u32>,
}

impl Knowledge {
    pub fn new(level: &Level) -> Self {
        Self::blank(Arc::new(Graph::new(level)))
    }

    fn blank(graph: Arc<Graph>) -> Self {
        let kept = graph.nodes.iter().map(all_settings).collect();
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

    /// How many pieces of the stock and the tray no cell is known to take.
    pub fn spare_pieces(&self) -> u32 {
        self.graph.supply.total().saturating_sub(self.placed.count() as u32)
    }

    pub fn kept(&self, id: NodeId) -> SettingSet {
        self.kept[usize::from(id)]
    }

    /// The kept settings that the supply and par still allow.
    #[inline(always)]
    pub fn options(&self, id: NodeId) -> SettingSet {
        let is_spent = self.par.is_some_and(|par| self.changed >= par);
        if is_spent && self.kept(id) & START != 0 { START } else { self.supplied(id) }
    }

    /// The kept settings for which a piece is left.
    #[inline(always)]
    pub fn supplied(&self, id: NodeId) -> SettingSet {
        let kept = self.kept(id);
        if kept > START && self.is_floor(id) { self.placed.left_of(kept) } else { kept }
    }

    /// Each kind that floor which may stay empty could still take, with its settings there.
    pub fn spare_kinds(&self) -> Vec<(Piece, SettingSet)> {
        let kinds = self.graph.supply.kinds().map(|(piece, _)| piece).zip(self.placed.kinds());
        kinds.filter(|&(_, settings)| self.placed.left_of(START | settings) != START).collect()
    }

    /// The floor cells that cannot stay empty.
    pub fn filled_cells(&self) -> impl Iterator<Item = NodeId> {
        self.graph.ids().filter(|&id| self.kept(id) & START == 0 && self.is_floor(id))
    }

    /// Whether the node has more than one option.
    pub fn is_open(&self, id: NodeId) -> bool {
        !self.options(id).is_power_of_two()
    }

    pub fn is_narrowed(&self, id: NodeId) -> bool {
        self.kept(id) != all_settings(self.graph.node(id))
    }

    /// Whether a change to the node takes a piece from the supply.
    pub fn is_floor(&self, id: NodeId) -> bool {
        matches!(self.graph.node(id).piece, Piece::Floor)
    }

    /// `set` must hold some of the node's options, and nothing that it does not keep.
    #[inline(always)]
    pub fn narrow(&mut self, id: NodeId, set: SettingSet) {
        if set != self.kept(id) {
            self.history.push((id, self.kept(id)));
            self.replace(id, set);
        }
    }

    pub fn narrow_all(&mut self, nodes: &[Kept]) {
        nodes.iter().for_each(|&(id, set)| self.narrow(id, set));
    }

    /// The present moment, to go back to.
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

    /// In reading order.
    pub fn narrowed_since(&self, mark: usize) -> Vec<Kept> {
        let mut nodes: Vec<Kept> =
            self.history[mark..].iter().map(|&(id, _)| (id, self.kept(id))).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    /// Each narrowed node once, the latest first.
    pub fn narrowed_nodes(&self) -> Vec<NodeId> {
        let mut is_listed = vec![false; self.kept.len()];
        let latest_first = self.history.iter().rev().map(|&(id, _)| id);
        latest_first
            .filter(|&id| !std::mem::replace(&mut is_listed[usize::from(id)], true))
            .collect()
    }

    /// The cells that keep one setting, other than their start.
    pub fn settled_changes(&self) -> Vec<Change> {
        let is_settled = |&id: &NodeId| self.kept(id) != START && self.kept(id).is_power_of_two();
        let change = |id| {
            let node = self.graph.node(id);
            let settings = settings_in(node, self.kept(id));
            settings.map(|(_, setting)| Change { at: node.at, piece: setting.piece })
        };
        self.graph.ids().filter(is_settled).flat_map(change).collect()
    }

    #[inline(always)]
    fn replace(&mut self, id: NodeId, set: SettingSet) {
        let old = std::mem::replace(&mut self.kept[usize::from(id)], set);
        let (had_start, has_start) = (old & START, set & START);
        self.changed = self.changed + had_start - has_start;
        if had_start & has_start == 0 && self.is_floor(id) {
            self.placed.replace((had_start == 0).then_some(old), (has_start == 0).then_some(set));
        }
    }
}

fn all_settings(node: &Node) -> SettingSet {
    SettingSet::MAX >> (31 - node.settings.others.len())
}
