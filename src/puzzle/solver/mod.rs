//! The exact solver: the cheapest solutions of a level, or a proof that it has none.
//!
//! `docs/solver.md` explains the method.

mod cover;
mod idle;
mod local_search;
mod needs;
mod position;
mod propagation;
mod prover;
mod reach;
mod refuter;
mod search;
mod strand_bound;
mod strands;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::light::Graph;
use super::{Change, Level, Work};
pub use idle::idle_pieces;
use local_search::LocalSearch;
use prover::Prover;
use refuter::Refuter;
pub use search::{SLICE, Search, Status};

/// Holds what is known about a level. `None` is "not proved", or no solution to speak of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Findings {
    pub solvable: Option<bool>,
    pub par: Option<u32>,
    pub unique: Option<bool>,
    /// Holds the cheapest found so far, all of one length and each in reading order.
    pub solutions: Vec<Vec<Change>>,
}

pub struct Solver {
    graph: Graph,
    prover: Prover,
    /// The other two searches are created only when the prover does not finish at once.
    local_search: Option<LocalSearch>,
    refuter: Option<Refuter>,
    best: Vec<Vec<Change>>,
    /// No solution has more changes than this.
    most_changes: u32,
    keep: usize,
    is_proved: bool,
    slices: u64,
    most_slices: u64,
}

impl Solver {
    pub fn new(level: &Level) -> Self {
        let mut graph = Graph::new(&level.board, level.supply());
        propagation::forbid_light_bound_for_sensors(&mut graph);
        let turnable = level.board.cells().filter(|(_, piece)| piece.turned().is_some());
        Self {
            most_changes: graph.supply.total() + turnable.count() as u32,
            prover: Prover::new(&graph),
            local_search: None,
            refuter: None,
            graph,
            best: Vec::new(),
            keep: 2,
            is_proved: false,
            slices: 0,
            most_slices: u64::MAX,
        }
    }

    /// Keeps up to `count` solutions at par instead of two.
    pub fn keeping(self, count: usize) -> Self {
        Self { keep: count, ..self }
    }

    /// Gives up after this many slices, with what it has found by then.
    pub fn within(self, slices: u64) -> Self {
        Self { most_slices: slices, ..self }
    }

    pub fn findings(&self) -> Findings {
        let par =
            self.best_cost().filter(|&cost| self.is_proved || cost == self.prover.lower_bound());
        let is_alone = self.best.len() == 1;
        Findings {
            solvable: if self.best.is_empty() {
                self.is_proved.then_some(false)
            } else {
                Some(true)
            },
            par,
            unique: (par.is_some() && (self.is_proved || !is_alone)).then_some(is_alone),
            solutions: self.best.iter().take(self.keep).cloned().collect(),
        }
    }

    /// Gives the work done so far, the same on every machine. A unit is about one cell crossed by
    /// one beam.
    pub fn work(&self) -> u64 {
        self.prover.work()
            + self.local_search.as_ref().map_or(0, LocalSearch::work)
            + self.refuter.as_ref().map_or(0, Refuter::work)
    }

    fn best_cost(&self) -> Option<u32> {
        self.best.first().map(|solution| solution.len() as u32)
    }

    /// Gives the most changes in a solution that would alter the findings, or `None` if none could.
    fn upper_bound(&self) -> Option<u32> {
        let has_enough = self.best.len() >= self.keep.max(2);
        let cost = self.best_cost().unwrap_or(self.most_changes);
        cost.checked_sub(has_enough.into())
            .filter(|&upper_bound| upper_bound >= self.prover.lower_bound())
    }

    fn record(&mut self, solution: Vec<Change>) {
        let cost = solution.len() as u32;
        if self.best_cost().is_some_and(|best| cost < best) {
            self.best.clear();
        }
        if self.upper_bound() >= Some(cost) && !self.best.contains(&solution) {
            self.best.push(solution);
        }
    }

    fn prove(&mut self) {
        match self.upper_bound().map(|upper_bound| self.prover.advance(&self.graph, upper_bound)) {
            Some(Status::Searching) => {}
            Some(Status::Found) => self.record(self.graph.changes(self.prover.chosen())),
            Some(Status::Exhausted) | None => self.is_proved = true,
        }
    }

    fn search_locally(&mut self) {
        let local_search = self.local_search.get_or_insert_with(|| LocalSearch::new(&self.graph));
        if let Some(solution) = local_search
            .advance(&self.graph, self.most_changes)
            .map(|found| self.graph.changes(found))
        {
            self.record(solution);
        }
    }

    fn refute(&mut self) {
        let refuter = self.refuter.get_or_insert_with(|| Refuter::new(&self.graph));
        if refuter.has_more_to_try() {
            self.is_proved = refuter.advance(&self.graph);
        } else {
            self.search_locally();
        }
    }
}

impl Work for Solver {
    type Output = Findings;

    fn advance(&mut self) -> Option<Findings> {
        let turn = match self.slices % 8 {
            3 => Self::search_locally,
            7 if self.best.is_empty() => Self::refute,
            _ => Self::prove,
        };
        let end = self.work() + SLICE;
        while !self.is_proved && self.slices < self.most_slices && self.work() < end {
            turn(self);
        }
        self.slices += 1;
        (self.is_proved || self.slices >= self.most_slices).then(|| self.findings())
    }
}
