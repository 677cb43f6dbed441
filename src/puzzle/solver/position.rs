//! The search's place in its tree: the changes made, and those ruled out, all of which can be undone.

use super::graph::{Choice, Graph, NodeId};
use super::optics::{OpticsTable, Rays, bits};

/// A bit for each of a node's other settings, so it may have up to 31.
type SettingSet = u32;

pub struct Position {
    /// By node, how it acts now.
    pub optics: Vec<&'static OpticsTable>,
    /// By node, a bit for each setting that may still be chosen.
    open: Vec<SettingSet>,
    /// What `open` held before each time that it was narrowed.
    trail: Vec<(NodeId, SettingSet)>,
    pub chosen: Vec<Choice>,
    /// The mirrors left in the stock. The refuter ignores the stock, and may take this below zero.
    pub spare: i32,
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
            spare: graph.stock.into(),
        }
    }

    pub fn is_open(&self, choice: Choice) -> bool {
        self.open[usize::from(choice.node)] >> choice.setting & 1 != 0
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
        self.spare -= i32::from(graph.uses_stock(choice));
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
        for choice in self.chosen.drain(mark.chosen..) {
            self.optics[usize::from(choice.node)] = &graph.node(choice.node).settings.start.optics;
            self.spare += i32::from(graph.uses_stock(choice));
        }
    }
}
