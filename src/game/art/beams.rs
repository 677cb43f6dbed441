//! Where beams are drawn. Positions are in cells from the middle of the board, with y upward.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::shapes::MOST_ARROWS;
use crate::puzzle::routes::{RoutedBeam, routed_beams};
use crate::puzzle::{BeamEnd, Board, Heading, Hue, Opacity, Pos, Ray, Role, Trace};

/// Beams on one path run this far apart, unless together they would be wider than `WIDEST`.
const LANE: f32 = 0.17;
const WIDEST: f32 = 0.48;
const STAGGER: f32 = 0.13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnBeam {
    pub start: Ray,
    pub from: Vec2,
    pub to: Vec2,
    /// The number of arrows tells the light of one white laser from another's.
    pub arrows: u8,
    /// The light has come this many cells from its laser to the beam's start.
    pub distance: f32,
    /// Its arrows are moved this far forward, to clear those of the beams beside it.
    pub stagger: f32,
    pub end: DrawnEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrawnEnd {
    Stops,
    /// It ends on the face of a mirror, which looks this way.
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

/// Gives one for the first white laser in reading order, two for the next, and so on round.
pub fn arrows_of(board: &Board, laser: Pos) -> u8 {
    let whites = board.sources().filter(|ray| ray.hue == Hue::White);
    let place = whites.take(64).position(|ray| ray.at == laser).unwrap_or(0);
    place as u8 % MOST_ARROWS + 1
}

/// Places each beam. Those that share a path run side by side.
pub fn drawn_beams(board: &Board, trace: &Trace) -> Vec<DrawnBeam> {
    let mut paths: BTreeMap<_, Vec<RoutedBeam>> = BTreeMap::new();
    for routed in routed_beams(board, trace) {
        // Beams run from piece to piece, so two that share a cell share both ends.
        let (start, last) = (routed.beam.start, routed.beam.last);
        let off_the_edge = (routed.beam.end == BeamEnd::Edge).then_some(start.heading);
        paths
            .entry((start.at.min(last), start.at.max(last), off_the_edge))
            .or_default()
            .push(routed);
    }
    let arrows: BTreeMap<Pos, u8> =
        board.sources().map(|ray| (ray.at, arrows_of(board, ray.at))).collect();
    let mut beams = Vec::new();
    for sharing in paths.values_mut() {
        sharing.sort_by_key(|routed| (routed.beam.start.hue, routed.beam.start.heading));
        let gaps = (sharing.len() - 1) as f32;
        for (lane, routed) in sharing.iter().enumerate() {
            let aside = (lane as f32 - gaps / 2.0) * LANE.min(WIDEST / gaps);
            let forward = direction(routed.beam.start.heading).element_sum();
            let side = if lane % 2 == 0 { 1.0 } else { -1.0 };
            beams.push(DrawnBeam {
                stagger: if gaps > 0.0 { STAGGER * side * forward } else { 0.0 },
                ..drawn_beam(board, routed, aside, arrows[&routed.laser])
            });
        }
    }
    beams
}

fn drawn_beam(
    board: &Board,
    &RoutedBeam { beam, distance, .. }: &RoutedBeam,
    aside: f32,
    arrows: u8,
) -> DrawnBeam {
    let forward = direction(beam.start.heading);
    let shift = forward.abs().yx() * aside;
    let last = board[beam.last];
    let (past_centre, end) = match (beam.end, last.role()) {
        (BeamEnd::Edge, _) => (0.5, DrawnEnd::Stops),
        (BeamEnd::Stopped, _) if last.opacity() == Opacity::Block => (-0.43, DrawnEnd::Stops),
        (BeamEnd::Stopped, _) => (-0.36, DrawnEnd::Stops),
        (BeamEnd::Onward, Role::Mirror(tilt))
            if last
                .leaving(beam.start.heading, beam.start.hue)
                .any(|(heading, _)| heading != beam.start.heading) =>
        {
            let face = (direction(tilt.reflect(beam.start.heading)) - forward).normalize();
            (0.0, DrawnEnd::Reflects(face))
        }
        (BeamEnd::Onward, _) => (0.0, DrawnEnd::GoesOn),
    };
    DrawnBeam {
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

    fn beams_of(text: &str) -> Vec<DrawnBeam> {
        let board = board(text);
        drawn_beams(&board, &Trace::of(&board))
    }

    #[test]
    fn two_colours_or_two_directions_on_one_path_run_side_by_side() {
        for text in [">r oy <g", "> o <"] {
            let beams = beams_of(text);
            assert_eq!((beams[0].from.y - beams[1].from.y).abs(), LANE);
        }
    }

    #[test]
    fn the_light_of_a_white_laser_keeps_its_arrows_round_a_corner() {
        let beams = beams_of("> \\ . \n > . \\ \n >r . . \n . o .");
        let arrows = |x, y| beams.iter().find(|it| it.start.at == Pos::new(x, y)).unwrap().arrows;
        assert_eq!([arrows(0, 0), arrows(1, 0), arrows(0, 1), arrows(2, 1)], [1, 1, 2, 2]);
    }
}
