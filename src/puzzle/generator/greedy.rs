//! Whether a puzzle falls to a player who never looks ahead.
//!
//! That player lights one more target at a time, each by a cheapest way that leaves the lit ones
//! lit, and has the best order and the best luck.

use fixedbitset::FixedBitSet;

use super::pace::Pace;
use crate::puzzle::{Board, Change, Level, Piece, Solver, Trace, Tray};

/// This is the effort of asking the solver for a cheaper way.
const ASKING: u64 = 60;

/// Holds a part of the solution, a bit for each change.
type Part = usize;

/// Gives 0 if that player fails, and otherwise how many parts of the solution the player can reach.
/// The count stops once it is above `enough`.
pub async fn greedy_reach(start: &Board, solution: &[Change], enough: u32, pace: &mut Pace) -> u32 {
    let whole: Part = (1 << solution.len()) - 1;
    let mut lit = Vec::new();
    for part in 0..=whole {
        let light = Trace::of(&start.with_changes(changes(solution, part)));
        let bits = start.targets().enumerate().map(|(nth, at)| u32::from(light.is_lit(at)) << nth);
        lit.push(bits.sum::<u32>());
        pace.spend(2).await;
    }

    let mut is_reached = FixedBitSet::with_capacity(whole + 1);
    let (mut waiting, mut count) = (vec![0], 1);
    while let Some(from) = waiting.pop() {
        let onward = || (from + 1..=whole).filter(move |to| to & from == from);
        for target in (0..start.targets().len()).map(|nth| 1 << nth) {
            if lit[from] & target != 0 {
                continue;
            }
            for to in onward().filter(|&to| lit[to] & target != 0) {
                let (wanted, cost) = (lit[from] & lit[to] | target, (to ^ from).count_ones());
                let is_shorter = |other: Part| {
                    lit[other] & wanted == wanted && (other ^ from).count_ones() < cost
                };
                if is_reached[to] || onward().any(is_shorter) {
                    continue;
                }
                if cost > 1 {
                    let cheaper = subpuzzle(start, solution, from, wanted, cost - 1);
                    let found = pace.finish(Solver::new(&cheaper), ASKING).await;
                    if found.par.is_some_and(|par| par < cost) {
                        continue;
                    }
                }
                is_reached.insert(to);
                count += 1;
                if is_reached[whole] && count > enough {
                    return count;
                }
                waiting.push(to);
            }
        }
    }
    if is_reached[whole] { count } else { 0 }
}

fn changes(solution: &[Change], part: Part) -> impl Iterator<Item = &Change> {
    solution
        .iter()
        .enumerate()
        .filter(move |(nth, _)| part >> nth & 1 == 1)
        .map(|(_, change)| change)
}

/// Gives the puzzle of lighting only the `wanted` targets once `done` is settled, with a stock of
/// at most `most`.
fn subpuzzle(start: &Board, solution: &[Change], done: Part, wanted: u32, most: u32) -> Level {
    let mut board = start.clone();
    for change in changes(solution, done) {
        let settled = match change.piece {
            Piece::Mirror { tilt, half, .. } => Piece::Mirror { tilt, half, fixed: true },
            piece => piece,
        };
        board.set(change.at, settled);
    }
    for (_, at) in start.targets().enumerate().filter(|(nth, _)| wanted >> nth & 1 == 0) {
        board.set(at, Piece::NoPlace);
    }
    let (mut stock, mut tray) = (0, Tray::default());
    for change in changes(solution, !done).filter(|change| start[change.at] == Piece::Floor) {
        match tray.with(change.piece) {
            Some(fuller) => tray = fuller,
            None => stock += 1,
        }
    }
    Level { stock: most.min(stock) as u8, tray, ..Level::new("", board) }
}
