//! A question that is being answered in the background.

use std::sync::{Arc, OnceLock};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::platform::{self, Waker};
use crate::questions::Question;

/// Dropping it cancels the work.
pub struct Job<T> {
    /// It is filled at the start of a frame, so that all of that frame sees the same.
    result: Arc<OnceLock<T>>,
    _task: Task<()>,
}

impl<T: Send + Sync + 'static> Job<T> {
    pub fn start(question: impl Question<Answer = T>, waker: &Waker) -> Self {
        let (result, waker) = (Arc::new(OnceLock::new()), waker.clone());
        let slot = Arc::clone(&result);
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let answer = platform::answer(question).await;
            waker.queue(move |_| _ = slot.get_or_init(|| answer));
        });
        Self { result, _task: task }
    }

    /// Gives `None` while the work goes on.
    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}
