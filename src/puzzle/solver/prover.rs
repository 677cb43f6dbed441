//! Searching through everything within a bound on changes, round after round with a higher bound.

use super::network::{Choice, Network};
use super::search::{Search, Step};

/// Rounds with less work than this say little about how fast they grow.
const TELLING_ROUND: u64 = 10_000;

pub struct Prover {
    search: Search,
    /// No solution has fewer changes.
    floor: u32,
    bound: u32,
    /// The work done when this round began, and what the round before it took.
    round_start: u64,
    last_round: u64,
}

impl Prover {
    pub fn new(network: &Network) -> Self {
        Self { search: Search::new(network), floor: 0, bound: 0, round_start: 0, last_round: 0 }
    }

    pub fn floor(&self) -> u32 {
        self.floor
    }

    pub fn chosen(&self) -> &[Choice] {
        self.search.chosen()
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Visits one position. It is exhausted once it has found everything within `ceiling` changes.
    pub fn step(&mut self, network: &Network, ceiling: u32) -> Step {
        match self.search.step(network, self.bound.min(ceiling)) {
            Step::Exhausted if self.bound < ceiling && self.search.is_cut_short() => {
                self.start_round(network);
                Step::Searching
            }
            step => step,
        }
    }

    /// Rounds that hardly grow mostly repeat each other, so the bound then rises in longer strides.
    fn start_round(&mut self, network: &Network) {
        let round = self.work() - self.round_start;
        let last_stride = self.bound + 1 - self.floor;
        let stride = match round / self.last_round.max(1) {
            _ if round < TELLING_ROUND => 1,
            0..3 => 2 * last_stride,
            3..8 => last_stride,
            _ => 1,
        };
        (self.floor, self.bound) = (self.bound + 1, self.bound + stride);
        (self.round_start, self.last_round) = (self.work(), round);
        self.search.restart(network, &[]);
    }
}
