//! Long work in the background, on a thread where there are threads and between frames where not.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task};

use super::platform::{self, Waker};
use crate::puzzle::Work;

/// A job works for this long before it lets a frame, or another job, have a turn.
const TURN: Duration = Duration::from_millis(5);

/// The solver gets this many slices for one level: some seconds, after which the game rests.
pub const SOLVER_SLICES: u64 = 20_000;
/// Reasoning gets this many slices for one level.
pub const REASONING_SLICES: u64 = 5_000;

/// Dropping it cancels the work.
pub struct Job<T> {
    /// It is filled at the start of a frame, so that all of that frame sees the same.
    result: Arc<OnceLock<T>>,
    _task: Task<()>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(work: impl Work<Output = T> + Send + 'static, waker: &Waker) -> Self {
        Self::prepare(|| work, waker)
    }

    /// Starts work that takes time even to set up.
    pub fn prepare<W>(make: impl FnOnce() -> W + Send + 'static, waker: &Waker) -> Self
    where
        W: Work<Output = T> + Send,
    {
        Self::spawn(waker, async move {
            let mut work = make();
            loop {
                platform::pause().await;
                let turn = Instant::now();
                while turn.elapsed() < TURN {
                    if let Some(output) = work.advance() {
                        return output;
                    }
                }
            }
        })
    }

    fn spawn(waker: &Waker, work: impl ConditionalSendFuture<Output = T> + 'static) -> Self {
        let (result, waker) = (Arc::new(OnceLock::new()), waker.clone());
        let slot = Arc::clone(&result);
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let output = work.await;
            waker.queue(move |_| _ = slot.get_or_init(|| output));
        });
        Self { result, _task: task }
    }

    /// Gives `None` while the work goes on.
    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}
