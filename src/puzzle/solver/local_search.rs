//! Finding good solutions, without proof, on boards too hard to search through.
//!
//! It makes many short searches in a random order. Once it has a solution, each search keeps
//! most of it and looks for as cheap a way to do the rest.

use oorandom::Rand32;

use super::search::{Search, Status};
use crate::puzzle::light::{Choice, Graph};

/// The shortest search may visit this many positions.
const SHORTEST_RUN: u64 = 32;
/// One search replaces at most this many changes of the best solution.
const MOST_REPLACED: u32 = 4;

pub struct LocalSearch {
    search: Search,
    rng: Rand32,
    best: Option<Vec<Choice>>,
    runs: u64,
    visits_left: u64,
}

impl LocalSearch {
    pub fn new(graph: &Graph) -> Self {
        Self {
            search: Search::new(graph).shuffled(),
            rng: Rand32::new(0),
            best: None,
            runs: 0,
            visits_left: 0,
        }
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Visits one position. Gives a solution if it is one, which is never longer than the last.
    pub fn advance(&mut self, graph: &Graph, most_changes: u32) -> Option<&[Choice]> {
        if self.visits_left == 0 {
            self.start_run(graph);
        }
        self.visits_left -= 1;
        let bound = self.best.as_ref().map_or(most_changes, |best| best.len() as u32);
        match self.search.advance(graph, bound) {
            Status::Searching => None,
            Status::Found => {
                self.visits_left = 0;
                Some(self.best.insert(self.search.chosen().to_vec()))
            }
            Status::Exhausted => {
                self.visits_left = 0;
                None
            }
        }
    }

    fn start_run(&mut self, graph: &Graph) {
        self.runs += 1;
        // Mostly short, now and then long: the length of run that a board needs is not known in
        // advance.
        self.visits_left = SHORTEST_RUN << (self.runs.trailing_zeros() / 2);
        let mut kept = self.best.clone().unwrap_or_default();
        for _ in 0..self.rng.rand_range(1..MOST_REPLACED + 1).min(kept.len() as u32) {
            kept.swap_remove(self.rng.rand_range(0..kept.len() as u32) as usize);
        }
        self.search.restart(graph, &kept);
    }
}
