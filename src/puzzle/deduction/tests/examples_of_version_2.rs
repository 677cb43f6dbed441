//! For each technique that the tray, gates and four-way pieces bring, a level that needs it.

use crate::puzzle::Technique::{self, *};
use crate::puzzle::testing::with_tray;
use crate::puzzle::{Ending, Narrowing, Reasoning, Solver, Work};
use crate::text::{english, reason};

/// The rows, apart by `|`, the stock and the tray.
type Example<'a> = (&'a str, u8, &'a str);

/// Asserts that the level needs no guess. Gives `x,y tokens` for each cell of the step, and its
/// sentence.
#[track_caller]
fn first_step_by((rows, stock, tray): Example, technique: Technique) -> (Vec<String>, String) {
    let level = with_tray(&rows.replace('|', "\n"), stock, tray);
    let explanation = Reasoning::new(&level, Solver::new(&level).finish().par).finish();
    assert_eq!(explanation.ending, Ending::Complete);
    let step = explanation.steps.iter().find(|step| step.technique == technique).unwrap();
    let text = |Narrowing { at, keeps }: &Narrowing| {
        let tokens: Vec<&str> = keeps.iter().map(|piece| piece.token()).collect();
        format!("{},{} {}", at.x, at.y, tokens.join(" "))
    };
    (step.conclusion.iter().map(text).collect(), english(reason::sentence(step, &level.board)))
}

#[track_caller]
fn step(example: Example, technique: Technique, expected: &[&str]) -> String {
    let (cells, sentence) = first_step_by(example, technique);
    assert_eq!(cells, expected);
    sentence
}

#[test]
fn piece_taken() {
    step(("o . v . | > . . !", 0, "/# h/"), PieceTaken, &["1,1 /#"]);
}

#[test]
fn only_way_on() {
    let sentence = step((r"/ o \ | . . . | \ . / | > #/ . | . . .", 0, ""), OnlyWayOn, &["1,3 /#"]);
    assert!(sentence.ends_with("this one-sided mirror must be turned as shown."), "{sentence}");
}

#[test]
fn last_piece() {
    step((". v . | . / o | . . .", 0, "h/"), LastPiece, &[r"1,1 \"]);
}

#[test]
fn open_gate() {
    step(("> g1 o | > / # | # s1 # | # # # | > / #", 0, ""), OpenGate, &[r"1,1 \"]);
}

#[test]
fn gated_routes() {
    let rows = r"v # v | g1 # g2 | [\] o [/] | # # # | > / # | # s1 # | # s2 # | # # # | > / #";
    step((rows, 0, ""), GatedRoutes, &[r"1,4 \"]);
}

#[test]
fn too_few_pieces() {
    step((". . . o | . . > . | > . . o", 1, "fr #"), TooFewPieces, &["3,1 /"]);
}

#[test]
fn piece_needed() {
    let rows =
        ". . # # . . | # . . ob . . | . . . . . . | . # . # ^ x | . og . og . [/] | ! . . . . [/]";
    let (cells, sentence) = first_step_by((rows, 2, "*"), PieceNeeded);
    assert!(cells.iter().all(|cell| cell.ends_with(r" . / \")), "{cells:?}");
    assert_eq!(
        sentence,
        "Every way to light the marked blue target needs the last rainbow prism on a route shown, \
         so it cannot go on these 14 cells."
    );
}

#[test]
fn shared_tray() {
    step((". . o | . . o | > . . | . . o", 1, "+"), SharedTray, &["2,2 +"]);
}

#[test]
fn a_wall_may_be_needed_to_keep_a_gate_shut() {
    let sentence = step(("> o g1 ! | > . s1 #", 0, "#"), IntoSensor, &["1,1 #"]);
    assert!(sentence.ends_with("so a wall belongs here."), "{sentence}");
}

#[test]
fn a_filter_goes_only_where_it_stops_no_other_colour() {
    step(("# vg # # | > . . or | # o # #", 0, "fr"), OnlyWayIn, &["1,1 ."]);
}
