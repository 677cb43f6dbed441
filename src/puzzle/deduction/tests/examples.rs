//! For each technique, a level on which no easier one gives a step.

use crate::puzzle::Technique::{self, *};
use crate::puzzle::deduction::{Deduction, Tally};
use crate::puzzle::testing::level;
use crate::puzzle::work::Sliced;
use crate::puzzle::{
    Change, Ending, Explanation, Heading, Hue, Level, Narrowing, Piece, Pos, Ray, Reasoning,
    Solver, Step, Tilt, Work,
};

fn explain(level: &Level) -> Explanation {
    Reasoning::new(level, Solver::new(level).finish().par).finish()
}

/// Asserts the first step. `rows` are apart by `|`, and `conclusion` is `x,y tokens` for each cell.
#[track_caller]
fn first_step(
    (rows, stock): (&str, u8),
    technique: Technique,
    clues: &[(u8, u8)],
    conclusion: &[&str],
) -> Step {
    let step = explain(&level(&rows.replace('|', "\n"), stock)).steps.remove(0);
    let text = |Narrowing { at, keeps }: &Narrowing| {
        format!("{},{} {}", at.x, at.y, keeps.iter().map(|it| it.token()).collect::<String>())
    };
    assert_eq!(step.technique, technique);
    assert_eq!(step.premises.clues, clues.iter().map(|&at| at.into()).collect::<Vec<Pos>>());
    assert_eq!(step.conclusion.iter().map(text).collect::<Vec<_>>(), conclusion);
    assert_eq!(step.premises.at_par, technique == WithinPar);
    step
}

fn white(x: u8, y: u8, heading: Heading) -> Ray {
    Ray { at: Pos::new(x, y), heading, hue: Hue::White }
}

#[test]
fn only_way_in() {
    let step = first_step((r". . o | > . \", 0), OnlyWayIn, &[(2, 0)], &["2,1 /"]);
    let route =
        [white(2, 0, Heading::Up), white(1, 1, Heading::Right), white(2, 1, Heading::Right)];
    assert_eq!(step.possible_light, route);
    assert!(step.failed_light.contains(&white(0, 0, Heading::Right)));
}

#[test]
fn dead_end() {
    let step =
        first_step((r"/ o \ | . . . | \ . / | > \ . | . . .", 0), DeadEnd, &[(1, 0)], &["1,3 /"]);
    let assumption = Change { at: Pos::new(1, 3), piece: Piece::mirror(Tilt::Backslash) };
    assert_eq!(step.assumption, Some(assumption));
    assert_eq!(step.failed_light, [white(1, 4, Heading::Down)]);
}

#[test]
fn into_sensor() {
    first_step((r"> o \ | . ! !", 0), IntoSensor, &[(2, 1)], &["2,0 /"]);
}

#[test]
fn last_mirror() {
    first_step((". v . | . / o | . . .", 1), LastMirror, &[(2, 1)], &[r"1,1 \"]);
}

#[test]
fn one_source() {
    first_step((r"vb or . | \ / <r", 0), OneSource, &[(1, 0)], &[r"1,1 \"]);
}

#[test]
fn follow_back() {
    first_step((". . o | > . . | . . .", 2), FollowBack, &[(2, 0)], &["2,1 ./"]);
}

#[test]
fn shield_sensor() {
    first_step((r". \ . / ! | > o . . +", 1), ShieldSensor, &[(4, 0)], &["0,0 .", "2,0 ."]);
}

#[test]
fn too_few_mirrors() {
    first_step((". . . | > . . | . o .", 3), TooFewMirrors, &[(1, 2)], &[r"1,1 .\"]);
}

#[test]
fn every_route() {
    first_step((r". v / \ | / / o \", 0), EveryRoute, &[(2, 1)], &[r"1,1 \"]);
}

#[test]
fn cut_off() {
    first_step((r"vb . / . / | / . / / \ | >r \ / / o", 0), CutOff, &[(4, 2)], &[r"0,1 \"]);
}

#[test]
fn spilled_light() {
    first_step((r". v ! | . / o | . . \", 2), SpilledLight, &[(2, 0), (2, 1)], &[r"1,1 \"]);
}

#[test]
fn competing_routes() {
    let rows = r". \ o / | . \ \ . | > / o \ | \ \ \ .";
    first_step((rows, 0), CompetingRoutes, &[(2, 0), (2, 2)], &[r"2,1 \", r"1,3 \", "2,3 /"]);
}

#[test]
fn shared_stock() {
    let rows = ". . . . | > . o . | . . . o | . . . .";
    first_step((rows, 3), SharedStock, &[(2, 1), (3, 2)], &["1,1 .", r"3,1 \"]);
}

#[test]
fn within_par() {
    let rows = "/ o vb \n >r \\ .";
    first_step((rows, 3), WithinPar, &[(1, 0)], &["0,0 /", "2,1 ./"]);
    assert_eq!(Sliced::of(Deduction::new(&level(rows, 3), None).next_step()).finish(), None);
}

#[test]
fn what_if() {
    let rows = r".  .  !  !  .  .  .
                 .  \  /  \  /  /  .
                 /  or \  .  /  ob /
                 .  .  .  .  .  .  .
                 or /  \  *  /  \  ob
                 .  .  /  .  \  .  .
                 .  .  .  ^  .  .  !";
    let step = first_step((rows, 0), WhatIf, &[(6, 4), (6, 6)], &["4,1 /"]);
    let chain: Vec<_> = step.chain.iter().map(|it| (it.technique, it.conclusion.len())).collect();
    assert_eq!(chain, [(EveryRoute, 3), (ShieldSensor, 0)]);
}

#[test]
fn a_step_names_only_the_earlier_cells_that_it_needs() {
    let steps = explain(&level("o # \\ . o \n / < / . <", 0)).steps;
    let given: Vec<_> = steps.iter().map(|step| &step.premises.cells[..]).collect();
    assert_eq!(given, [&[][..], &[], &[Pos::new(2, 0)]]);
}

#[test]
fn a_level_with_two_solutions_needs_a_guess() {
    let explanation = explain(&level("> . ! \n >r o .", 1));
    let unmet_clues = vec![Pos::new(2, 0)];
    assert_eq!((explanation.grade(), explanation.ending), (None, Ending::Stuck { unmet_clues }));
}

#[test]
fn solved_and_unsolvable_levels_have_no_steps() {
    let [solved, unsolvable] = ["> o", "> # o"].map(|rows| explain(&level(rows, 0)));
    assert_eq!((solved.grade(), unsolvable.grade()), (Some(1), None));
    assert!(solved.steps.is_empty() && unsolvable.steps.is_empty());
}

#[test]
fn the_grade_is_that_of_the_hardest_step_until_many_are_of_grade_four() {
    let grade = |techniques: &[Technique]| {
        let mut tally = Tally::default();
        techniques.iter().for_each(|&technique| tally.add(technique));
        tally.grade()
    };
    assert_eq!(grade(&[OnlyWayIn; 20]), 1);
    assert_eq!(grade(&[DeadEnd, FollowBack, OnlyWayIn]), 2);
    assert_eq!(grade(&[CutOff; 20]), 3);
    assert_eq!(grade(&[SharedStock, CompetingRoutes, WithinPar, CutOff]), 4);
    assert_eq!(grade(&[SharedStock, CompetingRoutes, WithinPar, SharedStock]), 5);
    assert_eq!(grade(&[WhatIf]), 5);
}
