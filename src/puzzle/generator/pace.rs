//! Counts the effort of the search, and cuts the search into slices by it.

use crate::puzzle::Work;
use crate::puzzle::work::{pause, pause_when_full};

/// This is the effort of one slice.
const SLICE: u64 = 500;

/// Counts effort, in units of roughly a microsecond. They are stated, never measured, so that
/// decisions based on them are the same on every machine and with any solver.
#[derive(Default)]
pub struct Pace {
    effort: u64,
    slice_began: u64,
}

impl Pace {
    pub fn effort(&self) -> u64 {
        self.effort
    }

    pub async fn spend(&mut self, effort: u64) {
        self.effort += effort;
        pause_when_full(&mut self.slice_began, self.effort, SLICE).await;
    }

    /// Does all of `work`, at a flat `effort` however many slices it takes.
    pub async fn finish<W: Work>(&mut self, mut work: W, effort: u64) -> W::Output {
        self.spend(effort).await;
        loop {
            if let Some(output) = work.advance() {
                return output;
            }
            self.slice_began = self.effort;
            pause().await;
        }
    }
}
