//! A board on which nothing is at stake, as on the title screen and in the guide, and the taps on any board.

use bevy::prelude::*;

use crate::game::board::{Aim, Cursor, Refused};
use crate::game::notice::Notice;
use crate::game::ui::CellAction;
use crate::puzzle::{Attempt, Level, Piece, Refusal, Tray};
use crate::text::say;

/// From a board, a stock and a tray.
pub fn new_sandbox((board, stock, tray): (&str, u8, &str)) -> Attempt {
    let parts = board.parse().ok().zip(Tray::from_tokens(tray));
    let (board, tray) = parts.expect("the game's own levels are well formed");
    Attempt::new(Level { stock, tray, ..Level::new("", board) })
}

/// Applies an action that is aimed at a cell, and answers one that changes nothing.
pub fn apply_to_cell(commands: &mut Commands, attempt: &mut Attempt, action: CellAction) {
    let (at, outcome) = match action {
        CellAction::Tap(at) => (at, attempt.tap(at)),
        CellAction::Remove(at) => (at, attempt.remove_or_mark(at)),
        CellAction::Carry(carry) => return attempt.carry(Some(carry)),
        CellAction::PutDown(carry) => (carry.over.unwrap_or_default(), attempt.put_down(carry)),
        CellAction::Paint(_) | CellAction::StrokeEnded => return attempt.carry(None),
    };
    let reason = match outcome {
        Ok(()) => return,
        Err(Refusal::Taken) => say!("play-taken"),
        Err(Refusal::StockEmpty) if !attempt.level().tray.is_empty() => {
            say!("play-stock-empty.tray")
        }
        Err(Refusal::StockEmpty) => say!("play-stock-empty"),
        Err(Refusal::Pinned) => say!("play-pinned"),
        Err(Refusal::Crossed) => say!("play-crossed"),
        // A long press on a target or a laser is for looking.
        Err(Refusal::Fixed) if matches!(action, CellAction::Remove(_)) => return,
        // On a board without a stock, bare floor invites no tap.
        Err(Refusal::Fixed)
            if attempt.board().get(at).is_none_or(|piece| piece == Piece::Floor) =>
        {
            return;
        }
        Err(Refusal::Fixed) => say!("play-fixed"),
    };
    commands.write_message(Refused(at));
    commands.write_message(Notice(reason));
}

pub fn aim_at(cursor: Cursor, attempt: &Attempt) -> Aim {
    Aim(cursor.cell().and_then(|at| attempt.after_tap(at).ok()))
}
