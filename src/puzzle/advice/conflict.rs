//! Finds the fewest targets and sensors of an unsolvable level that cannot be met together.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::puzzle::work::{Sliced, within};
use crate::puzzle::{Level, MAX_STOCK, Piece, Pos, Solver};

/// One question to the solver gets this many slices.
const SLICES: u64 = 150;
/// No more small sets are tried than this. A set that is found otherwise has no clue to spare.
const MOST_SETS: usize = 300;
const MOST_MORE_MIRRORS: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    pub clues: Vec<Pos>,
    /// With this many more mirrors in the stock, they could all be met.
    pub more_mirrors: Option<u8>,
}

pub fn find_conflict(level: &Level) -> Sliced<'static, Conflict> {
    let level = level.clone();
    Sliced::of(async move {
        let clues = smallest_set(&level).await;
        let (alone, mut more_mirrors) = (with_only(&level, &clues), None);
        let room = u32::from(MAX_STOCK).saturating_sub(level.supply().total());
        for more in (1..=MOST_MORE_MIRRORS).filter(|&more| u32::from(more) <= room) {
            let stocked = Level { stock: alone.stock + more, ..alone.clone() };
            if more_mirrors.is_none() && is_solvable(&stocked).await == Some(true) {
                more_mirrors = Some(more);
            }
        }
        Conflict { clues, more_mirrors }
    })
}

async fn is_solvable(level: &Level) -> Option<bool> {
    within(SLICES, Solver::new(level).keeping(1)).await?.solvable
}

fn is_clue(piece: Piece) -> bool {
    matches!(piece, Piece::Target(_) | Piece::Sensor)
}

/// The other clues become pieces that do the same to light, and ask for nothing.
pub(super) fn with_only(level: &Level, clues: &[Pos]) -> Level {
    let mut eased = level.clone();
    for (at, piece) in
        level.board.cells().filter(|(at, piece)| is_clue(*piece) && !clues.contains(at))
    {
        eased.board.set(at, if piece == Piece::Sensor { Piece::Wall } else { Piece::NoPlace });
    }
    eased
}

async fn smallest_set(level: &Level) -> Vec<Pos> {
    let mut clues = level.board.cells().filter(|it| is_clue(it.1)).map(|it| it.0).collect_vec();
    for set in clues.clone().into_iter().powerset().skip(1).take(MOST_SETS) {
        if is_solvable(&with_only(level, &set)).await == Some(false) {
            return set;
        }
    }
    for clue in clues.clone() {
        let others = clues.iter().copied().filter(|&other| other != clue).collect_vec();
        if is_solvable(&with_only(level, &others)).await == Some(false) {
            clues = others;
        }
    }
    clues
}
