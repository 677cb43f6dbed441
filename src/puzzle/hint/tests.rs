//! Hints are true, and following them wins.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::testing::{board, level, played_at_random, random_level, seeded};
use crate::puzzle::{Solver, Work};
use crate::text::english;

fn solutions(level: &Level) -> Vec<Vec<Change>> {
    Solver::new(level).keeping(usize::MAX).finish().solutions
}

/// Reads the fact as a player would and holds it against the solutions. Returns its kind.
fn assert_true(hint: &Hint, start: &Board, board: &Board, solved: &[Board]) -> &'static str {
    let Hint { fact, marked, change } = hint;
    let fact = english(*fact);
    let (at, light) = (change.at, Trace::of(board));
    let says = |words: &str| fact.contains(words);
    let named_hue =
        |after: &str| Hue::ALL.into_iter().find(|&hue| says(&format!("{} {after}", english(hue))));
    let (kind, is_true) = if says(" from ") {
        let sides = ["from below", "from the left", "from above", "from the right"];
        let heading = Heading::ALL[sides.into_iter().position(says).unwrap()];
        let [target] = marked[..] else { panic!("{hint:?}") };
        let Piece::Target(needs) = board[target] else { panic!("{hint:?}") };
        let hues: Vec<Hue> = match named_hue("light") {
            Some(hue) => vec![hue],
            None if needs.is_empty() => Hue::ALL.into(),
            None => needs.iter().collect(),
        };
        let is_so = |it: &Board| hues.iter().any(|&hue| Trace::of(it).enters(target, heading, hue));
        let holds =
            if says("has to") { solved.iter().all(is_so) } else { solved.iter().any(is_so) };
        ("target", holds && says(&english(board[target])) && !light.is_lit(target))
    } else if says("wrong place") {
        ("place", start[at] == Piece::Floor && change.piece == Piece::Floor)
    } else if says("right place") {
        ("tilt", start[at] == Piece::Floor && board[at].turned() == Some(change.piece))
    } else if says("right before") {
        ("turned", board[at] != start[at] && change.piece == start[at])
    } else if says("mirrors in the light") {
        ("turn", board[at].turned() == Some(change.piece) && !light.hues_at(at).is_empty())
    } else {
        let hue = named_hue("beam").or(named_hue("light")).unwrap();
        let is_lit = marked.iter().all(|&at| light.hues_at(at).contains(hue));
        ("beam", board[at] == Piece::Floor && is_lit)
    };
    assert!(is_true && fact.len() <= 70, "{hint:?} on\n{board}");
    assert_eq!(marked.contains(&at), kind != "target", "{hint:?} on\n{board}");
    kind
}

#[test]
fn true_hints_lead_from_any_position_to_the_nearest_solution() {
    let mut kinds = BTreeSet::new();
    for mut rng in seeded(1500) {
        let level = random_level(&mut rng);
        let solutions = solutions(&level);
        let solved: Vec<Board> = solutions.iter().map(|it| level.board.with_changes(it)).collect();
        let distance = |board: &Board| solved.iter().map(|it| board.changes_to(it).count()).min();
        let mut attempt = played_at_random(&mut rng, &level);
        while let Some(hint) = Hint::new(&level, attempt.board(), &solutions) {
            kinds.insert(assert_true(&hint, &level.board, attempt.board(), &solved));
            let before = distance(attempt.board()).unwrap();
            attempt.follow_hint(hint.change);
            assert_eq!(distance(attempt.board()), Some(before - 1), "{}", level.board);
        }
        assert_eq!(Trace::of(attempt.board()).is_solved(), !solutions.is_empty());
    }
    assert_eq!(kinds.len(), 6, "{kinds:?}");
}

#[test]
fn a_misplaced_mirror_is_taken_back_before_anything_else() {
    let level = level(">b . . \n . . . \n . . ob", 2);
    let hint = Hint::new(&level, &board(">b . / \n / . . \n . . ob"), &solutions(&level)).unwrap();
    assert_eq!(english(hint.fact), "One of your mirrors is in the wrong place.");
    assert_eq!(hint.change, Change { at: Pos::new(0, 1), piece: Piece::Floor });
    assert_eq!(hint.marked, [Pos::new(2, 0), Pos::new(0, 1)]);
}

#[test]
fn the_last_change_before_a_target_is_told_by_its_side() {
    let level = level(". . ob \n . . . \n >b . .", 1);
    let hint = Hint::new(&level, &level.board, &solutions(&level)).unwrap();
    assert_eq!(english(hint.fact), "The blue target has to be lit from below.");
    assert_eq!(hint.marked, [Pos::new(2, 0)]);
}
