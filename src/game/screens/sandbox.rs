//! A board on which nothing is at stake, as on the title screen and in the guide, and the taps on
//! any board.

use bevy::prelude::*;

use crate::game::board::{Aim, Cursor, Refused};
use crate::game::notice::Notice;
use crate::puzzle::{Attempt, Level, Pos, Refusal, Tray};
use crate::session::CellAction;
use crate::text::{Phrase, say};

/// Takes a board, a stock and a tray.
pub fn new_sandbox((board, stock, tray): (&str, u8, &str)) -> Attempt {
    let parts = board.parse().ok().zip(Tray::from_tokens(tray));
    let (board, tray) = parts.expect("the game's own levels are well formed");
    Attempt::new(Level { stock, tray, ..Level::new("", board) })
}

/// Applies an action that is aimed at a cell, and answers one that changes nothing.
pub fn apply_to_cell(commands: &mut Commands, attempt: &mut Attempt, action: CellAction) {
    if let Some((at, refusal)) = action.apply(attempt) {
        refuse(commands, attempt, at, refusal);
    }
}

pub fn refuse(commands: &mut Commands, attempt: &Attempt, at: Pos, refusal: Refusal) {
    commands.write_message(Refused(at));
    commands.write_message(Notice(describe_refusal(attempt, refusal)));
}

pub fn describe_refusal(attempt: &Attempt, refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::Taken => say!("play-taken"),
        Refusal::StockEmpty if !attempt.level().tray.is_empty() => say!("play-stock-empty.tray"),
        Refusal::StockEmpty => say!("play-stock-empty"),
        Refusal::Pinned => say!("play-pinned"),
        Refusal::Crossed => say!("play-crossed"),
        Refusal::Fixed => say!("play-fixed"),
    }
}

pub fn aim_at(cursor: Cursor, attempt: &Attempt) -> Aim {
    Aim(cursor.cell().and_then(|at| attempt.after_tap(at).ok()))
}
