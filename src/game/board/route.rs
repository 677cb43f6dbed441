//! The way that light takes, in words.

use std::collections::HashSet;

use crate::puzzle::{Beam, BeamEnd, Board, Piece, Pos, Ray, Trace};
use crate::text::{Phrase, level, say};

/// More would take minutes to hear.
const MOST_BEAMS: usize = 60;

/// Gives a phrase for each laser or, if the light of some crosses `through`, for those only.
pub fn describe_routes(board: &Board, trace: &Trace, through: Option<Pos>) -> Vec<Phrase> {
    let mut routes: Vec<Vec<Beam>> =
        board.sources().take(MOST_BEAMS).map(|source| follow(board, trace, source)).collect();
    let crosses = |route: &Vec<Beam>| {
        route.iter().any(|beam| beam.cells(board).any(|at| Some(at) == through))
    };
    if routes.iter().any(crosses) {
        routes.retain(crosses);
    }
    if routes.is_empty() {
        return vec![say!("route-none")];
    }
    let is_cut = routes.len() == MOST_BEAMS && board.sources().nth(MOST_BEAMS).is_some();
    let more = is_cut.then(|| say!("route-more.lasers"));
    routes.iter().map(|route| describe(board, trace, route)).chain(more).collect()
}

/// Gives a ray's beams, each branch to its end before the next, up to one more than is told.
fn follow(board: &Board, trace: &Trace, source: Ray) -> Vec<Beam> {
    let (mut route, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![source]);
    while let Some(ray) = waiting.pop().filter(|_| route.len() <= MOST_BEAMS) {
        let Some(&beam) =
            trace.beams().iter().find(|beam| beam.start == ray).filter(|_| seen.insert(ray))
        else {
            continue;
        };
        route.push(beam);
        waiting.extend(beam.onward(board));
    }
    route
}

fn describe(board: &Board, trace: &Trace, route: &[Beam]) -> Phrase {
    let piece_at = |at: Pos| level::piece_at(board[at], at);
    let mut sentences = Vec::new();
    let mut before: Option<&Beam> = None;
    for beam in route.iter().take(MOST_BEAMS) {
        let Ray { at, heading, hue } = beam.start;
        let goes_on = before.replace(beam).is_some_and(|before| {
            before.end == BeamEnd::Onward && before.last == at && before.start.hue == hue
        });
        let passed = beam.cells(board).skip(1).filter_map(|at| match board[at] {
            Piece::Target(_) if trace.is_lit(at) => {
                Some(say!("route-lights", target = piece_at(at)))
            }
            Piece::Target(_) => Some(say!("route-crosses", target = piece_at(at))),
            Piece::Switch(_) => Some(say!("route-switches", switch = piece_at(at))),
            Piece::Gate(number) if trace.is_on(number) => {
                Some(say!("route-passes", gate = piece_at(at)))
            }
            _ => None,
        });
        let end = match beam.end {
            BeamEnd::Edge => say!("route-to-edge"),
            BeamEnd::Stopped => say!("route-stops", piece = piece_at(beam.last)),
            BeamEnd::Onward => say!("route-meets", piece = piece_at(beam.last)),
        };
        let events = Phrase::list(passed.chain([end]));
        sentences.push(if goes_on {
            say!("route-then", way = heading, events = events)
        } else {
            say!("route-from", piece = piece_at(at), colour = hue, way = heading, events = events)
        });
    }
    Phrase::sentences(
        sentences.into_iter().chain((route.len() > MOST_BEAMS).then(|| say!("route-more"))),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::board;
    use crate::text::english;

    fn routes(text: &str, through: Option<Pos>) -> Vec<String> {
        let board = board(text);
        describe_routes(&board, &Trace::of(&board), through).into_iter().map(english).collect()
    }

    #[test]
    fn a_route_tells_each_turn_each_target_and_each_branch() {
        assert_eq!(
            routes(". . # \n > o + \n . . or", None),
            [
                "From the laser at column 1, row 2, white light goes right, lights the target at column 2, row 2, \
              meets the prism at column 3, row 2. \
              Then it goes down, crosses the red target at column 3, row 3 without lighting it, leaves the board. \
              From the prism at column 3, row 2, white light goes up, stops at the wall at column 3, row 1."
            ]
        );
    }

    #[test]
    fn only_the_light_through_the_cell_is_told_if_there_is_any() {
        let board = ">r . \n >g . \n . .";
        let [one] = &routes(board, Some(Pos::new(1, 1)))[..] else {
            panic!("one laser reaches it")
        };
        assert!(one.starts_with("From the green laser"));
        assert_eq!(routes(board, Some(Pos::new(0, 2))).len(), 2);
    }

    #[test]
    fn a_loop_is_told_once() {
        assert_eq!(routes(". / \\ \n > h/ /", None)[0].matches("goes").count(), 11);
    }
}
