//! Long computations that can be paused, resumed and, by dropping them, cancelled.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work is done in slices, so that a single thread can go on drawing between them.
pub trait Work {
    type Output;

    /// Does one slice: a fixed amount of work, about a millisecond at most on a desktop.
    /// Gives the result after the last one.
    fn advance(&mut self) -> Option<Self::Output>;

    /// Does all the remaining slices.
    fn finish(&mut self) -> Self::Output {
        loop {
            if let Some(output) = self.advance() {
                return output;
            }
        }
    }
}

/// Runs `async` code as [`Work`]. Such code waits for nothing: it is `async` only so that it can
/// [`pause`] anywhere, and each poll is one slice.
pub struct Sliced<'a, T>(Pin<Box<dyn Future<Output = T> + Send + Sync + 'a>>);

impl<'a, T> Sliced<'a, T> {
    pub fn of(code: impl Future<Output = T> + Send + Sync + 'a) -> Self {
        Self(Box::pin(code))
    }
}

impl<T> Work for Sliced<'_, T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        let poll = self.0.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(output) = poll { Some(output) } else { None }
    }
}

/// Ends the slice.
pub async fn pause() {
    let mut polls = [Poll::Pending].into_iter();
    poll_fn(|_| polls.next().unwrap_or(Poll::Ready(()))).await;
}

/// Ends the slice if the count of `work` has grown by `size` since the slice `began`.
pub async fn pause_when_full(began: &mut u64, work: u64, size: u64) {
    if work - *began >= size {
        *began = work;
        pause().await;
    }
}

/// Does up to this many slices of other work, and gives its result if it ends within them.
pub async fn within<W: Work>(slices: u64, mut work: W) -> Option<W::Output> {
    for _ in 0..slices {
        match work.advance() {
            None => pause().await,
            output => return output,
        }
    }
    None
}
