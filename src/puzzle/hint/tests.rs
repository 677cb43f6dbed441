//! Hints are true, and following them wins.

use super::*;
use crate::puzzle::testing::{
    level, played_at_random, positions_within, random_level, random_level_of_version, seeded,
    shipped,
};
use crate::puzzle::{Ending, Level, Piece, Reasoning, Solver, Technique, Trace, Work};

struct Tutor(Findings, Explanation);

impl Tutor {
    fn new(level: &Level) -> Self {
        let findings = Solver::new(level).keeping(64).finish();
        let explanation = Reasoning::new(level, findings.par).finish();
        Self(findings, explanation)
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        HintSearch::new(attempt, &self.0, &self.1).finish()
    }

    /// Each hint until there is none, with the attempt that it was given for.
    fn follow(&self, attempt: &mut Attempt) -> Vec<(Attempt, Hint)> {
        let mut hints = Vec::new();
        while let Some(hint) = self.hint(attempt) {
            assert!(hints.len() < 100, "hints go in circles on\n{}", attempt.level().board);
            hints.push((attempt.clone(), hint.clone()));
            attempt.follow_hint(&hint.changes, &hint.marks);
        }
        hints
    }
}

#[test]
fn hints_lead_from_any_position_to_a_win_and_call_wrong_only_what_is() {
    let (mut corrections, mut marks, mut from_solver) = (0, 0, 0);
    for (seed, mut rng) in seeded(1300).enumerate() {
        let level = match seed {
            0..700 => random_level(&mut rng),
            _ => random_level_of_version(if seed < 1000 { 2 } else { 3 }, &mut rng),
        };
        let (tutor, mut attempt) = (Tutor::new(&level), played_at_random(&mut rng, &level));
        for (before, hint) in tutor.follow(&mut attempt) {
            marks += hint.marks.len();
            if hint.main_step().is_none() {
                from_solver += 1;
                assert!(hint.mistake.is_some() || tutor.1.ending != Ending::Complete);
            } else if hint.mistake.is_some() {
                corrections += 1;
                let (at, par) = (hint.mistake.unwrap().at, tutor.0.par.unwrap() as usize);
                let undone: Vec<Pos> =
                    hint.changes.iter().map(|it| it.at).chain(hint.marks.clone()).collect();
                assert_eq!(undone, [at]);
                let reach = if hint.is_at_par() { par } else { par + 1 };
                positions_within(&level, reach, &mut |board| {
                    let has_the_move = board[at] == before.board()[at];
                    assert!(!(has_the_move && Trace::of(board).is_solved()), "{hint:?}\n{board}");
                });
            }
        }
        let is_solved = Trace::of(attempt.board()).is_solved();
        assert_eq!(Some(is_solved), tutor.0.solvable, "{}", level.board);
    }
    assert!(
        corrections > 30 && marks > 5 && from_solver > 5,
        "{corrections} {marks} {from_solver}"
    );
}

#[test]
fn hints_solve_a_complete_shipped_level_in_par_moves_and_never_ask_the_solver() {
    for level in ["lightbox", "afterglow"].into_iter().flat_map(shipped) {
        let (tutor, mut attempt) = (Tutor::new(&level), Attempt::new(level.clone()));
        let hints = tutor.follow(&mut attempt);
        assert_eq!(Some(attempt.moves()), level.par, "{}", level.name);
        let is_reasoned = hints.iter().all(|(_, hint)| hint.main_step().is_some());
        assert_eq!(is_reasoned, tutor.1.ending == Ending::Complete, "{}", level.name);
    }
}

#[test]
fn a_misplaced_mirror_is_taken_back_first_and_with_a_reason() {
    let level = level(">b . . \n . . . \n . . ob", 1);
    let mut attempt = Attempt::new(level.clone());
    attempt.tap(Pos::new(0, 1)).unwrap();
    let hint = Tutor::new(&level).hint(&attempt).unwrap();
    assert_eq!(hint.changes, [Change { at: Pos::new(0, 1), piece: Piece::Floor }]);
    assert!(hint.mistake.is_some() && matches!(hint.slides[0].claim, Claim::Suppose(_)));
    assert_eq!(hint.main_step().unwrap().premises.clues, [Pos::new(2, 2)]);
}

#[test]
fn a_wrong_move_that_is_taken_back_is_one_that_the_picture_shows_as_wrong() {
    let level = shipped("workbench").into_iter().find(|it| it.name == "Drip Tray").unwrap();
    let (tutor, mut attempt) = (Tutor::new(&level), Attempt::new(level));
    for (token, at) in [("h/", Pos::new(4, 0)), ("/", Pos::new(2, 4))] {
        attempt.choose(Piece::from_token(token).unwrap());
        attempt.tap(at).unwrap();
    }
    let hint = tutor.hint(&attempt).unwrap();
    let slide = hint.slides.last().unwrap();
    let faded = slide.changes_to(attempt.board()).into_iter().filter(|it| attempt.is_placed(it.at));
    assert_eq!(faded.collect::<Vec<_>>(), hint.changes);
}

#[test]
fn a_wrong_cross_or_pin_is_pointed_out_and_removed_at_no_cost() {
    for (level, at) in
        [(level("> . . \n # # o", 1), Pos::new(2, 0)), (level("> / \n # o", 0), Pos::new(1, 0))]
    {
        let mut attempt = Attempt::new(level.clone());
        attempt.remove_or_mark(at).unwrap();
        let hint = Tutor::new(&level).hint(&attempt).unwrap();
        assert_eq!(hint.mistake, Some(Change { at, piece: level.board[at] }));
        attempt.follow_hint(&hint.changes, &hint.marks);
        assert!(attempt.marks().is_empty() && attempt.moves() == 0 && !attempt.is_capped());
    }
}

#[test]
fn a_mirror_that_is_already_right_is_never_a_move_and_is_pinned_only_if_it_is_needed() {
    let mut pins = 0;
    for level in shipped("afterglow") {
        let tutor = Tutor::new(&level);
        for (before, hint) in tutor.follow(&mut Attempt::new(level.clone())) {
            assert!(hint.changes.iter().all(|it| before.board()[it.at] != it.piece));
            for at in &hint.marks {
                assert!(tutor.1.steps.iter().any(|step| step.premises.cells.contains(at)));
                assert!(tutor.0.solutions[0].iter().all(|change| change.at != *at));
                pins += 1;
            }
        }
    }
    assert!(pins > 10);
}

#[test]
fn the_largest_board_with_a_thousand_targets_gets_a_hint() {
    let inside = " . o . .".repeat(15);
    let row = |y| match y {
        0 => format!("> {inside} . . /"),
        _ => format!("{0} {inside} . . {0}", ["/", "\\"][y % 2]),
    };
    let level = level(&(0..64).map(row).collect::<Vec<_>>().join("\n"), 0);
    let findings = Solver::new(&level).keeping(64).within(2_000).finish();
    let tutor = Tutor(findings, Reasoning::new(&level, None).within(50).finish());
    let first_turn = Change { at: Pos::new(63, 0), piece: level.board[Pos::new(63, 1)] };
    assert_eq!(tutor.hint(&Attempt::new(level)).unwrap().changes, [first_turn]);
}

#[test]
fn a_what_if_is_told_link_by_link() {
    let steps = shipped("afterglow").into_iter().flat_map(|level| Tutor::new(&level).1.steps);
    let step = steps.into_iter().find(|step| step.technique == Technique::WhatIf).unwrap();
    let slides = Slide::of_steps([&step], &[]);
    assert_eq!(slides.len(), step.chain.len() + 2);
    assert_eq!(slides[0].claim, Claim::Suppose(step.assumption.unwrap()));
    assert!(slides.iter().all(|slide| slide.poses.contains(&step.assumption.unwrap())));
}
