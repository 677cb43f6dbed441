//! Idle pieces: those that no light can touch within some number of changes.

use super::search::{SLICE, Search, Status};
use crate::puzzle::light::{Goal, Graph};
use crate::puzzle::work::pause_when_full;
use crate::puzzle::{Change, Level, Piece, Pos, Role, Trace};

/// Searches, piece by piece, for a position that brings light to it, and gives the rest in reading
/// order. Lasers and targets are left out. `known` are positions within `changes`, whose lit pieces
/// need no search.
pub async fn idle_pieces(level: Level, changes: u32, mut known: Vec<Vec<Change>>) -> Vec<Pos> {
    let (board, mut graph) = (&level.board, Graph::new(&level.board, level.supply()));
    // A position need not be a solution, so light may touch sensors.
    graph.sensors.clear();
    let (mut search, mut traced, mut slice_began) = (Search::new(&graph), 0, 0);
    let counts = |piece: Piece| !matches!(piece.role(), Role::Laser(..) | Role::Target(_));
    let pieces = board.cells().filter(|&(_, piece)| piece != Piece::Floor && counts(piece));
    let mut dark: Vec<Pos> = pieces.map(|(at, _)| at).collect();
    let mut searched = None;
    loop {
        for position in known.drain(..) {
            let trace = Trace::of(&board.with_changes(&position));
            // Light that enters a portal touches its twin too.
            dark.retain(|&at| [at, board.exit(at)].iter().all(|&at| trace.hues_at(at).is_empty()));
            traced += 8 * board.area() as u64;
        }
        searched = dark.iter().copied().find(|&at| Some(at) > searched);
        let Some(id) = searched.and_then(|at| graph.id_at(at)) else { return dark };
        graph.goals = vec![Goal::any_light(id)];
        search.restart(&graph, &[]);
        loop {
            pause_when_full(&mut slice_began, search.work() + traced, SLICE).await;
            match search.advance(&graph, changes) {
                Status::Searching => {}
                Status::Found => break known.push(graph.changes(search.chosen())),
                Status::Exhausted => break,
            }
        }
    }
}
