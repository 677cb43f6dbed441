//! Choosing a piece to place, and carrying one to a cell.

use super::{Attempt, Move, Refusal};
use crate::puzzle::{Board, Change, Piece, Pos};

/// Describes a piece that is being dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carry {
    pub piece: Piece,
    /// It is `None` for a piece from the tray.
    pub from: Option<Pos>,
    /// It is `None` while the piece is off the board.
    pub over: Option<Pos>,
}

impl Attempt {
    /// Gives what a tap on floor places: the kind that was chosen or, once it is used up, another.
    pub fn chosen(&self) -> Option<Piece> {
        let left = self.supply_left();
        self.chosen.filter(|&kind| left.count(kind) > 0).or_else(|| Some(left.kinds().next()?.0))
    }

    pub fn choose(&mut self, kind: Piece) {
        self.close_move();
        self.chosen = Some(kind);
    }

    /// Changes only the preview.
    pub fn carry(&mut self, carry: Option<Carry>) {
        self.carry = carry;
    }

    /// Gives the board if the carried piece were let go. Where it cannot be, it is only lifted.
    pub fn preview(&self) -> Option<Board> {
        let carry = self.carry.filter(|&carry| self.holds(carry))?;
        let down = self.landing(carry).ok().flatten();
        Some(self.board.with_changes(lifting(carry).iter().chain(&down)))
    }

    /// Places the piece, moves it or, off the board, takes it back, all as one move.
    pub fn put_down(&mut self, carry: Carry) -> Result<(), Refusal> {
        self.carry = None;
        self.close_move();
        if !self.holds(carry) || carry.from == carry.over {
            return Ok(());
        }
        match (lifting(carry), self.landing(carry)?) {
            (Some(up), Some(change)) => {
                self.make(up);
                self.push(Move { change, is_joined: true });
            }
            (up, down) => up.or(down).into_iter().for_each(|change| self.make(change)),
        }
        Ok(())
    }

    /// An undo in the middle of a drag may have taken the piece away.
    fn holds(&self, Carry { piece, from, .. }: Carry) -> bool {
        match from {
            Some(at) => self.is_placed(at) && self.board[at] == piece,
            None => self.supply_left().count(piece) > 0,
        }
    }

    fn landing(&self, Carry { piece, from, over }: Carry) -> Result<Option<Change>, Refusal> {
        match over {
            Some(at) if self.is_crossed(at) => Err(Refusal::Crossed),
            Some(at) if self.board.get(at) != Some(Piece::Floor) && over != from => {
                Err(Refusal::Taken)
            }
            _ => Ok(over.map(|at| Change { at, piece })),
        }
    }
}

fn lifting(carry: Carry) -> Option<Change> {
    carry.from.map(|at| Change { at, piece: Piece::Floor })
}
