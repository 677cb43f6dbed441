//! The solved boards of the levels that are won. They are solved again, because no win stores its
//! board.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::job::Job;
use crate::game::platform::Waker;
use crate::puzzle::{Board, Findings, Level};
use crate::questions::Solve;

/// The solver's jobs are keyed by the level's fingerprint.
#[derive(Resource, Default)]
pub struct Gallery(HashMap<u32, Job<Findings>>);

impl Gallery {
    pub fn request(&mut self, level: &Level, waker: &Waker) {
        let solve = || Job::start(Solve(level.clone(), 1), waker);
        self.0.entry(level.fingerprint()).or_insert_with(solve);
    }

    /// Gives `None` until the solver is done.
    pub fn solved(&self, level: &Level) -> Option<Board> {
        let solution = self.0.get(&level.fingerprint())?.result()?.solutions.first();
        Some(level.board.with_changes(solution.into_iter().flatten()))
    }
}
