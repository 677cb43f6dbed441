//! The solved boards of the levels that are won. They are solved again, because no win stores its
//! board.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::job::{Job, SOLVER_SLICES};
use crate::game::platform::Waker;
use crate::puzzle::{Board, Findings, Level, Solver};

/// The solver's jobs are keyed by the level's fingerprint.
#[derive(Resource, Default)]
pub struct Gallery(HashMap<u32, Job<Findings>>);

impl Gallery {
    pub fn request(&mut self, level: &Level, waker: &Waker) {
        self.0.entry(level.fingerprint()).or_insert_with(|| {
            let level = level.clone();
            Job::prepare(move || Solver::new(&level).keeping(1).within(SOLVER_SLICES), waker)
        });
    }

    /// Gives `None` until the solver is done.
    pub fn solved(&self, level: &Level) -> Option<Board> {
        let solution = self.0.get(&level.fingerprint())?.result()?.solutions.first();
        Some(level.board.with_changes(solution.into_iter().flatten()))
    }
}
