//! Finding good solutions, without proof, on boards too hard to search through.
//!
//! The scout makes many short searches in a random order. Once it has a solution, each search keeps
//! most of it and looks for as cheap a way to do the rest.

use oorandom::Rand32;

use super::network::{Choice, Network};
use super::search::{Search, Step};

/// The positions that the shortest search may visit.
const SHORTEST_RUN: u64 = 32;
/// The most changes of the best solution that one search replaces.
const MOST_REPLACED: u32 = 4;

pub struct Scout {
    search: Search,
    rng: Rand32,
    best: Option<Vec<Choice>>,
    runs: u64,
    steps_left: u64,
}

impl Scout {
    pub fn new(network: &Network) -> Self {
        Self {
            search: Search::new(network).shuffled(),
            rng: Rand32::new(0),
            best: None,
            runs: 0,
            steps_left: 0,
        }
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Visits one position. Gives a solution if it is one, which is never dearer than the last.
    pub fn step(&mut self, network: &Network) -> Option<&[Choice]> {
        if self.steps_left == 0 {
            self.start_run(network);
        }
        self.steps_left -= 1;
        let bound = self.best.as_ref().map_or(network.most_changes, |best| best.len() as u32);
        match self.search.step(network, bound) {
            Step::Searching => None,
            Step::Found => {
                self.steps_left = 0;
                Some(self.best.insert(self.search.chosen().to_vec()))
            }
            Step::Exhausted | Step::OutOfRoom => {
                self.steps_left = 0;
                None
            }
        }
    }

    fn start_run(&mut self, network: &Network) {
        self.runs += 1;
        // Mostly short, now and then long: nobody knows how long a run this board needs.
        self.steps_left = SHORTEST_RUN << (self.runs.trailing_zeros() / 2);
        let mut kept = self.best.clone().unwrap_or_default();
        for _ in 0..self.rng.rand_range(1..MOST_REPLACED + 1).min(kept.len() as u32) {
            kept.swap_remove(self.rng.rand_range(0..kept.len() as u32) as usize);
        }
        self.search.restart(network, &kept);
    }
}
