//! The solver against plain brute force, and on the boards that a quick search gets wrong.

use std::collections::BTreeSet;

use oorandom::Rand32;

use super::*;
use crate::puzzle::testing::{
    ONE_SIDED_MIRROR, TINTED_MIRROR, TURNABLE_LASER, board, kinds_of_version, level,
    positions_within, random_level, random_level_of_version, random_level_of_version_2,
    random_level_with_later_pieces, seeded, with_tray,
};
use crate::puzzle::{Board, NEWEST_VERSION, Piece, Pos, Trace};

/// Every cheapest solution, by trying all sets of up to `most` changes.
fn brute_force(level: &Level, most: usize) -> BTreeSet<Vec<Change>> {
    let mut solutions = BTreeSet::new();
    for count in 0..=most {
        positions_within(level, count, &mut |position| {
            if Trace::of(position).is_solved() {
                solutions.insert(level.board.changes_to(position).collect());
            }
        });
        if !solutions.is_empty() {
            break;
        }
    }
    solutions
}

/// Returns the par, if brute force goes deep enough to confirm it.
fn assert_agrees(level: &Level, most: usize) -> Option<u32> {
    let (board, expected) = (&level.board, brute_force(level, most));
    let findings = Solver::new(level).keeping(usize::MAX).finish();
    let context = level.to_file();
    for solution in &findings.solutions {
        assert!(Trace::of(&board.with_changes(solution)).is_solved(), "{context}");
    }
    let Some(par) = expected.first().map(|solution| solution.len() as u32) else {
        assert!(findings.solvable == Some(false) || findings.par > Some(most as u32), "{context}");
        return None;
    };
    let verdict = (Some(true), Some(par), Some(expected.len() == 1));
    assert_eq!((findings.solvable, findings.par, findings.unique), verdict, "{context}");
    assert_eq!(BTreeSet::from_iter(findings.solutions), expected, "{context}");
    let quick = Solver::new(level).finish();
    assert_eq!((quick.solvable, quick.par, quick.unique), verdict, "{context}");
    Some(par)
}

#[test]
fn finds_the_same_solutions_as_brute_force() {
    let mut deep = 0;
    for mut rng in seeded(1500) {
        let level = random_level(&mut rng);
        deep += u32::from(assert_agrees(&level, 4) >= Some(2));
    }
    assert!(deep > 150, "only {deep} boards needed two changes or more");
}

#[test]
fn agrees_with_brute_force_on_pieces_with_four_poses_or_a_colour() {
    let (mut deep, mut used) = (0, BTreeSet::new());
    for mut rng in seeded(1500) {
        let level = random_level_with_later_pieces(&mut rng);
        if let Some(par) = assert_agrees(&level, 3) {
            deep += u32::from(par >= 2);
            let solutions = Solver::new(&level).finish().solutions;
            used.extend(solutions.into_iter().flatten().map(|change| change.piece));
        }
    }
    assert!(deep > 150, "only {deep} boards needed two changes or more");
    for piece in [ONE_SIDED_MIRROR, TURNABLE_LASER, TINTED_MIRROR] {
        assert!(piece.other_poses().chain([piece]).all(|it| used.contains(&it)), "{piece}");
    }
}

#[test]
fn agrees_with_brute_force_with_a_tray_and_gates() {
    (2..=NEWEST_VERSION).for_each(assert_agrees_on_version);
}

fn assert_agrees_on_version(version: u8) {
    let (mut deep, mut placed) = (0, BTreeSet::new());
    for mut rng in seeded(1500) {
        let level = random_level_of_version(version, &mut rng);
        deep += u32::from(assert_agrees(&level, 3) >= Some(2));
        let changes = Solver::new(&level).finish().solutions.into_iter().flatten();
        placed.extend(changes.filter(|it| level.board[it.at] == Piece::Floor).map(|it| it.piece));
    }
    assert!(deep > 200, "only {deep} boards needed two changes or more");
    assert_eq!(placed, kinds_of_version(version).into_iter().flat_map(Piece::poses).collect());
}

#[test]
fn local_search_and_the_refuter_never_contradict_the_prover() {
    assert_consistent(random_level, 100);
    assert_consistent(random_level_with_later_pieces, 100);
    assert_consistent(random_level_of_version_2, 30);
}

fn assert_consistent(draw: fn(&mut Rand32) -> Level, least_refuted: u32) {
    let (mut solved, mut refuted) = (0, 0);
    for mut rng in seeded(1000) {
        let level = draw(&mut rng);
        let board = &level.board;
        let truth = Solver::new(&level).finish();
        let mut solver = Solver::new(&level);
        for _ in 0..100 {
            if !solver.is_proved {
                solver.refute();
            }
        }
        let early = solver.findings();
        for solution in &early.solutions {
            assert!(Trace::of(&board.with_changes(solution)).is_solved(), "{board}");
        }
        solved += u32::from(early.solvable == Some(true));
        refuted += u32::from(early.solvable == Some(false));
        let late = solver.finish();
        assert_eq!(
            (late.solvable, late.par, late.unique),
            (truth.solvable, truth.par, truth.unique),
            "{board}"
        );
    }
    assert!(solved > 200 && refuted > least_refuted, "{solved} solved, {refuted} refuted");
}

fn par_and_unique(text: &str, stock: u8) -> (Option<u32>, Option<bool>) {
    let findings = Solver::new(&level(text, stock)).finish();
    (findings.par, findings.unique)
}

#[test]
fn a_mirror_may_do_nothing_but_shield_a_sensor() {
    assert_eq!(par_and_unique("> o . !", 1), (Some(1), Some(false)));
}

#[test]
fn a_mirror_may_stand_where_light_already_crosses() {
    // It takes the red beam away from the plain target, and gives that target the white one.
    assert_eq!(par_and_unique("# or # \n >r . o \n # ^ #", 1), (Some(1), Some(true)));
}

#[test]
fn one_beam_may_meet_one_mirror_twice_and_in_two_colours() {
    let text = r"
        #  [/] fr [\]
        >  \   x  [/]
        #  or  #  #
    ";
    assert_eq!(par_and_unique(text, 0), (Some(1), Some(true)));
}

#[test]
fn a_change_may_do_nothing_but_open_or_shut_a_gate() {
    assert_eq!(
        par_and_unique("> g1 o \n > \\ # \n # # # \n # s1 # \n > \\ #", 0),
        (Some(1), Some(true))
    );
    // The wall shuts gate 2, which darkens switch 1, which shuts the gate before the sensor.
    let level = with_tray("> o g1 ! \n > g2 s1 # \n > . s2 #", 0, "#");
    let wall = Change { at: Pos::new(1, 2), piece: Piece::Wall };
    assert_eq!(Solver::new(&level).finish().solutions, [[wall]]);
}

/// `corner` at the top left of a large open floor, with 20 mirrors in stock.
fn in_the_open(corner: &str, others: &[(u8, u8, &str)]) -> Level {
    let mut open = Board::new(16, 16);
    board(corner).cells().for_each(|(at, piece)| open.set(at, piece));
    for &(x, y, token) in others {
        open.set(Pos::new(x, y), Piece::from_token(token).unwrap());
    }
    Level { stock: 20, ..Level::new("Open", open) }
}

#[test]
fn a_large_stock_does_not_hide_that_there_is_no_solution() {
    let laser = (8, 8, ">");
    let cases = [
        ("a target behind walls", in_the_open("o # \n # #", &[laser])),
        ("a colour that nothing makes", in_the_open("or", &[laser])),
        ("a sensor just past the target", in_the_open("! o x \n # # #", &[laser])),
        ("a prism that feeds a sensor", in_the_open("! + o # \n # x # #", &[laser])),
        ("two dead ends for one beam", in_the_open("o", &[laser, (15, 15, "o")])),
        (
            "two colours from one beam",
            in_the_open(". . \n . oy", &[laser, (4, 4, "fr"), (6, 6, "fg")]),
        ),
        (
            "one mirror wanted both ways round",
            in_the_open("[/] [\\] # v # \n [\\] + fr / x \n # # # # #", &[(12, 12, "or")]),
        ),
    ];
    for (name, level) in cases {
        assert_eq!(Solver::new(&level).within(100).finish().solvable, Some(false), "{name}");
    }
}

/// One beam has to thread eight targets: easily done, but par is hard to prove.
fn long_thread() -> Level {
    let targets = [(1, 3), (3, 12), (5, 6), (7, 14), (9, 2), (11, 9), (13, 5), (14, 11)];
    in_the_open(">", &targets.map(|(x, y)| (x, y, "o")))
}

#[test]
fn out_of_slices_it_gives_its_best_solution_and_claims_no_par() {
    let level = long_thread();
    let findings = Solver::new(&level).within(40).finish();
    assert_eq!((findings.solvable, findings.par, findings.unique), (Some(true), None, None));
    assert!(Trace::of(&level.board.with_changes(&findings.solutions[0])).is_solved());
    assert_eq!(Solver::new(&level).within(0).finish(), Findings::default());
}

#[test]
fn slices_are_short_and_the_same_every_time() {
    let (mut first, mut second) = (Solver::new(&long_thread()), Solver::new(&long_thread()));
    for _ in 0..16 {
        let before = first.work();
        assert_eq!(first.advance(), second.advance());
        assert_eq!((first.work(), first.findings()), (second.work(), second.findings()));
        assert!(first.work() - before < SLICE * 11 / 10);
    }
}
