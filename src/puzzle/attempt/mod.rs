//! One player's go at one level: moves, undo and pins.

mod hand;
mod history;
mod notes;
mod score;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::{Board, Change, Level, Piece, Pos, Supply};
pub use hand::Carry;
use history::Entry;
pub use history::{History, Move};
pub use notes::{Effort, Notes};

/// Why a tap changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is nothing here that the player can change.
    Fixed,
    StockEmpty,
    Pinned,
    Crossed,
    /// A piece cannot be put down here.
    Taken,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    level: Level,
    history: History,
    notes: Notes,
    board: Board,
    /// The cell of the last move, while more taps on it still belong to that move.
    open_move: Option<Pos>,
    /// The kind of piece that the player has chosen to place.
    chosen: Option<Piece>,
    carry: Option<Carry>,
}

impl Attempt {
    pub fn new(level: Level) -> Self {
        let (history, notes) = Default::default();
        Self {
            board: level.board.clone(),
            level,
            history,
            notes,
            open_move: None,
            chosen: None,
            carry: None,
        }
    }

    /// Picks up a saved attempt, unless its moves could not have been made on this level.
    pub fn resume(level: Level, history: History) -> Option<Self> {
        let mut attempt = Self::new(level);
        let mut pins = history.pins.clone();
        for entry in history.done.iter().chain(history.undone.iter().rev()) {
            match entry {
                &Entry::Move(Move { change, .. }) if attempt.allows(change) => {
                    attempt.board.set(change.at, change.piece)
                }
                Entry::Move(_) => return None,
                Entry::Restart(cleared) => {
                    pins.extend(cleared);
                    attempt.board = attempt.level.board.clone();
                }
            }
        }
        if !pins.iter().all(|&at| attempt.is_own_piece(at)) {
            return None;
        }
        attempt.history = history;
        attempt.replay();
        Some(attempt)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn moves(&self) -> u32 {
        self.line().iter().filter(|it| !it.is_joined).count() as u32
    }

    pub fn supply_left(&self) -> Supply {
        self.level.supply_left(&self.board).unwrap_or_default()
    }

    /// Whether a piece from the stock or the tray stands here.
    pub fn is_placed(&self, at: Pos) -> bool {
        self.level.board.get(at) == Some(Piece::Floor) && self.board[at] != Piece::Floor
    }

    pub fn is_pinned(&self, at: Pos) -> bool {
        self.history.pins.contains(&at)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn can_restart(&self) -> bool {
        self.moves() > 0 || !self.history.pins.is_empty()
    }

    /// What a tap would leave on the cell.
    pub fn after_tap(&self, at: Pos) -> Result<Piece, Refusal> {
        match self.board.get(at).ok_or(Refusal::Fixed)? {
            _ if self.is_pinned(at) => Err(Refusal::Pinned),
            _ if self.is_crossed(at) => Err(Refusal::Crossed),
            Piece::Floor if self.level.supply().total() == 0 => Err(Refusal::Fixed),
            Piece::Floor => self.chosen().ok_or(Refusal::StockEmpty),
            // After its last setting, a placed piece is taken back.
            piece if self.is_placed(at) => Ok(piece
                .turned()
                .filter(|next| !Supply::KINDS.contains(next))
                .unwrap_or(Piece::Floor)),
            piece => piece.turned().ok_or(Refusal::Fixed),
        }
    }

    pub fn tap(&mut self, at: Pos) -> Result<(), Refusal> {
        let piece = self.after_tap(at).inspect_err(|_| self.close_move())?;
        self.make(Change { at, piece });
        Ok(())
    }

    /// Takes back a placed piece, pins one of the level's own, or crosses out floor.
    /// A pin or a cross that is there is taken away.
    pub fn remove_or_mark(&mut self, at: Pos) -> Result<(), Refusal> {
        if self.is_placed(at) {
            self.make(Change { at, piece: Piece::Floor });
            return Ok(());
        }
        self.close_move();
        let marks = self.marks_for(at).ok_or(Refusal::Fixed)?;
        if !marks.remove(&at) {
            marks.insert(at);
        }
        Ok(())
    }

    /// Makes a hint's moves, to which pins and crosses yield, and sets those that it has proved.
    pub fn follow_hint(&mut self, changes: &[Change], marks: &[Pos]) {
        self.cap_stars();
        for &change in changes {
            if self.try_move(change) {
                self.marks_for(change.at).map(|marks| marks.remove(&change.at));
            }
        }
        for &at in marks {
            self.marks_for(at).map(|marks| marks.insert(at));
        }
    }

    pub fn undo(&mut self) {
        self.close_move();
        while let Some(mut entry) = self.history.done.pop() {
            self.notes.has_gone_back = true;
            self.swap_pins(&mut entry);
            if !self.history.undone.push_mut(entry).is_joined() {
                break;
            }
        }
        self.replay();
    }

    pub fn redo(&mut self) {
        self.close_move();
        while let Some(mut entry) = self.history.undone.pop() {
            self.swap_pins(&mut entry);
            self.history.done.push(entry);
            if !self.history.undone.last().is_some_and(Entry::is_joined) {
                break;
            }
        }
        self.replay();
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.notes.has_gone_back = true;
            self.history.undone = vec![Entry::Restart(BTreeSet::new())];
            self.redo();
        }
    }

    /// The moves since the last restart.
    pub fn line(&self) -> Vec<Move> {
        let latest_first = self.history.done.iter().rev().map_while(|entry| match *entry {
            Entry::Move(it) => Some(it),
            Entry::Restart(_) => None,
        });
        let mut line: Vec<Move> = latest_first.collect();
        line.reverse();
        line
    }

    /// The pins or the crosses, whichever this cell can have.
    fn marks_for(&mut self, at: Pos) -> Option<&mut BTreeSet<Pos>> {
        if self.is_own_piece(at) {
            Some(&mut self.history.pins)
        } else {
            self.can_cross(at).then_some(&mut self.notes.crosses)
        }
    }

    fn close_move(&mut self) {
        self.open_move = None;
    }

    fn swap_pins(&mut self, entry: &mut Entry) {
        if let Entry::Restart(pins) = entry {
            std::mem::swap(pins, &mut self.history.pins);
        }
    }

    fn make(&mut self, change: Change) {
        let mut is_joined = false;
        if self.open_move.take() == Some(change.at) {
            is_joined = self.history.done.pop().is_some_and(|entry| entry.is_joined());
            self.replay();
        } else {
            self.notes.effort.tries = self.notes.effort.tries.saturating_add(1);
        }
        self.history.undone.clear();
        if self.board[change.at] != change.piece {
            self.push(Move { change, is_joined });
        }
    }

    fn push(&mut self, made: Move) {
        self.history.done.push(Entry::Move(made));
        self.board.set(made.change.at, made.change.piece);
        self.open_move = Some(made.change.at);
    }

    fn replay(&mut self) {
        self.board = self.level.board.with_changes(self.line().iter().map(|it| &it.change));
    }

    fn is_own_piece(&self, at: Pos) -> bool {
        self.level.board.get(at).and_then(Piece::turned).is_some()
    }

    fn can_cross(&self, at: Pos) -> bool {
        self.level.supply().total() > 0 && self.level.board.get(at) == Some(Piece::Floor)
    }

    /// Makes the change as a move of its own, if one move can.
    fn try_move(&mut self, change: Change) -> bool {
        let is_allowed = self.allows(change);
        if is_allowed {
            self.close_move();
            self.make(change);
            self.close_move();
        }
        is_allowed
    }

    /// Whether one move can make this change to the board as it stands.
    fn allows(&self, Change { at, piece }: Change) -> bool {
        match self.board.get(at) {
            None => false,
            Some(Piece::Floor) => self.supply_left().count(piece) > 0,
            Some(now) => {
                now.other_poses().any(|other| other == piece)
                    || (piece == Piece::Floor && self.is_placed(at))
            }
        }
    }
}
