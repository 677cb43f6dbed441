//! The exact solver: the cheapest solutions of any position, or a proof that it has none.
//!
//! `docs/solver.md` explains the method.

mod cone;
mod doom;
mod needs;
mod network;
mod optics;
mod position;
mod prover;
mod reach;
mod sceptic;
mod scout;
mod search;
#[cfg(test)]
mod tests;
mod touch;

use super::{Board, Change, Level, Work};
use network::Network;
use prover::Prover;
use sceptic::Sceptic;
use scout::Scout;
use search::Step;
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
    prover: Prover,
    /// Both are called in only when the prover does not finish at once.
    scout: Option<Scout>,
    sceptic: Option<Sceptic>,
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
        let mut network = Network::new(level, board);
        doom::forbid_doomed_light(&mut network);
        Self {
            prover: Prover::new(&network),
            scout: None,
            sceptic: None,
            network,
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
        let par = self.best_cost().filter(|&cost| self.is_proved || cost == self.prover.floor());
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
        self.prover.work()
            + self.scout.as_ref().map_or(0, Scout::work)
            + self.sceptic.as_ref().map_or(0, Sceptic::work)
    }

    fn best_cost(&self) -> Option<u32> {
        self.best.first().map(|solution| solution.len() as u32)
    }

    /// The most changes in a solution that would be news, unless there can be no more news.
    fn ceiling(&self) -> Option<u32> {
        let has_enough = self.best.len() >= self.keep.max(2);
        let cost = self.best_cost().unwrap_or(self.network.most_changes);
        cost.checked_sub(has_enough.into()).filter(|&ceiling| ceiling >= self.prover.floor())
    }

    fn record(&mut self, solution: Vec<Change>) {
        let cost = solution.len() as u32;
        if self.best_cost().is_some_and(|best| cost < best) {
            self.best.clear();
        }
        if self.ceiling() >= Some(cost) && !self.best.contains(&solution) {
            self.best.push(solution);
        }
    }

    fn prove(&mut self) {
        match self.ceiling().map(|ceiling| self.prover.step(&self.network, ceiling)) {
            Some(Step::Searching) => {}
            Some(Step::Found) => self.record(self.network.changes(self.prover.chosen())),
            Some(Step::OutOfRoom) => self.most_slices = 0,
            Some(Step::Exhausted) | None => self.is_proved = true,
        }
    }

    fn scout(&mut self) {
        let scout = self.scout.get_or_insert_with(|| Scout::new(&self.network));
        if let Some(solution) = scout.step(&self.network).map(|found| self.network.changes(found)) {
            self.record(solution);
        }
    }

    fn doubt(&mut self) {
        let sceptic = self.sceptic.get_or_insert_with(|| Sceptic::new(&self.network));
        if sceptic.has_more_to_try() {
            self.is_proved = sceptic.step(&self.network);
        } else {
            self.scout();
        }
    }
}

impl Work for Solver {
    type Output = Findings;

    fn advance(&mut self) -> Option<Findings> {
        let step = match self.slices % 8 {
            3 => Self::scout,
            7 if self.best.is_empty() => Self::doubt,
            _ => Self::prove,
        };
        let end = self.work() + SLICE;
        while !self.is_proved && self.slices < self.most_slices && self.work() < end {
            step(self);
        }
        self.slices += 1;
        (self.is_proved || self.slices >= self.most_slices).then(|| self.findings())
    }
}
