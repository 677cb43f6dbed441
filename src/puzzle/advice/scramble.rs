//! Makes a puzzle of a lit board, by turning its pieces away or lifting them off.

use itertools::Itertools;
use oorandom::Rand32;

use super::Edit;
use crate::puzzle::work::within;
use crate::puzzle::{Change, Level, Piece, Solver, Supply, Trace};

/// So many starts are tried, and the solver gets so many slices for each.
const TRIES: usize = 60;
const SLICES: u64 = 25;
/// Nobody can place more pieces than this by reasoning.
const MOST_LIFTED: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    Turning,
    Lifting,
    Both,
}

/// Climbs towards a start whose only solution is the lit board, at the highest par.
pub async fn scramble(lit: &Level, means: Means) -> Option<(Edit, Level)> {
    let light = Trace::of(&lit.board);
    let options =
        lit.board.cells().filter(|it| light.touches(&lit.board, it.0)).map(|(at, piece)| {
            let turned = piece.other_poses().filter(|_| means != Means::Lifting);
            let can_lift =
                means != Means::Turning && piece != Piece::Wall && Supply::kind_of(piece).is_some();
            let starts = turned.chain(can_lift.then_some(Piece::Floor));
            starts.map(|piece| Change { at, piece }).collect_vec()
        });
    let options = options.filter(|it| !it.is_empty()).collect_vec();
    let (mut dice, mut chosen) = (Rand32::new(0), vec![None; options.len()]);
    let mut best: Option<((bool, u32), Edit, Level)> = None;
    for attempt in 0..TRIES.min(options.len() * 8) {
        let (mut tried, index) = (chosen.clone(), attempt % options.len());
        let pick = options[index][dice.rand_range(0..options[index].len() as u32) as usize];
        tried[index] = Some(pick).filter(|_| tried[index] != Some(pick));
        if attempt >= options.len() && dice.rand_range(0..2) == 0 {
            tried[dice.rand_range(0..options.len() as u32) as usize] = None;
        }
        let changes = tried.iter().flatten().copied().collect_vec();
        let Some((edit, level)) = start_from(lit, &changes) else { continue };
        let Some(found) = within(SLICES, Solver::new(&level)).await else { continue };
        let score = (found.unique == Some(true), changes.len() as u32);
        if found.par == Some(score.1) && best.as_ref().is_none_or(|it| score >= it.0) {
            (chosen, best) = (tried, Some((score, edit, level)));
        }
    }
    best.map(|(_, edit, level)| (edit, level))
}

fn start_from(lit: &Level, changes: &[Change]) -> Option<(Edit, Level)> {
    let mut level = Level { board: lit.board.with_changes(changes), ..lit.clone() };
    let lifted = changes.iter().filter(|it| it.piece == Piece::Floor).collect_vec();
    lifted.iter().try_for_each(|it| level.add_to_supply(lit.board[it.at]))?;
    let edit = Edit::Scramble { turned: changes.len() - lifted.len(), lifted: lifted.len() };
    (!changes.is_empty() && lifted.len() <= MOST_LIFTED).then_some((edit, level))
}
