//! Long work in the background, on a thread where there are threads and between frames where not.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::platform::{self, Waker};
use crate::puzzle::Work;

/// How long to work before letting a frame, or another job, have a turn.
const TURN: Duration = Duration::from_millis(5);

/// Dropping it cancels the work.
pub struct Job<T> {
    // Apart from the task, so that the result is in place before the game is woken.
    result: Arc<Mutex<Option<T>>>,
    _task: Task<()>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(mut work: impl Work<Output = T> + Send + 'static, waker: &Waker) -> Self {
        let (result, waker) = (Arc::new(Mutex::new(None)), waker.clone());
        let slot = Arc::clone(&result);
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let output = 'work: loop {
                platform::pause().await;
                let turn = Instant::now();
                while turn.elapsed() < TURN {
                    if let Some(output) = work.advance() {
                        break 'work output;
                    }
                }
            };
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(output);
            }
            waker.wake();
        });
        Self { result, _task: task }
    }

    /// Gives the result once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.result.lock().ok()?.take()
    }
}
