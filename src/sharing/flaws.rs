//! Finds what would disappoint whoever is sent some levels.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Level, Solver, Work};

/// The solver gets this many slices a level. One that takes longer gets the benefit of the doubt.
const SLICES_A_LEVEL: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    Unsolvable,
    SolvedFromTheStart,
}

/// Its result is the first level that has a flaw, counted from 1, and that flaw.
pub struct FlawSearch {
    levels: std::vec::IntoIter<Level>,
    number: usize,
    solver: Option<Solver>,
}

impl FlawSearch {
    pub fn new(levels: Vec<Level>) -> Self {
        Self { levels: levels.into_iter(), number: 0, solver: None }
    }
}

impl Work for FlawSearch {
    type Output = Option<(usize, Flaw)>;

    fn advance(&mut self) -> Option<Self::Output> {
        let Some(solver) = &mut self.solver else {
            let Some(level) = self.levels.next() else { return Some(None) };
            self.solver = Some(Solver::new(&level).keeping(1).within(SLICES_A_LEVEL));
            self.number += 1;
            return None;
        };
        let findings = solver.advance()?;
        self.solver = None;
        let flaw = match (findings.solvable, findings.par) {
            (Some(false), _) => Flaw::Unsolvable,
            (_, Some(0)) => Flaw::SolvedFromTheStart,
            _ => return None,
        };
        Some(Some((self.number, flaw)))
    }
}
