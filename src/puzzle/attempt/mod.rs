//! One player's go at one level: moves, marks and undo.

mod chalk;
mod hand;
mod history;
mod notes;
mod score;
mod story;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::{Board, Change, Level, Piece, Pos, Supply};
pub use chalk::ChalkLine;
use chalk::Stroke;
pub use hand::Carry;
use history::Deed;
pub use history::{History, Move};
pub use notes::{Effort, Notes};
pub use story::{Beat, Story};

/// Says why a tap changed nothing.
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
    /// These cells hold a pinned piece or crossed floor.
    marks: BTreeSet<Pos>,
    chalk: BTreeSet<ChalkLine>,
    stroke: Option<Stroke>,
    /// It is the cell of the last move, while more taps on it still belong to that move.
    open_move: Option<Pos>,
    /// The player has chosen this kind of piece to place.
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
            marks: BTreeSet::new(),
            chalk: BTreeSet::new(),
            stroke: None,
            open_move: None,
            chosen: None,
            carry: None,
        }
    }

    /// Picks up a saved attempt, unless its moves could not have been made on this level.
    pub fn resume(level: Level, history: History) -> Option<Self> {
        let mut attempt = Self::new(level);
        for deed in history.done.iter().chain(history.undone.iter().rev()) {
            let is_possible = match deed {
                Deed::Move(it) => attempt.allows(it.change),
                Deed::Marks(cells) => cells.iter().all(|&at| attempt.can_mark(at)),
                Deed::Chalk { lines, .. } => {
                    lines.iter().all(|it| [it.0, it.1].iter().all(|&at| attempt.board.contains(at)))
                }
                Deed::Restart => true,
            };
            is_possible.then(|| attempt.show(deed))?;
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

    /// Says whether a piece from the stock or the tray stands here.
    pub fn is_placed(&self, at: Pos) -> bool {
        self.level.board.get(at) == Some(Piece::Floor) && self.board[at] != Piece::Floor
    }

    pub fn is_pinned(&self, at: Pos) -> bool {
        self.marks.contains(&at) && self.is_own_piece(at)
    }

    /// A cross says that no piece belongs on this floor.
    pub fn is_crossed(&self, at: Pos) -> bool {
        self.marks.contains(&at) && self.board[at] == Piece::Floor
    }

    /// Gives every pin and cross.
    pub fn marks(&self) -> Vec<Pos> {
        self.marks.iter().copied().collect()
    }

    /// Gives the cells that have another piece or another mark than in `before`, in reading order.
    pub fn cells_changed_since(&self, before: &Self) -> Vec<Pos> {
        let mut cells = &self.marks ^ &before.marks;
        cells.extend(before.board.changes_to(&self.board).map(|change| change.at));
        cells.into_iter().collect()
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn can_restart(&self) -> bool {
        self.moves() > 0 || self.has_notes()
    }

    pub fn has_notes(&self) -> bool {
        !self.marks.is_empty() || !self.chalk.is_empty()
    }

    /// Gives what a tap would leave on the cell.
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
        self.mark(at)
    }

    /// Sets or takes away a pin or a cross, and never moves a piece.
    pub fn mark(&mut self, at: Pos) -> Result<(), Refusal> {
        self.close_move();
        (self.can_mark(at) && !self.is_placed(at))
            .then(|| self.toggle_marks([at].into()))
            .ok_or(Refusal::Fixed)
    }

    /// Takes away the mark that a hint calls wrong, and makes its moves, each of which caps the stars.
    pub fn follow_hint(&mut self, changes: &[Change], wrong_mark: Option<Pos>) {
        self.close_move();
        self.toggle_marks(wrong_mark.into_iter().filter(|it| self.marks.contains(it)).collect());
        for &change in changes {
            self.history.hinted |= self.try_move(change);
        }
    }

    pub fn undo(&mut self) {
        self.close_move();
        while let Some(deed) = self.history.done.pop() {
            self.notes.has_gone_back = true;
            if !self.history.undone.push_mut(deed).is_joined() {
                break;
            }
        }
        self.replay();
    }

    pub fn redo(&mut self) {
        self.close_move();
        while let Some(deed) = self.history.undone.pop() {
            self.record(deed);
            if !self.history.undone.last().is_some_and(Deed::is_joined) {
                break;
            }
        }
    }

    pub fn restart(&mut self) {
        if self.can_restart() {
            self.start_over();
        }
    }

    /// Gives the moves since the last restart.
    pub fn line(&self) -> Vec<Move> {
        let as_move = |deed: &Deed| if let Deed::Move(it) = *deed { Some(it) } else { None };
        self.history.since_restart().iter().filter_map(as_move).collect()
    }

    fn start_over(&mut self) {
        self.close_move();
        self.notes.has_gone_back = true;
        self.history.undone.clear();
        self.record(Deed::Restart);
    }

    fn toggle_marks(&mut self, cells: BTreeSet<Pos>) {
        if !cells.is_empty() {
            self.history.undone.clear();
            self.record(Deed::Marks(cells));
        }
    }

    fn close_move(&mut self) {
        (self.open_move, self.stroke) = (None, None);
    }

    fn make(&mut self, change: Change) {
        let mut is_joined = false;
        if self.open_move.take() == Some(change.at) {
            is_joined = self.history.done.pop().is_some_and(|deed| deed.is_joined());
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
        self.record(Deed::Move(made));
        self.open_move = Some(made.change.at);
    }

    fn record(&mut self, deed: Deed) {
        self.show(&deed);
        self.history.done.push(deed);
    }

    /// Changes the board and the marks, but not the history.
    fn show(&mut self, deed: &Deed) {
        match deed {
            Deed::Move(Move { change, .. }) => {
                self.board.set(change.at, change.piece);
                self.marks.remove(&change.at);
            }
            Deed::Marks(cells) => self.marks = &self.marks ^ cells,
            Deed::Chalk { lines, .. } => self.chalk = &self.chalk ^ lines,
            Deed::Restart => {
                self.board = self.level.board.clone();
                (self.marks, self.chalk) = Default::default();
            }
        }
    }

    fn replay(&mut self) {
        let deeds = [&[Deed::Restart], self.history.since_restart()].concat();
        deeds.iter().for_each(|deed| self.show(deed));
    }

    fn is_own_piece(&self, at: Pos) -> bool {
        self.level.board.get(at).and_then(Piece::turned).is_some()
    }

    fn can_mark(&self, at: Pos) -> bool {
        let is_floor = self.level.board.get(at) == Some(Piece::Floor);
        self.is_own_piece(at) || is_floor && self.level.supply().total() > 0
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

    /// Says whether one move can make this change to the board as it stands.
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
