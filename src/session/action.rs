//! What a player can do with a level in play, and what comes of it.

use super::Reading;
use crate::puzzle::{Attempt, Carry, Hint, Hue, Piece, Pos, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cell(CellAction),
    /// Chooses the kind of piece that a tap on floor places.
    Choose(Piece),
    Undo,
    Redo,
    Restart,
    /// Sets the bookmark, returns to it or, on the bookmarked board, clears it.
    Bookmark,
    /// Takes up the chalk of this colour, with which taps and drags make notes, or puts it down.
    Notes(Option<Hue>),
    ClearNotes,
    /// Shows more of the hint and, after its last slide, makes its move.
    Hint,
    /// Goes back one slide of the hint.
    HintBack,
}

/// Says what a pointer, a key or a gamepad does on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellAction {
    Tap(Pos),
    /// Takes back a mirror, pins one, crosses out floor or, in the editor, erases.
    Remove(Pos),
    /// A drag in the editor, or with chalk, crosses a cell.
    Paint(Pos),
    /// A dragged piece has come over another cell.
    Carry(Carry),
    PutDown(Carry),
    /// Such a drag is over, or the drag of a piece is broken off.
    DragEnded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Pos, Refusal),
    Chose(Piece),
    /// These cells have another piece or another mark, and `has_moved` says whether any piece has.
    Changed {
        cells: Vec<Pos>,
        has_moved: bool,
    },
    Bookmark(Bookmark),
    HintOpened,
    Won,
    /// The level has been redrawn since its board was begun, so it starts afresh.
    Redrawn,
    /// The board now stands as another window has left it.
    PlayedElsewhere,
    /// Another window has won this Endless puzzle.
    FinishedElsewhere,
}

/// Says what a press of the bookmark does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bookmark {
    Set,
    Clear,
    Return,
}

impl Bookmark {
    pub fn next(attempt: &Attempt) -> Self {
        match attempt.bookmarked_board() {
            None => Self::Set,
            Some(board) if board == *attempt.board() => Self::Clear,
            Some(_) => Self::Return,
        }
    }
}

impl CellAction {
    /// Gives a refusal that is worth an answer, and its cell.
    pub fn apply(self, attempt: &mut Attempt) -> Option<(Pos, Refusal)> {
        let (at, outcome) = match self {
            Self::Tap(at) => (at, attempt.tap(at)),
            Self::Remove(at) => (at, attempt.remove_or_mark(at)),
            Self::PutDown(carry) => (carry.over.unwrap_or_default(), attempt.put_down(carry)),
            Self::Carry(_) | Self::Paint(_) | Self::DragEnded => {
                attempt.carry(if let Self::Carry(carry) = self { Some(carry) } else { None });
                return None;
            }
        };
        // Bare floor without a stock invites no tap.
        let is_idle = matches!(self, Self::Remove(_))
            || attempt.board().get(at).is_none_or(|piece| piece == Piece::Floor);
        outcome.err().filter(|&it| !(it == Refusal::Fixed && is_idle)).map(|refusal| (at, refusal))
    }
}

impl Action {
    pub(super) fn apply(
        self,
        attempt: &mut Attempt,
        (reading, chalk): (&mut Reading, &mut Option<Hue>),
        hint: Option<&Hint>,
    ) -> Option<Event> {
        chalk.take_if(|_| matches!(self, Self::Hint | Self::Choose(_)));
        match self {
            Self::Notes(hue) => {
                *chalk = hue;
                reading.close(hint, &attempt.level().board);
            }
            Self::ClearNotes => attempt.clear_notes(),
            Self::Cell(action) if let Some(hue) = *chalk => match action {
                CellAction::Tap(at) | CellAction::Remove(at) => _ = attempt.mark(at),
                CellAction::Paint(at) => attempt.chalk_to(at, hue),
                _ => attempt.end_stroke(),
            },
            Self::Cell(action) => {
                return action.apply(attempt).map(|(at, why)| Event::Refused(at, why));
            }
            Self::Choose(kind) => {
                attempt.choose(kind);
                return Some(Event::Chose(kind));
            }
            Self::Undo => attempt.undo(),
            Self::Redo => attempt.redo(),
            Self::Restart => attempt.restart(),
            Self::Bookmark => return Some(Event::Bookmark(press_bookmark(attempt))),
            Self::Hint => return reading.go_on(hint, attempt).then_some(Event::HintOpened),
            Self::HintBack => reading.go_back(),
        }
        None
    }
}

fn press_bookmark(attempt: &mut Attempt) -> Bookmark {
    let press = Bookmark::next(attempt);
    match press {
        Bookmark::Set => attempt.set_bookmark(),
        Bookmark::Clear => attempt.clear_bookmark(),
        Bookmark::Return => attempt.return_to_bookmark(),
    }
    press
}
