//! A board compiled for the search: the cells that matter, linked along their rows and columns.

use super::optics::{ALL_RAYS, Optic, Rays, ray, rays_of};
use crate::puzzle::{Board, Change, Heading, Level, Piece, Pos, Tilt};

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
    /// The light that a laser here sends out.
    pub emits: Rays,
    /// The light that may enter: all but what is sure to end on a sensor.
    pub allowed: Rays,
    pub at: Pos,
    pub piece: Piece,
    pub optic: &'static Optic,
    /// Every setting of this cell at once.
    pub any_setting: &'static Optic,
    /// The other settings of this cell.
    pub settings: [Option<Setting>; 2],
}

#[derive(Clone, Copy)]
pub struct Setting {
    pub piece: Piece,
    pub optic: &'static Optic,
    /// The mirrors that it takes from the stock: -1 when one is taken back.
    pub takes: i8,
}

/// One of the two settings of one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(u16);

impl Choice {
    pub fn new(node: NodeId, setting: usize) -> Self {
        Self(node * 2 + setting as u16)
    }

    pub fn node(self) -> NodeId {
        self.0 / 2
    }

    pub fn setting(self) -> usize {
        usize::from(self.0 % 2)
    }

    /// A number below twice the count of nodes.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Met when any one of these rays enters the node.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub node: NodeId,
    pub rays: Rays,
}

#[derive(Clone)]
pub struct Network {
    pub nodes: Vec<Node>,
    pub lasers: Vec<NodeId>,
    pub sensors: Vec<NodeId>,
    /// What the targets need: a mixed target is two goals.
    pub goals: Vec<Goal>,
    /// Taking back each mirror that the player has placed.
    pub take_backs: Vec<Choice>,
    /// The mirrors left in the stock.
    pub spare: i32,
    /// No solution has more changes than this.
    pub most_changes: u32,
}

impl Network {
    /// `board` is a position of `level`.
    pub fn new(level: &Level, board: &Board) -> Self {
        let mut network = Self {
            nodes: vec![Node::new(Pos::default(), Piece::Wall, Piece::Wall)],
            lasers: Vec::new(),
            sensors: Vec::new(),
            goals: Vec::new(),
            take_backs: Vec::new(),
            spare: level.stock.into(),
            most_changes: level.stock.into(),
        };
        let mut ids = vec![EDGE; board.area()];
        for (at, piece) in board.cells() {
            if piece != Piece::Floor || level.stock > 0 {
                ids[board.index_of(at)] = network.add(Node::new(at, level.board[at], piece));
            }
        }
        for id in 1..network.nodes.len() {
            let exit = board.exit(network.nodes[id].at);
            for heading in Heading::ALL {
                let line =
                    std::iter::successors(board.step(exit, heading), |&at| board.step(at, heading));
                if let Some(next) = line.map(|at| ids[board.index_of(at)]).find(|&id| id != EDGE) {
                    network.nodes[id].ahead[heading as usize] = next;
                    network.nodes[usize::from(next)].behind[heading as usize] = id as NodeId;
                }
            }
        }
        network
    }

    fn add(&mut self, node: Node) -> NodeId {
        let id = self.nodes.len() as NodeId;
        match node.piece {
            Piece::Laser(..) => self.lasers.push(id),
            Piece::Sensor => self.sensors.push(id),
            Piece::Target(needs) if needs.is_empty() => {
                self.goals.push(Goal { node: id, rays: ALL_RAYS });
            }
            Piece::Target(needs) => {
                self.goals.extend(needs.iter().map(|hue| Goal { node: id, rays: rays_of(hue) }));
            }
            piece => self.most_changes += u32::from(piece.turned().is_some()),
        }
        if node.settings[1].is_some_and(|setting| setting.takes < 0) {
            self.take_backs.push(Choice::new(id, 1));
            self.spare -= 1;
        }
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

    /// Each laser with the light that leaves it.
    pub fn sources(&self) -> impl Iterator<Item = (NodeId, Rays)> {
        self.lasers.iter().map(|&id| (id, self.node(id).emits))
    }

    pub fn setting(&self, choice: Choice) -> Setting {
        self.node(choice.node()).settings[choice.setting()].expect("only real settings are chosen")
    }

    /// In an order that can be played: mirrors are taken back before others are placed.
    pub fn changes(&self, choices: &[Choice]) -> Vec<Change> {
        let change = |&choice: &Choice| Change {
            at: self.node(choice.node()).at,
            piece: self.setting(choice).piece,
        };
        let mut changes: Vec<Change> = choices.iter().map(change).collect();
        changes.sort_unstable_by_key(|change| (change.piece != Piece::Floor, change.at));
        changes
    }
}

impl Node {
    /// The level starts with `start` on this cell, and now it has `piece`.
    fn new(at: Pos, start: Piece, piece: Piece) -> Self {
        let setting = |piece, takes| Setting { piece, optic: Optic::of(piece), takes };
        let settings = match piece {
            Piece::Floor => Tilt::BOTH.map(|tilt| Some(setting(Piece::mirror(tilt), 1))),
            _ => [
                piece.turned().map(|turned| setting(turned, 0)),
                (start == Piece::Floor).then(|| setting(Piece::Floor, -1)),
            ],
        };
        Self {
            ahead: [EDGE; 4],
            behind: [EDGE; 4],
            emits: if let Piece::Laser(heading, hue) = piece { ray(heading, hue) } else { 0 },
            allowed: ALL_RAYS,
            at,
            piece,
            optic: Optic::of(piece),
            any_setting: Optic::of_any_setting(start),
            settings,
        }
    }
}
