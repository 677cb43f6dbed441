//! A board as a graph: the cells that matter, linked along their rows and columns.

use super::poses::{Pose, PoseList};
use super::sets::{Gates, Kinds, Rays};
use crate::puzzle::{Board, Change, Heading, MAX_SIDE, Piece, Pos, Role, Supply};

/// Nodes are numbered in reading order, from 1.
pub type NodeId = u16;

/// This node stands for everything beyond the board, and acts as a wall.
pub const EDGE: NodeId = 0;

/// A node is a cell that is not floor, or floor that may get a piece.
#[derive(Clone, Copy)]
pub struct Node {
    /// For each heading, light that leaves this node enters that one next.
    pub ahead: [NodeId; 4],
    /// For each heading, light that enters this node has left that one.
    pub behind: [NodeId; 4],
    /// Only this light may enter in a solution. It is all light, until the solver narrows it.
    pub allowed: Rays,
    /// A switch opens these gates.
    pub opens: Gates,
    /// A gate stops light until these are open. Its poses have the optics of an open one.
    pub waits_for: Gates,
    pub at: Pos,
    pub is_floor: bool,
    pub poses: &'static PoseList,
}

/// A choice gives a node one of its poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub node: NodeId,
    pub pose: u16,
}

/// A goal is met when any one of its rays enters its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub node: NodeId,
    pub rays: Rays,
}

#[derive(Clone, Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub lasers: Vec<NodeId>,
    pub sensors: Vec<NodeId>,
    switches: Vec<NodeId>,
    pub gates: Gates,
    /// Each target has one goal, and a mixed target has two.
    pub goals: Vec<Goal>,
    pub supply: Supply,
    /// The supply has pieces of these kinds.
    pub kinds: Kinds,
}

impl Graph {
    pub fn new(board: &Board, supply: Supply) -> Self {
        let counts = supply.counts().into_iter().enumerate();
        let kinds = counts.filter(|&(_, count)| count > 0).map(|(it, _)| Kinds::one(it)).collect();
        let nodes = Vec::with_capacity(board.area() + 1);
        let mut graph = Self { nodes, supply, kinds, ..Self::default() };
        graph.add(Pos::default(), Piece::Wall);
        let mut last_in_row = [EDGE; MAX_SIDE as usize];
        let (mut last_in_column, mut portals) = (last_in_row, Vec::new());
        for (at, piece) in board.cells().filter(|&(_, it)| it != Piece::Floor || !kinds.is_empty())
        {
            let id = graph.add(at, piece);
            for (last, heading) in [
                (&mut last_in_row[usize::from(at.y)], Heading::Right),
                (&mut last_in_column[usize::from(at.x)], Heading::Down),
            ] {
                let last = std::mem::replace(last, id);
                graph.link(last, heading, id);
                graph.link(id, heading.reversed(), last);
            }
            portals.extend((piece.role() == Role::Portal).then_some(id));
        }
        let exits = portals.iter().filter_map(|&id| {
            Some((id, graph.node(graph.id_at(board.exit(graph.node(id).at))?).ahead))
        });
        for (id, ahead) in exits.collect::<Vec<_>>() {
            Heading::ALL.into_iter().zip(ahead).for_each(|(way, next)| graph.link(id, way, next));
        }
        // Light that leaves the board comes back nowhere.
        (graph.nodes[0].ahead, graph.nodes[0].behind) = ([EDGE; 4], [EDGE; 4]);
        graph
    }

    fn add(&mut self, at: Pos, piece: Piece) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let (mut opens, mut waits_for) = (Gates::empty(), Gates::empty());
        match piece.role() {
            Role::Laser(..) => self.lasers.push(id),
            Role::Sensor => self.sensors.push(id),
            Role::Switch(number) => {
                opens = Gates::one(number.into());
                self.switches.push(id);
            }
            Role::Gate(number) => waits_for = Gates::one(number.into()),
            Role::Target(needs) if needs.is_empty() => self.goals.push(Goal::any_light(id)),
            Role::Target(needs) => {
                self.goals.extend(needs.iter().map(|it| Goal { node: id, rays: Rays::of_hue(it) }));
            }
            Role::Plain | Role::Mirror(_) | Role::Portal => {}
        }
        self.gates |= waits_for;
        let (ahead, behind, allowed) = ([EDGE; 4], [EDGE; 4], Rays::all());
        let (is_floor, poses) = (piece == Piece::Floor, PoseList::of(piece, self.kinds));

        self.nodes.push(Node { ahead, behind, allowed, opens, waits_for, at, is_floor, poses });
        id
    }

    fn link(&mut self, from: NodeId, heading: Heading, to: NodeId) {
        self.nodes[usize::from(from)].ahead[heading as usize] = to;
        self.nodes[usize::from(to)].behind[heading as usize] = from;
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id)]
    }

    /// Gives every node but [`EDGE`].
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        1..self.nodes.len() as NodeId
    }

    pub fn id_at(&self, at: Pos) -> Option<NodeId> {
        Some(self.nodes[1..].binary_search_by_key(&at, |node| node.at).ok()? as NodeId + 1)
    }

    pub fn pose(&self, choice: Choice) -> &'static Pose {
        &self.node(choice.node).poses.all[usize::from(choice.pose)]
    }

    pub fn has_gates(&self) -> bool {
        !self.gates.is_empty()
    }

    /// Gives a goal for each switch of these gates. Any one switch opens the gates of its number.
    pub fn switch_goals(&self, gates: Gates) -> impl Iterator<Item = Goal> + Clone {
        let switches = self.switches.iter().copied();
        switches.filter(move |&id| self.node(id).opens.intersects(gates)).map(Goal::any_light)
    }

    pub fn change(&self, choice: Choice) -> Change {
        Change { at: self.node(choice.node).at, piece: self.pose(choice).piece }
    }

    /// Gives the changes in reading order.
    pub fn changes(&self, choices: &[Choice]) -> Vec<Change> {
        let mut changes: Vec<Change> = choices.iter().map(|&it| self.change(it)).collect();
        changes.sort_unstable();
        changes
    }

    pub fn choices(&self, changes: &[Change]) -> Vec<Choice> {
        changes.iter().filter_map(|&change| self.choice(change)).collect()
    }

    /// Finds the node and the pose that leave this piece on this cell.
    pub fn choice(&self, Change { at, piece }: Change) -> Option<Choice> {
        let node = self.id_at(at)?;
        let pose = self.node(node).poses.all.iter().position(|it| it.piece == piece)?;
        Some(Choice { node, pose: pose as u16 })
    }
}

impl Node {
    pub fn start(&self) -> &'static Pose {
        &self.poses.all[0]
    }

    pub fn is_laser(&self) -> bool {
        !self.poses.any.emits.is_empty()
    }
}

impl Goal {
    pub fn any_light(node: NodeId) -> Self {
        Self { node, rays: Rays::all() }
    }
}
