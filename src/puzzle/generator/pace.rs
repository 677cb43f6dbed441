//! Cuts the search into slices. It is written as `async` code only so that it can stop anywhere
//! and go on later: each poll is one slice, and nothing is ever waited for.

use std::future::poll_fn;
use std::task::Poll;

use crate::puzzle::Work;

/// The effort of one slice.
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
        if self.effort - self.slice_began >= SLICE {
            self.pause().await;
        }
    }

    /// Does all of `work`, at a flat `effort` however many slices it takes.
    pub async fn finish<W: Work>(&mut self, mut work: W, effort: u64) -> W::Output {
        self.spend(effort).await;
        loop {
            if let Some(output) = work.advance() {
                return output;
            }
            self.pause().await;
        }
    }

    async fn pause(&mut self) {
        self.slice_began = self.effort;
        let mut polls = [Poll::Pending].into_iter();
        poll_fn(|_| polls.next().unwrap_or(Poll::Ready(()))).await;
    }
}
