//! Which pieces no light can touch within some number of changes.

use super::SLICE;
use super::network::{Goal, Network, NodeId};
use super::optics::ALL_RAYS;
use super::search::{Search, Step};
use crate::puzzle::{Board, Change, Level, Piece, Pos, Trace, Work};

/// Searches, piece by piece, for a position that brings light to it. Gives the rest in reading order.
pub struct Untouched {
    board: Board,
    network: Network,
    search: Search,
    changes: u32,
    /// The pieces still in doubt. The search is for the last of them.
    doubtful: Vec<NodeId>,
    untouched: Vec<Pos>,
    traced: u64,
}

impl Untouched {
    /// Lasers and targets are left out. `known` are positions within `changes`, as a head start.
    pub fn new(level: &Level, changes: u32, known: &[Vec<Change>]) -> Self {
        let mut network = Network::new(level, &level.board);
        // A position need not be a solution, so light may touch sensors.
        network.sensors.clear();
        let counts = |&id: &NodeId| {
            !matches!(network.node(id).piece, Piece::Floor | Piece::Laser(..) | Piece::Target(_))
        };
        let mut untouched = Self {
            board: level.board.clone(),
            search: Search::new(&network),
            doubtful: network.ids().rev().filter(counts).collect(),
            network,
            changes,
            untouched: Vec::new(),
            traced: 0,
        };
        for position in known {
            untouched.clear_touched(position);
        }
        untouched.aim();
        untouched
    }

    fn clear_touched(&mut self, position: &[Change]) {
        let trace = Trace::of(&self.board.with_changes(position));
        // Light that enters a portal touches its twin too.
        let is_dark = |at| [at, self.board.exit(at)].iter().all(|&at| trace.hues_at(at).is_empty());
        self.doubtful.retain(|&id| is_dark(self.network.node(id).at));
        self.untouched.retain(|&at| is_dark(at));
        self.traced += 8 * self.board.area() as u64;
    }

    fn aim(&mut self) {
        let goal = self.doubtful.last().map(|&node| Goal { node, rays: ALL_RAYS });
        self.network.goals = goal.into_iter().collect();
        self.search.restart(&self.network, &[]);
    }

    fn work(&self) -> u64 {
        self.search.work() + self.traced
    }
}

impl Work for Untouched {
    /// `None` if the search ran out of room.
    type Output = Option<Vec<Pos>>;

    fn advance(&mut self) -> Option<Self::Output> {
        let end = self.work() + SLICE;
        while let Some(&piece) = self.doubtful.last() {
            if self.work() >= end {
                return None;
            }
            match self.search.step(&self.network, self.changes) {
                Step::Searching => continue,
                Step::OutOfRoom => return Some(None),
                Step::Found => self.clear_touched(&self.network.changes(self.search.chosen())),
                Step::Exhausted => {
                    self.untouched.push(self.network.node(piece).at);
                    self.doubtful.pop();
                }
            }
            self.aim();
        }
        Some(Some(self.untouched.clone()))
    }
}
