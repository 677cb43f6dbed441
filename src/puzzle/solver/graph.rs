//! A board compiled for the search: the cells that matter, linked along their rows and columns.

use super::optics::{ALL_RAYS, Rays, Setting, Settings, rays_of};
use crate::puzzle::{Change, Heading, Level, Piece, Pos};

/// A node's number.
pub type NodeId = u16;

/// The node that stands for everything beyond the board. It acts as a wall.
pub const EDGE: NodeId = 0;

/// A cell that is not floor, or floor that may get a mirror.
#[derive(Clone, Copy)]
pub struct Node {
    /// By heading, the node that light leaving this one enters next.
    pub ahead: [NodeId; 4],
    /// By heading, the node that light entering this one has left.
    pub behind: [NodeId; 4],
    /// The light that may enter: all but what is sure to end on a sensor.
    pub allowed: Rays,
    pub at: Pos,
    pub piece: Piece,
    pub settings: &'static Settings,
}

/// One change: a node, and the index of one of its other settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub node: NodeId,
    pub setting: u16,
}

/// Met when any one of these rays enters the node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub node: NodeId,
    pub rays: Rays,
}

#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub lasers: Vec<NodeId>,
    pub sensors: Vec<NodeId>,
    /// What the targets need: a mixed target is two goals.
    pub goals: Vec<Goal>,
    pub stock: u8,
    /// No solution has more changes than this.
    pub most_changes: u32,
    /// No node has more other settings than this.
    pub most_settings: usize,
}

impl Graph {
    pub fn new(level: &Level) -> Self {
        let board = &level.board;
        let mut graph = Self {
            nodes: vec![Node::new(Pos::default(), Piece::Wall)],
            lasers: Vec::new(),
            sensors: Vec::new(),
            goals: Vec::new(),
            stock: level.stock,
            most_changes: level.stock.into(),
            most_settings: 0,
        };
        let mut ids = vec![EDGE; board.area()];
        for (at, piece) in board.cells() {
            if piece != Piece::Floor || level.stock > 0 {
                ids[board.index_of(at)] = graph.add(Node::new(at, piece));
            }
        }
        for id in 1..graph.nodes.len() {
            let exit = board.exit(graph.nodes[id].at);
            for heading in Heading::ALL {
                let line =
                    std::iter::successors(board.step(exit, heading), |&at| board.step(at, heading));
                if let Some(next) = line.map(|at| ids[board.index_of(at)]).find(|&id| id != EDGE) {
                    graph.nodes[id].ahead[heading as usize] = next;
                    graph.nodes[usize::from(next)].behind[heading as usize] = id as NodeId;
                }
            }
        }
        graph
    }

    fn add(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len() as NodeId;
        match node.piece {
            Piece::Sensor => self.sensors.push(id),
            Piece::Target(needs) if needs.is_empty() => {
                self.goals.push(Goal { node: id, rays: ALL_RAYS });
            }
            Piece::Target(needs) => {
                self.goals.extend(needs.iter().map(|hue| Goal { node: id, rays: rays_of(hue) }));
            }
            _ if node.is_laser() => self.lasers.push(id),
            _ => {}
        }
        self.most_changes += u32::from(node.piece.turned().is_some());
        self.most_settings = self.most_settings.max(node.settings.others.len());
        self.nodes.push(node);
        id
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id)]
    }

    /// Every node but [`EDGE`], in reading order.
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        1..self.nodes.len() as NodeId
    }

    pub fn setting(&self, choice: Choice) -> &'static Setting {
        &self.node(choice.node).settings.others[usize::from(choice.setting)]
    }

    /// Whether this change takes a mirror from the stock.
    pub fn uses_stock(&self, choice: Choice) -> bool {
        self.node(choice.node).piece == Piece::Floor
    }

    /// In reading order.
    pub fn changes(&self, choices: &[Choice]) -> Vec<Change> {
        let change = |&choice: &Choice| Change {
            at: self.node(choice.node).at,
            piece: self.setting(choice).piece,
        };
        let mut changes: Vec<Change> = choices.iter().map(change).collect();
        changes.sort_unstable_by_key(|change| change.at);
        changes
    }
}

impl Node {
    fn new(at: Pos, piece: Piece) -> Self {
        let settings = Settings::of(piece);
        Self { ahead: [EDGE; 4], behind: [EDGE; 4], allowed: ALL_RAYS, at, piece, settings }
    }

    pub fn is_laser(&self) -> bool {
        self.settings.any.emits != 0
    }
}
