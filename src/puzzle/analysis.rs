//! Everything that a level's maker wants to know: its solutions, and the pieces that do nothing.

use serde::{Deserialize, Serialize};

use super::solver::idle_pieces;
use super::work::Sliced;
use super::{Findings, Level, Pos, Solver, Work};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub findings: Findings,
    /// The idle pieces are in reading order. They are `None` if not proved, or if there is no par.
    pub idle: Option<Vec<Pos>>,
}

/// Solves a level, then looks for its idle pieces.
///
/// A piece is idle when light touches it in no position within par changes, and taking it away
/// changes neither par nor the solutions. The first implies the second: with the piece gone, its
/// cell is just as dark in all those positions.
pub struct Analysis {
    state: State,
    report: Report,
    slices_left: u64,
}

enum State {
    Solving(Box<Solver>, Box<Level>),
    FindingIdle(Sliced<'static, Vec<Pos>>),
    Done,
}

impl Analysis {
    pub fn new(level: &Level) -> Self {
        let state = State::Solving(Box::new(Solver::new(level)), Box::new(level.clone()));
        Self { state, report: Report::default(), slices_left: u64::MAX }
    }

    /// Finds only the idle pieces, of a level that has been solved from its start already.
    pub fn with_findings(level: &Level, findings: Findings) -> Self {
        let state = State::after_solving(level, &findings);
        Self { state, report: Report { findings, idle: None }, slices_left: u64::MAX }
    }

    /// Gives up after this many slices, with what it has found by then.
    pub fn within(self, slices: u64) -> Self {
        Self { slices_left: slices, ..self }
    }

    /// Gives what is known so far.
    pub fn report(&self) -> Report {
        match &self.state {
            State::Solving(solver, _) => Report { findings: solver.findings(), idle: None },
            _ => self.report.clone(),
        }
    }
}

impl State {
    fn after_solving(level: &Level, findings: &Findings) -> Self {
        let search = |par| idle_pieces(level.clone(), par, findings.solutions.clone());
        findings.par.map(search).map(Sliced::of).map_or(Self::Done, Self::FindingIdle)
    }
}

impl Work for Analysis {
    type Output = Report;

    fn advance(&mut self) -> Option<Report> {
        if self.slices_left > 0 {
            self.slices_left -= 1;
            match &mut self.state {
                State::Solving(solver, level) => {
                    if let Some(findings) = solver.advance() {
                        self.state = State::after_solving(level, &findings);
                        self.report.findings = findings;
                    }
                }
                State::FindingIdle(search) => {
                    if let Some(idle) = search.advance() {
                        self.report.idle = Some(idle);
                        self.state = State::Done;
                    }
                }
                State::Done => {}
            }
        }
        (self.slices_left == 0 || matches!(self.state, State::Done)).then(|| self.report())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::puzzle::testing::{level, positions_within, random_levels};
    use crate::puzzle::{Piece, Trace};

    fn solutions(level: &Level) -> BTreeSet<Vec<crate::puzzle::Change>> {
        Solver::new(level).keeping(usize::MAX).finish().solutions.into_iter().collect()
    }

    #[test]
    fn idle_pieces_are_those_of_the_definition() {
        let mut idle_pieces = 0;
        for level in random_levels(500) {
            let Report { findings, idle } = Analysis::new(&level).finish();
            let Some(par) = findings.par else {
                assert_eq!(idle, None);
                continue;
            };
            let start = &level.board;
            let counts = |piece: Piece| {
                piece.emits().is_none() && !matches!(piece, Piece::Floor | Piece::Target(_))
            };
            let mut dark: Vec<Pos> =
                start.cells().filter(|&(_, piece)| counts(piece)).map(|(at, _)| at).collect();
            positions_within(&level, par as usize, &mut |position| {
                let trace = Trace::of(position);
                dark.retain(|&at| {
                    trace.hues_at(at).is_empty() && trace.hues_at(start.exit(at)).is_empty()
                });
            });
            for &at in &dark {
                let mut without = level.clone();
                without.board.set(at, Piece::Floor);
                assert_eq!(solutions(&without), solutions(&level), "{start}");
            }
            idle_pieces += dark.len();
            assert_eq!(idle, Some(dark), "{start}");
        }
        assert!(idle_pieces > 100);
    }

    #[test]
    fn out_of_slices_nothing_is_claimed() {
        let level = level("> . \n # o", 1);
        assert_eq!(Analysis::new(&level).within(0).finish(), Report::default());
        let report = Analysis::new(&level).within(1).finish();
        assert_eq!((report.findings.par, report.idle), (Some(1), None));
        let idle = Analysis::with_findings(&level, report.findings).finish().idle;
        assert_eq!(idle, Some(vec![Pos::new(0, 1)]));
    }
}
