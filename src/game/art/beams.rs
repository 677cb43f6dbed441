//! Where beams are drawn. Positions are in cells from the middle of the board, with y upward.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::shapes::MOST_ARROWS;
use crate::puzzle::routes::{RoutedBeam, routed_beams};
use crate::puzzle::{BeamEnd, Board, Heading, Hue, Piece, Pos, Ray, Trace};

/// How far apart beams run on one path, and how wide all of them together may be.
const LANE: f32 = 0.17;
const WIDEST: f32 = 0.48;
const STAGGER: f32 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub start: Ray,
    pub from: Vec2,
    pub to: Vec2,
    /// Tells the light of one white laser from another's.
    pub arrows: u8,
    /// In cells, from its laser to its start.
    pub distance: f32,
    /// How far its arrows are moved forward, to clear those of the beams beside it.
    pub stagger: f32,
    pub end: StrokeEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StrokeEnd {
    Stops,
    /// On the face of a mirror, which looks this way.
    Reflects(Vec2),
    GoesOn,
}

pub fn cell_centre(board: &Board, at: Pos) -> Vec2 {
    let half = (board_size(board) - 1.0) / 2.0;
    vec2(f32::from(at.x) - half.x, half.y - f32::from(at.y))
}

pub fn board_size(board: &Board) -> Vec2 {
    vec2(board.width().into(), board.height().into())
}

pub fn direction(heading: Heading) -> Vec2 {
    let (x, y) = heading.offset();
    vec2(x.into(), (-y).into())
}

/// One for the first white laser in reading order, two for the next, and so on round.
pub fn arrows_of(board: &Board, laser: Pos) -> u8 {
    let whites = board.sources().filter(|ray| ray.hue == Hue::White);
    let place = whites.take(64).position(|ray| ray.at == laser).unwrap_or(0);
    place as u8 % MOST_ARROWS + 1
}

/// One for each beam. Those that share a path run side by side.
pub fn strokes(board: &Board, trace: &Trace) -> Vec<Stroke> {
    let mut paths: BTreeMap<_, Vec<RoutedBeam>> = BTreeMap::new();
    for leg in routed_beams(board, trace) {
        // Beams run from piece to piece, so two that share a cell share both ends.
        let (start, last) = (leg.beam.start, leg.beam.last);
        let off_the_edge = (leg.beam.end == BeamEnd::Edge).then_some(start.heading);
        paths.entry((start.at.min(last), start.at.max(last), off_the_edge)).or_default().push(leg);
    }
    let arrows: BTreeMap<Pos, u8> =
        board.sources().map(|ray| (ray.at, arrows_of(board, ray.at))).collect();
    let mut strokes = Vec::new();
    for sharing in paths.values_mut() {
        sharing.sort_by_key(|leg| (leg.beam.start.hue, leg.beam.start.heading));
        let gaps = (sharing.len() - 1) as f32;
        for (lane, leg) in sharing.iter().enumerate() {
            let aside = (lane as f32 - gaps / 2.0) * LANE.min(WIDEST / gaps);
            let forward = direction(leg.beam.start.heading).element_sum();
            let side = if lane % 2 == 0 { 1.0 } else { -1.0 };
            strokes.push(Stroke {
                stagger: if gaps > 0.0 { STAGGER * side * forward } else { 0.0 },
                ..stroke(board, leg, aside, arrows[&leg.laser])
            });
        }
    }
    strokes
}

fn stroke(
    board: &Board,
    &RoutedBeam { beam, distance, .. }: &RoutedBeam,
    aside: f32,
    arrows: u8,
) -> Stroke {
    let forward = direction(beam.start.heading);
    let shift = forward.abs().yx() * aside;
    let (past_centre, end) = match (beam.end, board[beam.last]) {
        (BeamEnd::Edge, _) => (0.5, StrokeEnd::Stops),
        (BeamEnd::Stopped, Piece::Wall | Piece::Gate(_)) => (-0.43, StrokeEnd::Stops),
        (BeamEnd::Stopped, _) => (-0.36, StrokeEnd::Stops),
        (
            BeamEnd::Onward,
            Piece::Mirror { tilt, .. } | Piece::OneSided(tilt, _) | Piece::FixedOneSided(tilt, _),
        ) => {
            let face = (direction(tilt.reflect(beam.start.heading)) - forward).normalize();
            (0.0, StrokeEnd::Reflects(face))
        }
        (BeamEnd::Onward, _) => (0.0, StrokeEnd::GoesOn),
    };
    Stroke {
        start: beam.start,
        from: cell_centre(board, beam.start.at) + shift,
        to: cell_centre(board, beam.last) + shift + forward * past_centre,
        arrows,
        distance: distance as f32,
        stagger: 0.0,
        end,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::board;

    fn strokes_of(text: &str) -> Vec<Stroke> {
        let board = board(text);
        strokes(&board, &Trace::of(&board))
    }

    #[test]
    fn two_colours_or_two_directions_on_one_path_run_side_by_side() {
        for text in [">r oy <g", "> o <"] {
            let strokes = strokes_of(text);
            assert_eq!((strokes[0].from.y - strokes[1].from.y).abs(), LANE);
        }
    }

    #[test]
    fn the_light_of_a_white_laser_keeps_its_arrows_round_a_corner() {
        let strokes = strokes_of("> \\ . \n > . \\ \n >r . . \n . o .");
        let arrows = |x, y| strokes.iter().find(|it| it.start.at == Pos::new(x, y)).unwrap().arrows;
        assert_eq!([arrows(0, 0), arrows(1, 0), arrows(0, 1), arrows(2, 1)], [1, 1, 2, 2]);
    }
}
