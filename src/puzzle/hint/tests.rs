//! Hints are true, and following them wins.

use super::*;
use crate::puzzle::testing::{
    explain, explained, level, played_at_random, positions_within, random_level,
    random_level_of_version, seeded, shipped,
};
use crate::puzzle::{Level, Piece, Pos, Reasoning, Solver, Trace, Work};

struct Tutor(Findings, Explanation);

impl Tutor {
    fn new(level: &Level) -> Self {
        let (findings, explanation) = explain(level);
        Self(findings, explanation)
    }

    fn hint(&self, attempt: &Attempt) -> Option<Hint> {
        HintSearch::new(attempt, &self.0, &self.1).finish()
    }

    /// Gives each hint until there is none, with the attempt that it was given for.
    fn follow(&self, attempt: &mut Attempt) -> Vec<(Attempt, Hint)> {
        let mut hints = Vec::new();
        while let Some(hint) = self.hint(attempt) {
            assert!(hints.len() < 100, "hints go in circles on\n{}", attempt.level().board);
            hints.push((attempt.clone(), hint.clone()));
            hint.follow(attempt);
        }
        hints
    }
}

#[test]
fn hints_lead_from_any_position_to_a_win_and_call_wrong_only_what_is() {
    let (mut corrections, mut reasons, mut from_solver) = (0, 0, 0);
    for (seed, mut rng) in seeded(1300).enumerate() {
        let level = match seed {
            0..700 => random_level(&mut rng),
            _ => random_level_of_version(if seed < 1000 { 2 } else { 3 }, &mut rng),
        };
        let (tutor, mut attempt) = (Tutor::new(&level), played_at_random(&mut rng, &level));
        for (before, hint) in tutor.follow(&mut attempt) {
            match (hint.mistake, hint.steps.last()) {
                (_, None) => from_solver += 1,
                (None, _) => reasons += 1,
                (Some(wrong), Some(step)) => {
                    corrections += 1;
                    assert!(
                        hint.changes.iter().all(|it| it.at == wrong.at) && hint.changes.len() < 2
                    );
                    assert_eq!(
                        (step.assumption, before.board()[wrong.at]),
                        (Some(wrong), wrong.piece)
                    );
                    let reach = tutor.0.par.unwrap() as usize + usize::from(!step.premises.at_par);
                    positions_within(&level, reach, &mut |board| {
                        let has_the_move = board[wrong.at] == wrong.piece
                            && step.premises.cells.iter().all(|&at| board[at] == hint.board[at]);
                        assert!(
                            !(has_the_move && Trace::of(board).is_solved()),
                            "{hint:?}\n{board}"
                        );
                    });
                }
            }
        }
        let is_solved = Trace::of(attempt.board()).is_solved();
        assert_eq!(Some(is_solved), tutor.0.solvable, "{}", level.board);
    }
    let counts = [corrections, reasons, from_solver];
    assert!(corrections > 100 && reasons > 100 && from_solver * 20 < corrections, "{counts:?}");
}

#[test]
fn every_first_tap_on_a_shipped_level_gets_a_reason() {
    let mut bare = Vec::new();
    let levels = explained().iter().filter(|it| it.pack != "lumen").step_by(3);
    for it in levels {
        for (at, _) in it.level.board.cells().step_by(2) {
            let mut attempt = Attempt::new(it.level.clone());
            let hint = attempt
                .tap(at)
                .ok()
                .and_then(|()| HintSearch::new(&attempt, &it.findings, &it.explanation).finish());
            bare.extend(hint.map(|hint| hint.steps.is_empty()));
        }
    }
    assert!(bare.len() > 400 && !bare.contains(&true), "{}", bare.iter().filter(|&&it| it).count());
}

#[test]
fn a_hint_about_a_wrong_move_rules_out_that_piece_and_takes_back_that_one() {
    let level = shipped("workbench").into_iter().find(|it| it.name == "Drip Tray").unwrap();
    let (tutor, mut attempt) = (Tutor::new(&level), Attempt::new(level));
    for (token, at) in [("h/", Pos::new(4, 0)), ("/", Pos::new(2, 4))] {
        attempt.choose(Piece::from_token(token).unwrap());
        attempt.tap(at).unwrap();
    }
    let hint = tutor.hint(&attempt).unwrap();
    let wrong = hint.mistake.unwrap();
    assert_eq!(hint.steps[0].picture.ruled_out, [wrong].into());
    assert_eq!(hint.changes, [Change { piece: Piece::Floor, ..wrong }]);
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
        assert_eq!(hint.steps[0].assumption, hint.mistake);
        hint.follow(&mut attempt);
        assert!(attempt.marks().is_empty() && attempt.moves() == 0 && !attempt.is_capped());
    }
}

#[test]
fn after_a_right_move_out_of_turn_the_count_is_of_what_is_really_left() {
    let level = shipped("lumen").remove(1);
    let (tutor, mut attempt) = (Tutor::new(&level), Attempt::new(level));
    attempt.tap(Pos::new(1, 1)).unwrap();
    let hint = tutor.hint(&attempt).unwrap();
    assert_eq!((hint.steps[0].changes_left, hint.changes.len()), (1, 1));
}

#[test]
fn hints_follow_the_player_into_the_other_solution() {
    let level = shipped("lumen").remove(3);
    let tutor = Tutor::new(&level);
    for solution in &tutor.0.solutions {
        let mut attempt = Attempt::new(level.clone());
        attempt.follow_hint(&solution[..1], None);
        let hint = tutor.hint(&attempt).unwrap();
        assert_eq!((hint.mistake, &hint.changes[..], hint.steps.len()), (None, &solution[1..], 1));
    }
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
    let explanation = Reasoning::new(&level, &findings).within(50).finish();
    let solved = level.board.with_changes(&findings.solutions[0]);
    let changes = Tutor(findings, explanation).hint(&Attempt::new(level)).unwrap().changes;
    assert!(!changes.is_empty() && changes.iter().all(|it| solved[it.at] == it.piece));
}

#[test]
fn a_what_if_is_told_link_by_link_and_ends_with_the_right_pose() {
    let level = shipped("school").into_iter().find(|it| it.name == "What If").unwrap();
    let step = &Tutor::new(&level).1.steps[0];
    let (wrong, right) = (step.assumption.unwrap(), step.settled[0]);
    let drawn: Vec<Piece> = step.slides().map(|it| it.board(&level.board)[wrong.at]).collect();
    assert_eq!(drawn, [wrong.piece, right.piece]);
}
