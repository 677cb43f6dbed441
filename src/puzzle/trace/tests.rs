//! The tracer on small boards, and what holds for its light on any board.

use std::collections::BTreeSet;

use super::*;
use crate::puzzle::Tilt;
use crate::puzzle::testing::{board, random_board, random_level_of_version_2, seeded};

fn solved(text: &str) -> bool {
    Trace::of(&board(text)).is_solved()
}

#[test]
fn targets_let_light_through_and_need_their_own_colour() {
    assert!(solved("> o o o"));
    assert!(solved(">r o or"));
    assert!(!solved("> or"));
    assert!(solved(">r or <g"));
    assert!(solved(">r oy <g"));
    assert!(!solved(">r oy <"));
    assert!(!solved("> # o"));
}

#[test]
fn a_touched_sensor_spoils_the_level() {
    assert!(!solved("> o !"));
    assert!(solved("> o # !"));
}

#[test]
fn portals_keep_heading_and_colour() {
    assert!(solved(">b @1 !\n. @1 ob"));
    assert!(solved("@1 o > @1"));
}

#[test]
fn a_gate_is_open_while_any_switch_of_its_number_is_lit() {
    assert!(solved("> s1 g1 o"));
    assert!(solved("> g1 o \n >b s1 . \n . s1 ."));
    assert!(solved("> g3 o . \n > g2 s3 . \n > s1 g1 s2"));
    assert!(!solved("> s1 g2 o \n . g1 s2 ."));
    assert!(solved("> o g1 ! \n . s1 . ."));
}

#[test]
fn light_never_opens_the_gate_that_it_needs_to_reach_the_switch() {
    assert!(!solved("> g1 s1 o"));
    assert!(!solved("> g1 s2 o \n > g2 s1 ."));
}

#[test]
fn a_beam_runs_through_an_open_gate_and_ends_on_a_shut_one() {
    let trace = Trace::of(&board("> s1 g1 g2 s2 o"));
    let ends: Vec<_> = trace.beams().iter().map(|beam| (beam.last, beam.end)).collect();
    assert_eq!(ends, [(Pos::new(3, 0), BeamEnd::Stopped)]);
    assert!(trace.is_on(1) && trace.is_shut(Piece::Gate(2)) && !trace.is_shut(Piece::Gate(1)));
}

/// The light that enters each cell, by moving all of it one cell at a time until none is new.
fn spread(board: &Board) -> BTreeSet<Ray> {
    let mut entered = BTreeSet::<Ray>::new();
    loop {
        let passes = |ray: &&Ray| match board[ray.at] {
            Piece::Gate(number) => entered.iter().any(|it| board[it.at] == Piece::Switch(number)),
            _ => true,
        };
        let leaving = entered.iter().filter(passes).flat_map(|ray| {
            let beams = board[ray.at].leaving(ray.heading, ray.hue);
            beams.map(|(heading, hue)| Ray { at: board.exit(ray.at), heading, hue })
        });
        let step = |ray: Ray| Some(Ray { at: board.step(ray.at, ray.heading)?, ..ray });
        let next: BTreeSet<Ray> = board.sources().chain(leaving).filter_map(step).collect();
        if next == entered {
            return entered;
        }
        entered = next;
    }
}

#[test]
fn gates_open_as_they_do_when_light_spreads_a_cell_at_a_time() {
    let mut opened = 0;
    for mut rng in seeded(1000) {
        let board = random_level_of_version_2(&mut rng).board;
        let (trace, expected) = (Trace::of(&board), spread(&board));
        for (at, piece) in board.cells() {
            for (heading, hue) in Heading::ALL.iter().flat_map(|&way| Hue::ALL.map(|it| (way, it)))
            {
                let enters = expected.contains(&Ray { at, heading, hue });
                assert_eq!(trace.enters(at, heading, hue), enters, "{board}");
                opened += u32::from(enters && matches!(piece, Piece::Gate(n) if trace.is_on(n)));
            }
        }
    }
    assert!(opened > 50, "{opened}");
}

#[test]
fn loops_end() {
    let trace = Trace::of(&board("/ o \\\n. . .\nh\\ . /\n^ . ."));
    assert!(trace.is_solved());
    assert_eq!(trace.beams().len(), 6);
}

#[test]
fn a_beam_of_thousands_of_steps_arrives() {
    let mut snake = Board::new(64, 64);
    for y in 0..64 {
        let tilt = if y % 2 == 0 { Tilt::Backslash } else { Tilt::Slash };
        snake.set(Pos::new(0, y), Piece::mirror(tilt));
        snake.set(Pos::new(63, y), Piece::mirror(tilt));
    }
    snake.set(Pos::new(0, 0), Piece::Laser(Heading::Right, Hue::White));
    snake.set(Pos::new(0, 63), Piece::Target(Hues::NONE));
    let trace = Trace::of(&snake);
    assert!(trace.is_solved());
    assert_eq!(snake.cells().filter(|&(at, _)| !trace.hues_at(at).is_empty()).count(), 4095);
}

#[test]
fn light_is_reversible_through_mirrors() {
    let mut arrivals = 0;
    for mut rng in seeded(2000) {
        let mut there = random_board(&mut rng, 6, 5);
        for (at, piece) in there.clone().cells() {
            if !matches!(piece, Piece::Mirror { half: false, .. }) {
                there.set(at, Piece::Floor);
            }
        }
        let (home, away) =
            (Pos::new(1, 2), Pos::new(rng.rand_range(2..6) as u8, rng.rand_range(0..5) as u8));
        let mut back = there.clone();
        there.set(home, Piece::Laser(Heading::Right, Hue::White));
        there.set(away, Piece::Wall);
        let trace = Trace::of(&there);
        let Some(arrival) =
            Heading::ALL.into_iter().find(|&way| trace.enters(away, way, Hue::White))
        else {
            continue;
        };
        back.set(away, Piece::Laser(arrival.reversed(), Hue::White));
        back.set(home, Piece::Wall);
        assert!(Trace::of(&back).enters(home, Heading::Left, Hue::White), "{there}");
        arrivals += 1;
    }
    assert!(arrivals > 100);
}

#[test]
fn rotating_the_board_rotates_the_trace() {
    for mut rng in seeded(300) {
        let upright = random_board(&mut rng, 6, 4);
        let rotate = |at: Pos| Pos::new(3 - at.y, at.x);
        let mut rotated = Board::new(4, 6);
        for (at, piece) in upright.cells() {
            let piece = match piece {
                Piece::Laser(heading, hue) => Piece::Laser(heading.turned_right(), hue),
                other => other.flipped(),
            };
            rotated.set(rotate(at), piece);
        }
        let (before, after) = (Trace::of(&upright), Trace::of(&rotated));
        assert_eq!(before.is_solved(), after.is_solved());
        for (at, _) in upright.cells() {
            for (way, hue) in
                Heading::ALL.into_iter().flat_map(|way| Hue::ALL.map(|hue| (way, hue)))
            {
                assert_eq!(
                    before.enters(at, way, hue),
                    after.enters(rotate(at), way.turned_right(), hue)
                );
            }
        }
    }
}
