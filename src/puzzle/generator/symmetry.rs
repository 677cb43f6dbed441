//! The pattern in which a board's mirrors and walls stand.

use super::dice::Dice;
use crate::puzzle::{Board, Piece, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
    Diagonal,
    /// The pattern is mirrored left to right and top to bottom at once.
    Fourfold,
    /// The pattern is the same after a quarter turn.
    Pinwheel,
}

/// An image is a cell that matches another.
#[derive(Clone, Copy)]
pub struct Image {
    pub at: Pos,
    flips_tilt: bool,
}

impl Symmetry {
    /// Those that are easiest to see come up most often.
    pub fn draw(difficulty: u8, dice: &mut Dice) -> Self {
        match dice.roll(1..=16) {
            1..=4 => Self::LeftRight,
            // Four copies of every mirror leave the hardest puzzles too little freedom.
            5..=7 if difficulty == 5 => Self::None,
            8 | 9 if difficulty == 5 => Self::Diagonal,
            10 if difficulty == 5 => Self::HalfTurn,
            5..=7 => Self::Fourfold,
            8..=10 => Self::Pinwheel,
            11..=12 => Self::TopBottom,
            13..=14 => Self::HalfTurn,
            15 => Self::Diagonal,
            _ => Self::None,
        }
    }

    pub fn needs_square(self) -> bool {
        matches!(self, Self::Diagonal | Self::Pinwheel)
    }

    /// Says how many cells match each other, away from the axes.
    pub fn order(self) -> u8 {
        match self {
            Self::None => 1,
            Self::Fourfold | Self::Pinwheel => 4,
            _ => 2,
        }
    }

    /// Gives the cells on which `piece` must stand if it stands on `at`, beginning with that one.
    /// Only walls, no-place floor, sensors and full mirrors follow the pattern.
    pub fn images(self, board: &Board, at: Pos, piece: Piece) -> Vec<Image> {
        let is_patterned = matches!(
            piece,
            Piece::Wall | Piece::NoPlace | Piece::Sensor | Piece::Mirror { half: false, .. }
        );
        let (Pos { x, y }, far_x, far_y) =
            (at, board.width() - 1 - at.x, board.height() - 1 - at.y);
        let others: &[(u8, u8, bool)] = match if is_patterned { self } else { Self::None } {
            Self::None => &[],
            Self::LeftRight => &[(far_x, y, true)],
            Self::TopBottom => &[(x, far_y, true)],
            Self::HalfTurn => &[(far_x, far_y, false)],
            Self::Diagonal => &[(y, x, false)],
            Self::Fourfold => &[(far_x, y, true), (x, far_y, true), (far_x, far_y, false)],
            Self::Pinwheel => &[(far_y, x, true), (y, far_x, true), (far_x, far_y, false)],
        };
        let mut images = vec![Image { at, flips_tilt: false }];
        for &(x, y, flips_tilt) in others {
            let at = Pos::new(x, y);
            if images.iter().all(|image| image.at != at) {
                images.push(Image { at, flips_tilt });
            }
        }
        images
    }
}

impl Image {
    /// Gives `piece` as it looks on this cell.
    pub fn of(self, piece: Piece) -> Piece {
        if self.flips_tilt { piece.flipped() } else { piece }
    }
}
