//! The solver against plain brute force, and on the boards that a quick search gets wrong.

use std::collections::BTreeSet;

use itertools::Itertools;
use oorandom::Rand32;

use super::cover::{Cover, FREE, Items};
use super::*;
use crate::puzzle::light::{Kinds, PoseList, Rays};
use crate::puzzle::testing::{
    ONE_SIDED_MIRROR, TINTED_MIRROR, TURNABLE_LASER, board, kinds_of_version, level, pick,
    positions_within, random_level, random_level_of_version, random_level_of_version_2,
    random_level_with_later_pieces, seeded, with_tray,
};
use crate::puzzle::{Board, Heading, Hue, NEWEST_VERSION, Piece, Pos, Supply, Trace, Tray};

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

/// Gives a solver that counts strands after this much work.
fn counting_strands_after(work: u64, level: &Level) -> Solver {
    let mut solver = Solver::new(level);
    solver.prover.strands_after = work;
    solver
}

/// Finds every solution at par, and checks that strands make no difference to that.
fn all_solutions(level: &Level) -> Findings {
    let [with, without] = [0, u64::MAX].map(|work| {
        let mut findings = counting_strands_after(work, level).keeping(usize::MAX).finish();
        findings.solutions.sort();
        findings
    });
    assert_eq!(with, without, "{}", level.to_file());
    with
}

/// Returns the par, if brute force goes deep enough to confirm it.
fn assert_agrees(level: &Level, most: usize) -> Option<u32> {
    let (board, expected) = (&level.board, brute_force(level, most));
    let findings = all_solutions(level);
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
    let quick = counting_strands_after(200, level).finish();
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

/// A level too large for brute force. Each of up to five hidden changes lights one more target.
fn random_chain(rng: &mut Rand32) -> Level {
    let mut level = Level::new("Test", Board::new(7, 6));
    let cells: Vec<Pos> = level.board.cells().map(|(at, _)| at).collect();
    let tokens = |text: &str| text.split(' ').filter_map(Piece::from_token).collect::<Vec<_>>();
    let others = tokens(r"# [/] [\] [/] [\] / /# + * h/ tg/ fr c ! (^b)");
    for _ in 0..rng.rand_range(0..9) {
        level.board.set(pick(rng, &cells), pick(rng, &others));
    }
    let extra = pick(rng, &["", "", "", "@1 @1", "s1 g1"]);
    for (piece, x) in tokens(extra).into_iter().zip([2, 5]) {
        level.board.set(Pos::new(x, rng.rand_range(0..6) as u8), piece);
    }
    level.board.set(Pos::new(0, 2), pick(rng, &tokens("> (>)")));
    let mut hidden = level.board.clone();
    for _ in 0..40 {
        let light = Trace::of(&hidden);
        let is_lit = |light: &Trace, at| !light.hues_at(at).is_empty();
        let floor = || cells.iter().copied().filter(|&at| hidden[at] == Piece::Floor);
        let Some(at) = pick_any(rng, floor().filter(|&at| is_lit(&light, at))) else { break };
        let kind =
            if rng.rand_range(0..8) == 0 { pick(rng, Tray::KINDS) } else { Supply::KINDS[0] };
        let mut changed = hidden.clone();
        changed.set(at, pick(rng, &kind.poses().collect::<Vec<_>>()));
        let new = Trace::of(&changed);
        let spots = floor().filter(|&it| it != at && is_lit(&new, it));
        let spot = pick_any(rng, spots.filter(|&it| new.hues_at(it) != light.hues_at(it)));
        if let Some(spot) = spot
            && level.supply().total() < 5
            && hidden.targets().all(|it| new.is_lit(it))
        {
            let needs = new.hues_at(spot).iter().filter(|&hue| hue != Hue::White).take(2);
            level.board.set(spot, Piece::Target(needs.collect()));
            changed.set(spot, level.board[spot]);
            hidden = changed;
            match level.tray.with(kind) {
                Some(tray) => level.tray = tray,
                None => level.stock += 1,
            }
        }
    }
    level
}

fn pick_any(rng: &mut Rand32, cells: impl Iterator<Item = Pos>) -> Option<Pos> {
    let cells: Vec<Pos> = cells.collect();
    (!cells.is_empty()).then(|| pick(rng, &cells))
}

#[test]
fn strands_lose_no_solution_on_boards_too_large_for_brute_force() {
    let pars = seeded(600).map(|mut rng| all_solutions(&random_chain(&mut rng)).par);
    let deep = pars.filter(|&par| par >= Some(4)).count();
    assert!(deep > 100, "only {deep} boards needed four changes or more");
}

#[test]
fn two_items_are_partners_if_some_cover_within_the_budget_has_both() {
    let items = |bits: u32| Items::from_bits_retain(bits.into());
    for mut rng in seeded(500) {
        let (mut cover, budget) = (Cover::default(), rng.rand_range(0..5));
        cover.sets = (0..5).map(|_| items(rng.rand_range(0..256) & rng.rand_u32())).collect();
        cover.find(budget);
        let all = (0..256).map(items).filter(|it| it.contains(Items::one(FREE)));
        let covers = all.filter(|&it| cover.sets.iter().all(|set| set.intersects(it)));
        let covers: Vec<Items> = covers.filter(|it| it.count() <= budget + 1).collect();
        for item in 0..8 {
            let expected = covers.iter().copied().filter(|it| it.contains(Items::one(item)));
            assert_eq!(cover.partners(item) & items(255), expected.collect());
        }
    }
}

#[test]
fn no_change_joins_more_than_two_strands_and_no_piece_sends_light_straight_back() {
    for piece in Piece::all() {
        let poses = &PoseList::of(piece, Kinds::empty()).all;
        for (pose, heading) in poses.iter().cartesian_product(Heading::ALL) {
            let sides = pose.optics.joined[heading as usize].indices();
            assert!(
                sides.map(|side| poses[0].optics.joined[side]).unique().count() <= 2,
                "{piece}"
            );
            let leaving = pose.optics.leaving(Rays::toward(heading));
            assert!(!leaving.intersects(Rays::toward(heading.reversed())), "{piece}");
        }
    }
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
fn a_loop_may_bring_light_back_to_the_lasers_own_line() {
    for text in [
        "# [/] fr [\\] \n > . or x \n # [\\] x [/]",
        "# [/] fr x [\\] \n > . or # x \n # [\\] x o [/]",
        "# @1 # \n # fr # \n > . or \n # @1 #",
    ] {
        assert_eq!(assert_agrees(&level(text, 1), 1), Some(1));
    }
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

/// One beam has to thread up to 14 targets, of which no two share a row or a column.
fn thread(targets: u8) -> Level {
    in_the_open(">", &(1..=targets).map(|x| (x, x * 7 % 15, "o")).collect::<Vec<_>>())
}

#[test]
fn targets_on_separate_lines_take_one_change_each_without_a_long_search() {
    assert_eq!(Solver::new(&thread(12)).within(40).finish().par, Some(12));
}

/// One beam has to thread fifteen targets: easily done, but par is hard to prove.
fn long_thread() -> Level {
    let cells =
        (1..11).map(|x| (x, x * 7 % 15)).chain((1..11).step_by(2).map(|x| (x, (x * 7 + 4) % 15)));
    in_the_open(">", &cells.map(|(x, y)| (x, y, "o")).collect::<Vec<_>>())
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
