//! The exact solver: the cheapest solutions of any position, or a proof that it has none.
//!
//! `docs/solver.md` explains the method.

mod cone;
mod needs;
mod network;
mod optics;
mod position;
mod reach;
mod search;
#[cfg(test)]
mod tests;
mod touch;

use super::{Board, Change, Level, Work};
use network::Network;
use search::{Search, Step};
pub use touch::Untouched;

/// The units of [`Solver::work`] in one slice.
const SLICE: u64 = 100_000;

/// What is known about a position. `None` means "not proved", or that there is no solution to speak of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    pub solvable: Option<bool>,
    pub par: Option<u32>,
    pub unique: Option<bool>,
    /// The cheapest found so far, all of one length. Each can be played in the order given.
    pub solutions: Vec<Vec<Change>>,
}

pub struct Solver {
    network: Network,
    /// Searches within `floor` changes, so that what it finds is at par.
    prover: Search,
    /// Searches for anything better than the best so far, so that hard boards get an answer too.
    scout: Option<Search>,
    /// No solution has fewer changes.
    floor: u32,
    best: Vec<Vec<Change>>,
    keep: usize,
    is_proved: bool,
    slices: u64,
    most_slices: u64,
}

impl Solver {
    /// From the level's start.
    pub fn new(level: &Level) -> Self {
        Self::from_position(level, &level.board)
    }

    /// From a position of the level, in which placing, turning and taking back each cost one.
    pub fn from_position(level: &Level, board: &Board) -> Self {
        let network = Network::new(level, board);
        Self {
            prover: Search::new(&network),
            scout: None,
            network,
            floor: 0,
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
        let par = self.best_cost().filter(|&cost| self.is_proved || cost == self.floor);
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

    /// The work done so far, the same on every machine. A unit is about one cell crossed by one beam.
    pub fn work(&self) -> u64 {
        self.prover.work() + self.scout.as_ref().map_or(0, Search::work)
    }

    fn best_cost(&self) -> Option<u32> {
        self.best.first().map(|solution| solution.len() as u32)
    }

    /// The most changes in a solution that would be news, unless there can be no more news.
    fn ceiling(&self) -> Option<u32> {
        let has_enough = self.best.len() >= self.keep.max(2);
        let cost = self.best_cost().unwrap_or(self.network.most_changes);
        cost.checked_sub(has_enough.into()).filter(|&ceiling| ceiling >= self.floor)
    }

    fn record(&mut self, solution: Vec<Change>) {
        if self.best_cost().is_some_and(|cost| solution.len() < cost as usize) {
            self.best.clear();
        }
        if !self.best.contains(&solution) {
            self.best.push(solution);
        }
    }

    /// Takes one step of either search. Returns whether that ends the proof.
    fn step(&mut self, is_scouting: bool) -> bool {
        let Some(ceiling) = self.ceiling() else { return true };
        let (search, bound) = if is_scouting {
            (self.scout.get_or_insert_with(|| Search::new(&self.network)), ceiling)
        } else {
            (&mut self.prover, self.floor)
        };
        match search.step(&self.network, bound) {
            Step::Searching => {}
            Step::Found => {
                let solution = self.network.changes(search.chosen());
                self.record(solution);
            }
            Step::Exhausted if bound == ceiling || !search.is_cut_short() => return true,
            Step::Exhausted => {
                search.restart(&self.network);
                self.floor += 1;
            }
        }
        false
    }
}

impl Work for Solver {
    type Output = Findings;

    fn advance(&mut self) -> Option<Findings> {
        if self.slices < self.most_slices {
            self.slices += 1;
            let (is_scouting, end) = (self.slices.is_multiple_of(4), self.work() + SLICE);
            while !self.is_proved && self.work() < end {
                self.is_proved = self.step(is_scouting);
            }
        }
        (self.is_proved || self.slices >= self.most_slices).then(|| self.findings())
    }
}
