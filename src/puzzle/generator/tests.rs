//! The generator's promises, checked on what it makes.

use super::*;
use crate::puzzle::{Analysis, Trace};

#[test]
fn puzzles_are_unsolved_unique_and_lean() {
    for kind in Kind::ALL {
        let level = Generator::new(Recipe { kind, difficulty: 1, seed: 0 }).finish();
        let report = Analysis::new(&level).finish();
        assert!(!Trace::of(&level.board).is_solved());
        assert_eq!((report.findings.par, report.findings.unique), (level.par, Some(true)));
        assert_eq!(report.idle, Some(Vec::new()));
    }
}
