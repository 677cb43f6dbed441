//! A board compiled for the search: the cells that matter, linked along their rows and columns.

use super::optics::{ALL_RAYS, Kinds, Rays, Setting, Settings, rays_of};
use crate::puzzle::{Change, Heading, Level, Piece, Pos, Supply};

/// A node's number.
pub type NodeId = u16;

/// The node that stands for everything beyond the board. It acts as a wall.
pub const EDGE: NodeId = 0;

/// A set of the numbers of switches and gates, a bit each.
pub type Numbers = u16;

/// A cell that is not floor, or floor that may get a piece.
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
    pub switches: Vec<NodeId>,
    /// Their settings have the optics of an open gate.
    pub gates: Vec<NodeId>,
    /// What the targets need: a mixed target is two goals.
    pub goals: Vec<Goal>,
    pub supply: Supply,
    /// The kinds that the supply has.
    pub kinds: Kinds,
    /// No solution has more changes than this.
    pub most_changes: u32,
    /// No node has more other settings than this.
    pub most_settings: usize,
}

impl Graph {
    pub fn new(level: &Level) -> Self {
        let (board, supply) = (&level.board, level.supply());
        let kinds =
            supply.counts().iter().rfold(0, |kinds, &count| kinds << 1 | Kinds::from(count > 0));
        let mut graph = Self {
            nodes: vec![Node::new(Pos::default(), Piece::Wall, kinds)],
            lasers: Vec::new(),
            sensors: Vec::new(),
            switches: Vec::new(),
            gates: Vec::new(),
            goals: Vec::new(),
            supply,
            kinds,
            most_changes: supply.total(),
            most_settings: 0,
        };
        graph.nodes.reserve(board.area());
        let mut ids = vec![EDGE; board.area()];
        for (at, piece) in board.cells() {
            if piece != Piece::Floor || kinds != 0 {
                ids[board.index_of(at)] = graph.add(Node::new(at, piece, kinds));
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
            Piece::Switch(_) => self.switches.push(id),
            Piece::Gate(_) => self.gates.push(id),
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

    /// Whether there is more to place than plain mirrors.
    pub fn has_tray(&self) -> bool {
        self.kinds > 1
    }

    pub fn has_gates(&self) -> bool {
        !self.gates.is_empty()
    }

    /// A goal for each switch that has one of these numbers. Any one of them opens its gates.
    pub fn switch_goals(&self, numbers: Numbers) -> impl Iterator<Item = Goal> + Clone {
        let switches =
            self.switches.iter().filter(move |&&id| self.node(id).opens() & numbers != 0);
        switches.map(|&node| Goal { node, rays: ALL_RAYS })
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
    fn new(at: Pos, piece: Piece, kinds: Kinds) -> Self {
        let settings =
            if piece == Piece::Floor { Settings::of_floor(kinds) } else { Settings::of(piece) };
        Self { ahead: [EDGE; 4], behind: [EDGE; 4], allowed: ALL_RAYS, at, piece, settings }
    }

    /// Its number if it is a switch, and else none.
    pub fn opens(&self) -> Numbers {
        if let Piece::Switch(number) = self.piece { 1 << number } else { 0 }
    }

    /// Its number if it is a gate, and else none.
    pub fn waits_for(&self) -> Numbers {
        if let Piece::Gate(number) = self.piece { 1 << number } else { 0 }
    }

    pub fn is_laser(&self) -> bool {
        self.settings.any.emits != 0
    }
}
