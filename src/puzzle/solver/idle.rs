//! Idle pieces: those that no light can touch within some number of changes.

use super::search::{SLICE, Search, Status};
use crate::puzzle::light::{Goal, Graph, NodeId};
use crate::puzzle::{Board, Change, Level, Pos, Role, Trace, Work};

/// Searches, piece by piece, for a position that brings light to it. Gives the rest in reading order.
pub struct IdleSearch {
    board: Board,
    graph: Graph,
    search: Search,
    changes: u32,
    /// The pieces not yet shown to be touched or idle. The search is for the last of them.
    undecided: Vec<NodeId>,
    idle: Vec<Pos>,
    traced: u64,
}

impl IdleSearch {
    /// Lasers and targets are left out. `known` are positions within `changes`, whose lit pieces need no search.
    pub fn new(level: &Level, changes: u32, known: &[Vec<Change>]) -> Self {
        let mut graph = Graph::new(&level.board, level.supply());
        // A position need not be a solution, so light may touch sensors.
        graph.sensors.clear();
        let counts = |&id: &NodeId| {
            let node = graph.node(id);
            !node.is_floor
                && !matches!(node.start().piece.role(), Role::Laser(..) | Role::Target(_))
        };
        let mut idle = Self {
            board: level.board.clone(),
            search: Search::new(&graph),
            undecided: graph.ids().rev().filter(counts).collect(),
            graph,
            changes,
            idle: Vec::new(),
            traced: 0,
        };
        for position in known {
            idle.clear_touched(position);
        }
        idle.search_for_next();
        idle
    }

    fn clear_touched(&mut self, position: &[Change]) {
        let trace = Trace::of(&self.board.with_changes(position));
        // Light that enters a portal touches its twin too.
        let is_dark = |at| [at, self.board.exit(at)].iter().all(|&at| trace.hues_at(at).is_empty());
        self.undecided.retain(|&id| is_dark(self.graph.node(id).at));
        self.idle.retain(|&at| is_dark(at));
        self.traced += 8 * self.board.area() as u64;
    }

    fn search_for_next(&mut self) {
        self.graph.goals = Vec::from_iter(self.undecided.last().copied().map(Goal::any_light));
        self.search.restart(&self.graph, &[]);
    }

    fn work(&self) -> u64 {
        self.search.work() + self.traced
    }
}

impl Work for IdleSearch {
    type Output = Vec<Pos>;

    fn advance(&mut self) -> Option<Self::Output> {
        let end = self.work() + SLICE;
        while let Some(&piece) = self.undecided.last() {
            if self.work() >= end {
                return None;
            }
            match self.search.advance(&self.graph, self.changes) {
                Status::Searching => continue,
                Status::Found => self.clear_touched(&self.graph.changes(self.search.chosen())),
                Status::Exhausted => {
                    self.idle.push(self.graph.node(piece).at);
                    self.undecided.pop();
                }
            }
            self.search_for_next();
        }
        Some(self.idle.clone())
    }
}
