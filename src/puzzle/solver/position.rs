//! The search's place in its tree: the changes made, and those ruled out, all of which can be undone.

use super::network::{Choice, Network, NodeId};
use super::optics::{Optic, bits};

pub struct Position {
    /// By node, how it acts now.
    pub optics: Vec<&'static Optic>,
    /// By node, a bit for each setting that may still be chosen.
    open: Vec<u8>,
    /// What `open` held before each loss.
    trail: Vec<(NodeId, u8)>,
    pub chosen: Vec<Choice>,
    /// The mirrors left in the stock. Below zero, placed mirrors have yet to be taken back.
    pub spare: i32,
}

/// A position to go back to.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    chosen: usize,
}

impl Position {
    pub fn new(network: &Network) -> Self {
        let open = network.nodes.iter().map(|node| match node.settings {
            [None, _] => 0,
            [_, None] => 1,
            _ => 3,
        });
        Self {
            optics: network.nodes.iter().map(|node| node.optic).collect(),
            open: open.collect(),
            trail: Vec::new(),
            chosen: Vec::new(),
            spare: network.spare,
        }
    }

    pub fn is_open(&self, choice: Choice) -> bool {
        self.open[usize::from(choice.node())] >> choice.setting() & 1 != 0
    }

    pub fn can_change(&self, node: NodeId) -> bool {
        self.open[usize::from(node)] != 0
    }

    pub fn choices(&self, node: NodeId) -> impl Iterator<Item = Choice> + use<> {
        bits(self.open[usize::from(node)]).map(move |setting| Choice::new(node, setting))
    }

    /// Whether a mirror can be placed within `budget` changes, taking others back if need be.
    pub fn can_place(&self, network: &Network, budget: u32) -> bool {
        let returnable = network.take_backs.iter().filter(|&&choice| self.is_open(choice)).count();
        let missing = (1 - self.spare).max(0) as u32;
        missing <= returnable as u32 && missing < budget
    }

    pub fn choose(&mut self, network: &Network, choice: Choice) {
        let setting = network.setting(choice);
        self.optics[usize::from(choice.node())] = setting.optic;
        self.spare -= i32::from(setting.takes);
        self.chosen.push(choice);
        self.freeze(choice.node());
    }

    pub fn freeze(&mut self, node: NodeId) {
        self.keep_open(node, 0);
    }

    pub fn rule_out(&mut self, choice: Choice) {
        self.keep_open(choice.node(), !(1 << choice.setting()));
    }

    fn keep_open(&mut self, node: NodeId, settings: u8) {
        let open = &mut self.open[usize::from(node)];
        if *open & !settings != 0 {
            self.trail.push((node, *open));
            *open &= settings;
        }
    }

    pub fn mark(&self) -> Mark {
        Mark { trail: self.trail.len(), chosen: self.chosen.len() }
    }

    pub fn undo_to(&mut self, network: &Network, mark: Mark) {
        for (node, open) in self.trail.drain(mark.trail..).rev() {
            self.open[usize::from(node)] = open;
        }
        for choice in self.chosen.drain(mark.chosen..) {
            self.optics[usize::from(choice.node())] = network.node(choice.node()).optic;
            self.spare += i32::from(network.setting(choice).takes);
        }
    }
}
