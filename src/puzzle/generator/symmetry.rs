//! The pattern in which a board's mirrors and walls stand.

use crate::puzzle::{Board, Piece, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
    /// For square boards only.
    Diagonal,
}

impl Symmetry {
    pub const ALL: [Self; 5] =
        [Self::None, Self::LeftRight, Self::TopBottom, Self::HalfTurn, Self::Diagonal];

    /// Whether this piece is part of the pattern. The others stand where the light needs them.
    pub fn covers(piece: Piece) -> bool {
        matches!(
            piece,
            Piece::Wall | Piece::NoPlace | Piece::Sensor | Piece::Mirror { half: false, .. }
        )
    }

    /// The cell that matches `at`: itself, on the axis.
    pub fn cell(self, board: &Board, at: Pos) -> Pos {
        let far = Pos::new(board.width() - 1 - at.x, board.height() - 1 - at.y);
        match self {
            Self::None => at,
            Self::LeftRight => Pos::new(far.x, at.y),
            Self::TopBottom => Pos::new(at.x, far.y),
            Self::HalfTurn => far,
            Self::Diagonal => Pos::new(at.y, at.x),
        }
    }

    /// How `piece` looks on the matching cell.
    pub fn piece(self, piece: Piece) -> Piece {
        match (self, piece) {
            (Self::LeftRight | Self::TopBottom, Piece::Mirror { tilt, fixed, half }) => {
                Piece::Mirror { tilt: tilt.flipped(), fixed, half }
            }
            _ => piece,
        }
    }
}
