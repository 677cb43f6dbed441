//! `suggest`.

use super::*;

const TWO_WAYS: &str = "> . . # \n . . . o";

#[test]
fn each_suggested_level_has_the_par_and_the_one_solution_that_were_promised() {
    let found = answer(&["suggest", "--aim", "unique"], &level("mirrors: 2,", TWO_WAYS));
    let suggestions = found["suggestions"].as_array().unwrap();
    assert_eq!((&found["solutions"], (1..=3).contains(&suggestions.len())), (&json!(2), true));
    for it in suggestions {
        let solved = answer(&["solve"], it["level"].as_str().unwrap());
        assert_eq!((&solved["par"], &solved["unique"]), (&it["par"], &json!(true)));
    }
}

#[test]
fn an_unsolvable_level_names_only_the_target_that_is_the_trouble() {
    let file = level("mirrors: 1,", "> o . \n # # # \n . o .");
    assert_eq!(answer(&["suggest"], &file)["conflict"]["clues"], json!([{"x": 1, "y": 2}]));
    assert!(run(&["suggest", "-"], &file).out.contains("(1, 2)"));
}
