//! Searching through everything within a bound on changes, round after round with a higher bound.

use super::search::{SLICE, Search, Status};
use crate::puzzle::light::{Choice, Graph};

/// A round with less work than this is too small to estimate the growth from round to round.
const MIN_ROUND_WORK: u64 = 10_000;
/// A search that ends within this much work is often quicker without strands.
const WORK_WITHOUT_STRANDS: u64 = 3 * SLICE;

pub struct Prover {
    search: Search,
    /// The search starts to count strands when it has done this much work.
    pub strands_after: u64,
    /// No solution has fewer changes.
    lower_bound: u32,
    bound: u32,
    /// Holds the work done when this round began, and what the round before it took.
    round_start: u64,
    last_round: u64,
}

impl Prover {
    pub fn new(graph: &Graph) -> Self {
        Self {
            search: Search::new(graph),
            strands_after: WORK_WITHOUT_STRANDS,
            lower_bound: 0,
            bound: 0,
            round_start: 0,
            last_round: 0,
        }
    }

    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    pub fn chosen(&self) -> &[Choice] {
        self.search.chosen()
    }

    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Visits one position. It is exhausted once it has found everything within `upper_bound`
    /// changes.
    pub fn advance(&mut self, graph: &Graph, upper_bound: u32) -> Status {
        if self.work() >= self.strands_after {
            self.search.count_strands(graph);
            // The work so far says nothing of how rounds grow from here on.
            (self.strands_after, self.round_start, self.last_round) = (u64::MAX, self.work(), 0);
        }
        match self.search.advance(graph, self.bound.min(upper_bound)) {
            Status::Exhausted if self.bound < upper_bound && self.search.is_cut_short() => {
                self.start_round(graph);
                Status::Searching
            }
            status => status,
        }
    }

    /// Rounds that hardly grow mostly repeat each other, so the bound then rises in longer strides.
    fn start_round(&mut self, graph: &Graph) {
        let round = self.work() - self.round_start;
        let last_stride = self.bound + 1 - self.lower_bound;
        let stride = match round / self.last_round.max(1) {
            _ if round < MIN_ROUND_WORK => 1,
            0..3 => 2 * last_stride,
            3..8 => last_stride,
            _ => 1,
        };
        (self.lower_bound, self.bound) = (self.bound + 1, self.bound + stride);
        (self.round_start, self.last_round) = (self.work(), round);
        self.search.restart(graph, &[]);
    }
}
