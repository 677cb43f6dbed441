//! Tracing, solving and explaining.

use super::*;

#[test]
fn trace_reports_each_target_and_sensor() {
    let expected = json!({
        "solved": false,
        "targets": [{"x": 1, "y": 0, "lit": true}, {"x": 2, "y": 0, "lit": false}],
        "touched_sensors": [{"x": 3, "y": 0}],
        "gates": [],
    });
    assert_eq!(answer(&["trace"], &level("", "> o or !")), expected);
    let gates = json!([{"x": 2, "y": 0, "open": true}, {"x": 3, "y": 0, "open": false}]);
    assert_eq!(answer(&["trace"], &level("", "> s1 g1 g2 s2 o"))["gates"], gates);
}

#[test]
fn the_largest_board_full_of_prisms_is_traced() {
    let rows = format!(
        "> {}\n{}o {}",
        "+ ".repeat(63),
        ("+ ".repeat(64) + "\n").repeat(62),
        "+ ".repeat(63)
    );
    assert_eq!(answer(&["trace"], &level("", &rows))["solved"], true);
}

#[test]
fn a_long_solution_past_a_thousand_targets_is_proved() {
    // The beam must wind through every row, and each mirror on its way starts the wrong way round.
    let inside = " . o . .".repeat(15);
    let row = |y| match y {
        0 => format!("> {inside} . . /"),
        _ => format!("{0} {inside} . . {0}", ["/", "\\"][y % 2]),
    };
    let file = level("", &(0..64).map(row).collect::<Vec<_>>().join("\n"));
    let solved = answer(&["solve", "--seconds", "100"], &file);
    assert_eq!((&solved["par"], &solved["unique"]), (&json!(126), &json!(true)));
    let Run { status, out, .. } = run(&["check", "--seconds", "100", "-"], &file);
    assert!(status == 0 && out.contains("par 126") && !out.contains("not proved"), "{out}");
}

#[test]
fn solve_ignores_the_stated_par() {
    let moves = json!([{"x": 2, "y": 1, "piece": "/"}]);
    let expected = json!({"solvable": true, "par": 1, "unique": true, "moves": moves});
    assert_eq!(answer(&["solve"], &level("mirrors: 3, par: 3,", BEND)), expected);
}

#[test]
fn a_level_with_a_tray_is_solved_explained_and_shared() {
    let file = level(r#"tray: r"h\","#, "(<) . o \n # o #");
    let moves = json!([{"x": 0, "y": 0, "piece": "(>)"}, {"x": 1, "y": 0, "piece": "h\\"}]);
    assert_eq!(answer(&["solve"], &file)["moves"], moves);
    assert_eq!(answer(&["explain"], &file)["complete"], true);
    assert!(run(&["solve", "-"], &file).out.contains("tray: h/\n"));
    let code = code_of(&file);
    assert!(code.starts_with("LB2-"), "{code}");
    let decoded = run(&["decode", &code], "").out;
    assert!(decoded.contains("version: 2,") && decoded.contains(r#"tray: r"h/","#), "{decoded}");
}

#[test]
fn unsolvable_is_an_answer() {
    let expected = json!({"solvable": false, "par": null, "unique": null, "moves": []});
    assert_eq!(answer(&["solve"], &level("", BEND)), expected);
}

#[test]
fn what_is_not_proved_in_time_is_null_and_fails_the_check() {
    let expected = json!({"solvable": null, "par": null, "unique": null, "moves": []});
    assert_eq!(answer(&["solve", "--seconds", "0"], &hard_level()), expected);
    let check = run(&["check", "-", "--seconds", "0"], &hard_level());
    assert!(check.status == 1 && check.out.contains("not proved in time"), "{}", check.out);
}

#[test]
fn explain_gives_each_step_with_its_reason() {
    let answer = answer(&["explain"], &level("", ". o \n > \\"));
    let summary = [&answer["par"], &answer["complete"], &answer["grade"], &answer["timed_out"]];
    assert_eq!(json!(summary), json!([1, true, 1, false]));
    let expected = json!([{
        "technique": "dead-end",
        "text": "The grey path is a dead end that leaves the ringed target dark, so the framed mirror must turn.",
        "cells": [{"x": 1, "y": 1, "keeps": ["/"]}],
        "because": [{"x": 1, "y": 0}],
        "uses": [],
        "at_par": false,
        "ringed": [{"x": 1, "y": 0}],
        "starred": null,
        "possible_light": [
            {"x": 1, "y": 0, "heading": "up", "colour": "white"},
            {"x": 1, "y": 1, "heading": "right", "colour": "white"},
        ],
        "failed_light": answer["steps"][0]["failed_light"],
        "suppose": null,
        "chain": [],
    }]);
    assert_eq!(answer["steps"], expected);
}

#[test]
fn explain_gives_facts_the_steps_that_use_them_and_choices() {
    let board = ". ob . vr . \n . . . . . \n . . . . or \n . . . . . \n . . . ^b .";
    let steps = &answer(&["explain"], &level("mirrors: 2,", board))["steps"];
    let price =
        |colour, price| json!({"changed": true, "lights": [{"colour": colour}], "at_least": price});
    assert_eq!([&steps[0]["fact"], &steps[1]["fact"]], [&price("red", 1), &price("blue", 2)]);
    assert_eq!(steps[2]["fact"], json!({"changed": true, "beams": 2, "at_least": 1}));
    assert_eq!(json!([steps[2]["uses"], steps[3]["uses"]]), json!([[1, 2], [3]]));
    let steps = &answer(&["explain"], &level("mirrors: 1,", "> . . \n . o . \n . . <"))["steps"];
    assert_eq!(json!([steps[0]["technique"], steps[0]["choice"]]), json!(["choice", true]));
}

#[test]
fn explain_and_check_give_the_grade() {
    for command in ["explain", "check"] {
        let Run { status, out, .. } = run(&[command, "-"], &level("mirrors: 1,", BEND));
        assert!(status == 0 && out.contains("needs no guess, grade 1"), "{out}");
    }
    assert!(run(&["explain", "-"], &level("", BEND)).out.ends_with("Verdict: unsolvable.\n"));
}

#[test]
fn explain_stops_at_its_time_limit() {
    let answer = answer(&["explain", "--seconds", "0"], &hard_level());
    let summary = [&answer["par"], &answer["complete"], &answer["grade"], &answer["timed_out"]];
    assert_eq!(json!(summary), json!([null, false, null, true]));
}
