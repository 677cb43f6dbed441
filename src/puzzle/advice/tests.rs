//! Advice is checked against the solver, on random levels.

use super::conflict::with_only;
use super::*;
use crate::puzzle::testing::{explain, level, random_levels, shipped};
use crate::puzzle::{Piece, Pos, Trace, Work};

fn advise(level: &Level, aim: Aim) -> (Findings, Vec<Suggestion>) {
    let findings = count_solutions(level, u64::MAX).finish().unwrap();
    let own = findings.solutions.first().cloned().unwrap_or_default();
    let found = suggest(level, &findings, &own, aim).finish();
    for it in &found {
        let truth = count_solutions(&it.level, u64::MAX).finish().unwrap();
        assert_eq!((truth.par, truth.solutions.len()), (it.level.par, it.solutions), "{it:?}");
        assert!(it.grade.is_none() || it.grade == explain(&it.level).1.grade());
        assert!(Trace::of(&it.solved).is_solved() && it.level.supply_left(&it.solved).is_some());
        let is_kept = |change: &crate::puzzle::Change| {
            it.solved[change.at] == change.piece || Some(change.at) == it.edit.cell()
        };
        assert!(own.iter().all(is_kept), "{it:?}");
    }
    assert!(found.len() <= 3);
    (findings, found)
}

#[test]
fn a_conflict_is_unsolvable_and_has_no_clue_to_spare() {
    let is_solvable = |level: &Level| Solver::new(level).finish().solvable.unwrap();
    let mut sizes = Vec::new();
    for level in random_levels(400).filter(|level| !is_solvable(level)) {
        let Conflict { clues, more_mirrors } = find_conflict(&level).finish();
        let alone = with_only(&level, &clues);
        assert!(!is_solvable(&alone), "{}", level.board);
        for spared in 0..clues.len() {
            assert!(is_solvable(&with_only(
                &level,
                &[&clues[..spared], &clues[spared + 1..]].concat()
            )));
        }
        assert!(
            more_mirrors
                .is_none_or(|more| is_solvable(&Level { stock: alone.stock + more, ..alone }))
        );
        sizes.push(clues.len());
    }
    assert!(sizes.contains(&1) && sizes.contains(&2));
}

#[test]
fn two_targets_that_compete_for_one_mirror_are_the_conflict() {
    let conflict = find_conflict(&level(". o . . \n > / o # \n . o . .", 0)).finish();
    assert_eq!(conflict.clues, [Pos::new(2, 1)]);
    let conflict = find_conflict(&level(". o . \n > / . \n . o .", 0)).finish();
    assert_eq!(conflict.clues, [Pos::new(1, 0), Pos::new(1, 2)]);
}

#[test]
fn each_suggestion_for_uniqueness_leaves_fewer_solutions() {
    let mut advised = 0;
    for level in random_levels(600) {
        let (findings, found) = advise(&level, Aim::Unique);
        assert!(found.iter().all(|it| it.solutions < findings.solutions.len()));
        advised += usize::from(!found.is_empty());
    }
    assert!(advised > 15, "{advised}");
}

#[test]
fn harder_easier_and_tidy_do_what_they_say_and_keep_a_level_unique() {
    let mut offered = [0; 3];
    for level in &shipped("school")[8..20] {
        let mut level = level.clone();
        level.stock += u8::from(level.stock > 0);
        let (findings, explanation) = explain(&level);
        // A spare mirror is there to be tidied away, unless it opens another solution.
        if (findings.par, findings.unique) != (level.par, Some(true)) {
            continue;
        }
        let before = (explanation.grade(), level.par);
        for (count, aim) in offered.iter_mut().zip([Aim::Harder, Aim::Easier, Aim::Tidy]) {
            for it in advise(&level, aim).1 {
                let expected = [(Aim::Harder, 1), (Aim::Easier, -1), (Aim::Tidy, 0)];
                assert!(
                    expected.contains(&(aim, (it.grade, it.level.par).cmp(&before) as i8))
                        && it.solutions == 1,
                    "{aim:?} {before:?} {it:?}"
                );
                *count += 1;
            }
        }
    }
    assert!(offered.iter().all(|&count| count >= 6), "{offered:?}");
}

#[test]
fn a_lit_board_becomes_a_puzzle_whose_one_solution_it_is() {
    for shipped in [&shipped("lightbox")[15], &shipped("workbench")[3]] {
        let solution = &Solver::new(shipped).finish().solutions[0];
        let lit = Level::new("", shipped.board.with_changes(solution));
        let best = advise(&lit, Aim::Puzzle).1.remove(0);
        assert!(
            best.solutions == 1 && best.solved == lit.board && best.level.par >= shipped.par,
            "{best:?}"
        );
        assert!(
            best.level
                .board
                .cells()
                .all(|(at, it)| it == Piece::Floor || lit.board[at] != Piece::Floor)
        );
    }
}
