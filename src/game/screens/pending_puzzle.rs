//! A generated puzzle, made ahead so that it is there when the player asks for it.

use crate::game::job::Job;
use crate::game::platform::Waker;
use crate::puzzle::{Generator, Level, Recipe};

pub struct PendingPuzzle {
    pub recipe: Recipe,
    /// The player has asked for it.
    pub is_awaited: bool,
    job: Job<Level>,
}

impl PendingPuzzle {
    pub fn new(recipe: Recipe, waker: &Waker) -> Self {
        Self { recipe, is_awaited: false, job: Job::start(Generator::new(recipe), waker) }
    }

    /// Gives the puzzle, once it is made.
    pub fn level(&self) -> Option<&Level> {
        self.job.result()
    }

    /// Gives the puzzle, once it is both asked for and made.
    pub fn level_if_awaited(&self) -> Option<Level> {
        self.level().filter(|_| self.is_awaited).cloned()
    }
}
