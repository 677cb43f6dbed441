//! Where beams are drawn. Positions are in cells from the middle of the board, with y upward.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::puzzle::{Beam, BeamEnd, Board, Hue, Hues, Piece, Pos, Trace};

/// How far apart colours run on one path.
const LANE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Vec2,
    pub to: Vec2,
    pub hue: Hue,
    /// The light goes no further.
    pub stops: bool,
}

pub fn cell_centre(board: &Board, at: Pos) -> Vec2 {
    let half = (vec2(board.width().into(), board.height().into()) - 1.0) / 2.0;
    vec2(f32::from(at.x) - half.x, half.y - f32::from(at.y))
}

/// One stroke for each colour on each straight path.
pub fn strokes(board: &Board, trace: &Trace) -> Vec<Stroke> {
    let mut paths: BTreeMap<_, Vec<&Beam>> = BTreeMap::new();
    for beam in trace.beams() {
        // Beams run from piece to piece, so two that share a cell share both ends.
        let (start, last) = (beam.start.at, beam.last);
        let off_the_edge = (beam.end == BeamEnd::Edge).then_some(beam.start.heading);
        let sharing = paths.entry((start.min(last), start.max(last), off_the_edge)).or_default();
        if sharing.iter().all(|other| other.start.hue != beam.start.hue) {
            sharing.push(beam);
        }
    }
    let mut strokes = Vec::new();
    for sharing in paths.values() {
        let hues: Hues = sharing.iter().map(|beam| beam.start.hue).collect();
        for beam in sharing {
            let lane = hues.iter().take_while(|&hue| hue != beam.start.hue).count();
            strokes.push(stroke(
                board,
                beam,
                (lane as f32 - (sharing.len() - 1) as f32 / 2.0) * LANE,
            ));
        }
    }
    strokes
}

fn stroke(board: &Board, beam: &Beam, aside: f32) -> Stroke {
    let (x, y) = beam.start.heading.offset();
    let forward = vec2(x.into(), (-y).into());
    let shift = forward.abs().yx() * aside;
    let past_centre = match (beam.end, board[beam.last]) {
        (BeamEnd::Edge, _) => 0.5,
        (BeamEnd::Stopped, Piece::Wall) => -0.42,
        (BeamEnd::Stopped, _) => -0.34,
        (BeamEnd::Onward, _) => 0.0,
    };
    Stroke {
        from: cell_centre(board, beam.start.at) + shift,
        to: cell_centre(board, beam.last) + shift + forward * past_centre,
        hue: beam.start.hue,
        stops: beam.end != BeamEnd::Onward,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::board;

    #[test]
    fn two_colours_on_one_path_run_side_by_side() {
        let board = board(">r oy <g");
        let heights: Vec<f32> =
            strokes(&board, &Trace::of(&board)).iter().map(|stroke| stroke.from.y).collect();
        assert_eq!((heights[0] - heights[1]).abs(), LANE);
    }
}
