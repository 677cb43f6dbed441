//! The search's place in its tree: the changes made, and those ruled out, all of which can be undone.

use super::graph::{Choice, Graph, NodeId};
use super::optics::{Kinds, OpticsTable, Rays, bits};
use crate::puzzle::Supply;

/// A bit for each of a node's other settings, so it may have up to 31.
type SettingSet = u32;

pub struct Position {
    /// By node, how it acts now, with every gate open.
    pub optics: Vec<&'static OpticsTable>,
    /// By node, a bit for each setting that may still be chosen.
    open: Vec<SettingSet>,
    /// What `open` held before each time that it was narrowed.
    trail: Vec<(NodeId, SettingSet)>,
    pub chosen: Vec<Choice>,
    /// By kind, the pieces left to place. The refuter ignores them, and may take one below zero.
    spare: [i32; Supply::KINDS.len()],
    /// The kinds of which some are left.
    pub spare_kinds: Kinds,
}

/// A position to go back to.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    chosen: usize,
}

impl Position {
    pub fn new(graph: &Graph) -> Self {
        let open = graph.nodes.iter().map(|node| (1 << node.settings.others.len()) - 1);
        Self {
            optics: graph.nodes.iter().map(|node| &node.settings.start.optics).collect(),
            open: open.collect(),
            trail: Vec::new(),
            chosen: Vec::new(),
            spare: graph.supply.counts().map(i32::from),
            spare_kinds: graph.kinds,
        }
    }

    pub fn is_open(&self, choice: Choice) -> bool {
        self.open[usize::from(choice.node)] >> choice.setting & 1 != 0
    }

    /// Whether the piece that the change would place, if any, is left.
    pub fn can_afford(&self, graph: &Graph, choice: Choice) -> bool {
        graph.setting(choice).takes.is_none_or(|kind| self.spare[kind] > 0)
    }

    pub fn can_change(&self, node: NodeId) -> bool {
        self.open[usize::from(node)] != 0
    }

    pub fn choices(&self, node: NodeId) -> impl Iterator<Item = Choice> + use<> {
        bits(self.open[usize::from(node)])
            .map(move |setting| Choice { node, setting: setting as u16 })
    }

    /// Each laser with the light that leaves it.
    pub fn sources(&self, graph: &Graph) -> impl Iterator<Item = (NodeId, Rays)> {
        graph.lasers.iter().map(|&id| (id, self.optics[usize::from(id)].emits))
    }

    pub fn choose(&mut self, graph: &Graph, choice: Choice) {
        let setting = graph.setting(choice);
        self.optics[usize::from(choice.node)] = &setting.optics;
        self.add_spare(setting.takes, -1);
        self.chosen.push(choice);
        self.freeze(choice.node);
    }

    pub fn freeze(&mut self, node: NodeId) {
        self.keep_open(node, 0);
    }

    pub fn rule_out(&mut self, choice: Choice) {
        self.keep_open(choice.node, !(1 << choice.setting));
    }

    fn keep_open(&mut self, node: NodeId, settings: SettingSet) {
        let open = &mut self.open[usize::from(node)];
        if *open & !settings != 0 {
            self.trail.push((node, *open));
            *open &= settings;
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), chosen: self.chosen.len() }
    }

    pub fn undo_to(&mut self, graph: &Graph, mark: Mark) {
        for (node, open) in self.trail.drain(mark.trail..).rev() {
            self.open[usize::from(node)] = open;
        }
        while self.chosen.len() > mark.chosen
            && let Some(choice) = self.chosen.pop()
        {
            self.optics[usize::from(choice.node)] = &graph.node(choice.node).settings.start.optics;
            self.add_spare(graph.setting(choice).takes, 1);
        }
    }

    fn add_spare(&mut self, kind: Option<usize>, count: i32) {
        if let Some(kind) = kind {
            self.spare[kind] += count;
            self.spare_kinds &= !(1 << kind);
            self.spare_kinds |= Kinds::from(self.spare[kind] > 0) << kind;
        }
    }
}
