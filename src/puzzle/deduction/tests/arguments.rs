//! The arguments for some levels are those that a person would give.

use crate::puzzle::testing::{explain, level, shipped, with_tray};
use crate::puzzle::{Ending, Fact, Hue, Level, Pos, Reasoning, Step, Technique, Work};

fn steps_of(pack: &str, name: &str) -> Vec<Step> {
    explain(&shipped(pack).into_iter().find(|it| it.name == name).unwrap()).1.steps
}

fn techniques(level: &Level) -> Vec<Technique> {
    explain(level).1.steps.iter().map(|it| it.technique).collect()
}

#[test]
fn one_mirror_takes_one_step() {
    assert_eq!(techniques(&shipped("lumen")[0]), [Technique::LastMirror]);
}

#[test]
fn six_turns_for_five_mirrors_make_one_mirror_do_two_jobs() {
    let steps = steps_of("lumen", "Crossing Beams");
    let price = |step: &Step| match step.fact {
        Some(Fact::Price { changes, hue, .. }) => Some((hue?, changes)),
        _ => None,
    };
    let prices: Vec<_> = steps.iter().map_while(price).collect();
    assert_eq!(prices, [(Hue::Red, 3), (Hue::Green, 1), (Hue::Blue, 2)]);
    assert_eq!((&steps[3].fact, steps[3].changes_left), (&Some(Fact::TwoJobs { turns: 6 }), 5));
    let first_move = steps.iter().find(|it| it.fact.is_none()).unwrap();
    assert!(first_move.rests_on(&steps[3]));
    assert_eq!(first_move.picture.focus, Some(Pos::new(5, 5)));
}

#[test]
fn a_beam_that_serves_yellow_and_cyan_is_green() {
    let (laser, targets) = (Pos::new(2, 0), vec![Pos::new(2, 2), Pos::new(5, 3)]);
    let fact = Fact::Owner { laser, targets, hue: Some(Hue::Green) };
    assert_eq!(steps_of("workbench", "Three Coats")[0].fact, Some(fact));
}

#[test]
fn light_for_a_red_target_has_to_pass_the_only_filter() {
    let fact = Fact::Enter { at: Pos::new(4, 0), heading: None };
    assert_eq!(steps_of("workbench", "Return Post")[0].fact, Some(fact));
}

#[test]
fn steps_along_one_line_are_told_as_one() {
    let steps = explain(&level("> / . \n # / / \n # # o", 0)).1.steps;
    assert_eq!((steps.len(), steps[0].settled.len(), steps[0].picture.failures), (1, 3, 3));
}

#[test]
fn a_spare_stock_changes_no_step() {
    let tight = shipped("lumen").into_iter().take(17).chain(shipped("school"));
    for level in tight.filter(|it| it.par == Some(it.stock.into())) {
        let spare = Level { stock: level.stock + 9, ..level.clone() };
        assert_eq!(explain(&spare).1, explain(&level).1, "{}", level.name);
    }
}

#[test]
fn a_level_with_more_solutions_than_the_solver_lists_is_explained_to_a_win() {
    // Each of the three beams can change rows in any of four columns.
    let lanes = "> . . . . # \n # . . . . o \n # # # # # #\n".repeat(3);
    let level = level(&lanes, 9);
    let findings = crate::puzzle::Solver::new(&level).finish();
    let explanation = Reasoning::new(&level, &findings).finish();
    assert_eq!((findings.solutions.len(), explanation.ending), (2, Ending::Complete));
    let choices = explanation.steps.iter().filter(|it| it.technique == Technique::Choice);
    assert_eq!(choices.count(), 3);
}

#[test]
fn a_level_without_a_solution_gets_no_step_and_names_what_is_unmet() {
    let explanation = explain(&with_tray("> # o", 0, "+")).1;
    let unmet_clues = vec![Pos::new(2, 0)];
    assert_eq!((explanation.steps, explanation.ending), (vec![], Ending::Stuck { unmet_clues }));
}

#[test]
fn reasoning_that_is_cut_short_gives_the_steps_so_far() {
    let level = shipped("afterglow").pop().unwrap();
    let (findings, whole) = explain(&level);
    let cut = (1..).map(|slices| Reasoning::new(&level, &findings).within(slices).finish());
    let cut = cut.take_while(|it| it.ending == Ending::Unfinished).last().unwrap();
    let solved = level.board.with_changes(&findings.solutions[0]);
    assert!(!cut.steps.is_empty() && cut.grade().is_none() && whole.grade().is_some());
    assert!(cut.steps.iter().flat_map(|it| &it.settled).all(|it| solved[it.at] == it.piece));
}
