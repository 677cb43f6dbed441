//! The generator's promises, checked on what it makes.

use std::collections::BTreeSet;

use super::beam_map::{BeamMap, Decisions, Mirrors};
use super::greedy::greedy_reach;
use super::trails::Trails;
use super::*;
use crate::puzzle::testing::{board, explain, shipped};
use crate::puzzle::{
    Analysis, Board, Change, Heading, Hue, Piece, Solver, Step, Technique, Trace, Work,
};

fn make(kind: Kind, difficulty: u8, seed: u64) -> Level {
    Generator::new(Recipe { kind, difficulty, seed }).finish().level
}

fn solved(level: &Level) -> Board {
    level.board.with_changes(&Solver::new(level).finish().solutions[0])
}

fn falls_to_greed(level: &Level) -> bool {
    let solution = &Solver::new(level).finish().solutions[0];
    Sliced::of(greedy_reach(&level.board, solution, 0, &mut Pace::default())).finish() > 0
}

fn assert_promises(level: &Level, kind: Kind, difficulty: u8) {
    let (board, report) = (&level.board, Analysis::new(level).finish());
    let turnable = board.cells().filter(|(_, piece)| piece.turned().is_some()).count();
    let least_par = u32::from(difficulty) + u32::from(kind != Kind::Place);
    assert!(!Trace::of(board).is_solved(), "{board}");
    assert_eq!((report.findings.par, report.findings.unique), (level.par, Some(true)));
    assert_eq!(report.idle, Some(Vec::new()), "{board}");
    assert!(level.par.unwrap() >= least_par, "{board}");
    assert!(board.width() <= 9 && board.height() <= 9 && turnable <= 24, "{board}");
    let has_supply = level.supply().total() > 0;
    assert_eq!((turnable > 0, has_supply), (kind != Kind::Place, kind != Kind::Turn));
    assert!(kind != Kind::Place || difficulty < 3 || !falls_to_greed(level), "{board}");
    let explanation = explain(level).1;
    assert_eq!(explanation.grade(), Some(difficulty), "{board}");
    assert!(explanation.room(board, level.par.unwrap(), level.supply()) >= 0, "{board}");
    assert!(explanation.steps.iter().all(Step::is_plain), "{board}");
}

#[test]
fn every_grade_keeps_its_promises_and_its_puzzle() {
    let mut fingerprints = Vec::new();
    for kind in Kind::ALL {
        for difficulty in 1..=5 {
            let level = make(kind, difficulty, 1);
            assert_promises(&level, kind, difficulty);
            fingerprints.push(level.fingerprint());
        }
    }
    assert_pinned(&fingerprints, 2_669_890_282);
}

/// Players share recipes, so other puzzles need another version.
fn assert_pinned(fingerprints: &[u32], hash: u32) {
    let found = crc32fast::hash(format!("{fingerprints:?}").as_bytes());
    assert_eq!((GENERATOR_VERSION, found), (3, hash));
}

#[test]
fn featured_pieces_turn_up_and_no_plainer_one_would_do() {
    let (mut fingerprints, mut found) = (Vec::new(), BTreeSet::new());
    for (kind, seed) in itertools::iproduct!(Kind::ALL, 30..50) {
        let level = make(kind, 2, seed);
        assert_promises(&level, kind, 2);
        let end = solved(&level);
        for (at, piece) in end.cells().filter(|it| idea::is_featured(it.1)) {
            found.insert(piece.message_id());
            for piece in idea::plainer(piece) {
                assert!(
                    !Trace::of(&end.with_changes([&Change { at, piece }])).is_solved(),
                    "{end}"
                );
            }
        }
        fingerprints.push(level.fingerprint());
    }
    for piece in ["prism", "gate", "switch", "one-sided", "tinted"] {
        assert!(found.iter().any(|it| it.contains(piece)), "{piece} is not among {found:?}");
    }
    assert_pinned(&fingerprints, 2_639_686_677);
}

#[test]
fn from_difficulty_3_most_solutions_have_a_changed_piece_that_light_meets_twice() {
    let has_a_star = |level: &Level| {
        let light = Trace::of(&solved(level));
        Solver::new(level).finish().solutions[0].iter().any(|change| {
            let enters =
                |&way: &Heading| Hue::ALL.iter().any(|&it| light.enters(change.at, way, it));
            Heading::ALL.into_iter().filter(enters).count() > 1
        })
    };
    for kind in Kind::ALL {
        let starred = (0..4).filter(|&seed| has_a_star(&make(kind, 3, seed))).count();
        assert!(starred >= 3, "{kind:?}: {starred}");
    }
}

#[test]
fn puzzles_differ_in_size_and_in_their_pieces() {
    let levels: Vec<Level> = (0..16).map(|seed| make(Kind::Place, 3, seed)).collect();
    let sizes = levels.iter().map(|level| (level.board.width(), level.board.height()));
    let piece_sets = levels.iter().map(|level| {
        level.board.cells().map(|(_, piece)| Piece::message_id(piece)).collect::<BTreeSet<_>>()
    });
    assert!(sizes.collect::<BTreeSet<_>>().len() >= 3);
    assert!(piece_sets.collect::<BTreeSet<_>>().len() >= 10);
}

fn trail_length(solved: &str) -> u32 {
    let (mut map, mut pace) = (BeamMap::of(&board(solved)), Pace::default());
    Sliced::of(Trails::of(&mut map, u32::MAX, &mut pace)).finish().length(5)
}

#[test]
fn a_staircase_has_no_false_trail_but_a_route_that_lights_either_target_is_one() {
    assert_eq!(trail_length("> \\ . . \n . \\ \\ . \n . . \\ o"), 0);
    // Turned the wrong way, the first mirror feeds one that can light either target, but not both.
    assert_eq!(trail_length("[/] o . o \n [\\] . \\ / \n . [\\] . [/] \n . . ^ ."), 1);
}

#[test]
fn the_map_has_all_three_beams_of_a_tinted_mirror() {
    let mut map = BeamMap::of(&board(". or . . \n > tr/ og ob"));
    let (undecided, mirror) = (Decisions::default(), Mirrors::one(0));
    assert!(map.is_plausible(undecided.with_right(mirror)));
    assert!(!map.is_plausible(undecided.with_wrong(mirror)));
}

#[test]
fn greed_fails_only_where_the_cheapest_way_to_a_target_is_a_trap() {
    let lumen = shipped("lumen");
    let [split_decision, triple_target] = [2, 6].map(|index| falls_to_greed(&lumen[index]));
    assert!(split_decision && !triple_target);
}

#[test]
fn every_technique_can_be_practised_in_a_puzzle_whose_reasoning_uses_it() {
    for &technique in Technique::ALL {
        let practice = Practice { technique, kind: None, difficulty: None, seed: 1 };
        let Generated { level, difficulty, .. } = Generator::for_practice(practice).finish();
        let (findings, explanation) = explain(&level);
        assert!(explanation.steps.iter().any(|it| it.technique == technique), "{technique}");
        assert_eq!((findings.par, explanation.grade()), (level.par, Some(difficulty)));
        assert_eq!(findings.unique, Some(technique != Technique::Choice), "{technique}");
    }
}
