//! The single edits that can be suggested, and what each does to a level and to its solution.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Change, Hue, Hues, Level, Piece, Pos, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    Add(Change),
    Remove(Pos),
    /// A piece starts in this other pose.
    Turn(Change),
    /// A piece is bolted as the solution has it, or a bolted one may be turned.
    Refit(Change),
    /// The solution's piece is placed for the player, and leaves the stock or the tray.
    Place(Change),
    /// The stock and the tray lose all that the solution does not use.
    Unstock,
    /// A lit board has so many pieces turned away, and so many lifted.
    Scramble {
        turned: usize,
        lifted: usize,
    },
}

/// Gives the same mirror or laser with bolts, or without them.
fn refitted(piece: Piece) -> Option<Piece> {
    let token = piece.token();
    let bare = token.trim_matches(['[', ']', '(', ')']);
    let tokens = [bare.into(), format!("[{bare}]"), format!("({bare})")];
    tokens.iter().filter_map(|it: &String| Piece::from_token(it)).find(|&other| other != piece)
}

impl Edit {
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Add(it) | Self::Turn(it) | Self::Refit(it) | Self::Place(it) => Some(it.at),
            Self::Remove(at) => Some(at),
            Self::Unstock | Self::Scramble { .. } => None,
        }
    }

    /// Lists the edits that may leave the solved board `end` a solution, the least showy first.
    pub(super) fn all(level: &Level, end: &Board) -> Vec<Self> {
        let (light, mut edits) = (Trace::of(end), vec![Self::Unstock]);
        for (at, start) in level.board.cells() {
            let (now, hues) = (end[at], light.hues_at(at));
            let change = |piece| Change { at, piece };
            if now == Piece::Floor {
                let colours =
                    hues.iter().filter(|&hue| hue != Hue::White).map(|hue| Hues::from_iter([hue]));
                let pieces: Vec<Piece> = match hues.is_empty() {
                    true => vec![Piece::Wall, Piece::Sensor],
                    false => colours
                        .chain([Hues::NONE])
                        .map(Piece::Target)
                        .chain([Piece::NoPlace])
                        .collect(),
                };
                edits.extend(pieces.into_iter().map(change).map(Self::Add));
            } else if start == Piece::Floor {
                let bolted = refitted(now).filter(|_| now.turned().is_some());
                edits.push(Self::Place(change(bolted.unwrap_or(now))));
            } else {
                edits.push(Self::Remove(at));
                edits.extend(start.other_poses().map(change).map(Self::Turn));
                edits.extend(refitted(now).map(change).map(Self::Refit));
            }
        }
        edits.sort_by_key(|edit| edit.showiness());
        edits
    }

    /// Another target or a piece given away alters a puzzle's character more than a wall does.
    pub(super) fn showiness(self) -> u8 {
        match self {
            Self::Place(_) => 4,
            Self::Add(Change { piece: Piece::Sensor | Piece::NoPlace, .. }) => 3,
            Self::Add(Change { piece: Piece::Target(_), .. }) => 2,
            Self::Add(_) | Self::Refit(_) => 1,
            _ => 0,
        }
    }

    /// Gives the edited level and its solved board, if that is still solved and can be reached.
    pub(super) fn apply(self, level: &Level, end: &Board) -> Option<(Level, Board)> {
        let (mut edited, mut solved) = (level.clone(), end.clone());
        match self {
            Self::Turn(Change { at, piece }) => edited.board.set(at, piece),
            Self::Unstock => {
                let spare = level
                    .supply_left(end)?
                    .kinds()
                    .flat_map(|(kind, count)| vec![kind; count.into()]);
                spare.for_each(|kind| edited.take_from_supply(kind));
            }
            Self::Add(Change { at, piece })
            | Self::Refit(Change { at, piece })
            | Self::Place(Change { at, piece }) => {
                [&mut edited.board, &mut solved].into_iter().for_each(|it| it.set(at, piece));
            }
            Self::Remove(at) => {
                [&mut edited.board, &mut solved].into_iter().for_each(|it| it.set(at, Piece::Floor))
            }
            Self::Scramble { .. } => return None,
        }
        if let Self::Place(Change { at, .. }) = self {
            edited.take_from_supply(end[at]);
        }
        let is_sound = edited != *level && edited.is_playable() && edited.board != solved;
        (is_sound && Trace::of(&solved).is_solved()).then_some((edited, solved))
    }
}
