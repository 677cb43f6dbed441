//! The solver against plain brute force, and on the boards that a quick search gets wrong.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::testing::{level, played_at_random, positions_within, random_level, seeded};
use crate::puzzle::{Piece, Trace};

/// Every cheapest solution from `board`, by trying all sets of up to `most` changes.
fn brute_force(level: &Level, board: &Board, most: usize) -> BTreeSet<Vec<Change>> {
    let mut solutions = BTreeSet::new();
    for count in 0..=most {
        positions_within(level, board, count, &mut |position| {
            if Trace::of(position).is_solved() {
                solutions.insert(board.changes_to(position).collect());
            }
        });
        if !solutions.is_empty() {
            break;
        }
    }
    solutions
}

fn sorted(mut solution: Vec<Change>) -> Vec<Change> {
    solution.sort();
    solution
}

/// Returns the par, if brute force goes deep enough to confirm it.
fn assert_agrees(level: &Level, board: &Board, most: usize) -> Option<u32> {
    let expected = brute_force(level, board, most);
    let findings = Solver::from_position(level, board).keeping(usize::MAX).finish();
    let context = format!("stock {}, from\n{board}of\n{}", level.stock, level.board);
    for solution in &findings.solutions {
        assert!(Trace::of(&board.with_changes(solution)).is_solved(), "{context}");
    }
    let Some(par) = expected.first().map(|solution| solution.len() as u32) else {
        assert!(findings.solvable == Some(false) || findings.par > Some(most as u32), "{context}");
        return None;
    };
    let verdict = (Some(true), Some(par), Some(expected.len() == 1));
    assert_eq!((findings.solvable, findings.par, findings.unique), verdict, "{context}");
    assert_eq!(
        findings.solutions.into_iter().map(sorted).collect::<BTreeSet<_>>(),
        expected,
        "{context}"
    );
    let quick = Solver::from_position(level, board).finish();
    assert_eq!((quick.solvable, quick.par, quick.unique), verdict, "{context}");
    Some(par)
}

#[test]
fn finds_the_same_solutions_as_brute_force() {
    let mut deep = 0;
    for mut rng in seeded(1500) {
        let level = random_level(&mut rng);
        deep += u32::from(assert_agrees(&level, &level.board, 4) >= Some(2));
    }
    assert!(deep > 150, "only {deep} boards needed two changes or more");
}

#[test]
fn agrees_with_brute_force_in_mid_play() {
    let mut take_backs = 0;
    for mut rng in seeded(500) {
        let level = random_level(&mut rng);
        let mut attempt = played_at_random(&mut rng, &level);
        if assert_agrees(&level, attempt.board(), 4).is_some() {
            let solution =
                Solver::from_position(&level, attempt.board()).finish().solutions.remove(0);
            take_backs += solution.iter().filter(|change| change.piece == Piece::Floor).count();
            solution.into_iter().for_each(|change| attempt.follow_hint(change));
            assert!(Trace::of(attempt.board()).is_solved());
        }
    }
    assert!(take_backs > 30, "only {take_backs} mirrors were taken back");
}

#[test]
fn a_mirror_may_do_nothing_but_shield_a_sensor() {
    let findings = Solver::new(&level("> o . !", 1)).finish();
    assert_eq!((findings.par, findings.unique), (Some(1), Some(false)));
}
