//! Which look a board is drawn in. The colours themselves are the game's.

use serde::Deserialize;

use crate::puzzle::{Board, Hue, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Theme {
    Classic,
    Spectrum,
    Dusk,
    Slate,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Spectrum, Self::Dusk, Self::Slate];

    /// The theme of a level outside a pack.
    pub fn for_board(board: &Board) -> Self {
        let uses_colour = board.cells().any(|(_, piece)| match piece {
            Piece::Target(needs) => !needs.is_empty(),
            Piece::Rainbow | Piece::Filter(_) => true,
            _ => piece.emits().is_some_and(|(_, hue)| hue != Hue::White),
        });
        if uses_colour { Self::Spectrum } else { Self::Classic }
    }
}
