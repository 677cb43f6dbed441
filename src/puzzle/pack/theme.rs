//! Which look a board is drawn in. The colours themselves are the game's.

use serde::Deserialize;

use crate::puzzle::{Hue, Level, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Theme {
    Classic,
    Spectrum,
    Dusk,
    Slate,
    Brass,
    Sea,
    Circuit,
}

impl Theme {
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Spectrum,
        Self::Dusk,
        Self::Slate,
        Self::Brass,
        Self::Sea,
        Self::Circuit,
    ];

    /// The theme of a level outside a pack.
    pub fn for_level(level: &Level) -> Self {
        let mut pieces = level.board.cells().map(|(_, piece)| piece).chain(level.tray.pieces());
        let uses_colour = pieces.any(|piece| match piece {
            Piece::Target(needs) => !needs.is_empty(),
            Piece::Rainbow | Piece::Filter(_) => true,
            _ => piece.emits().is_some_and(|(_, hue)| hue != Hue::White),
        });
        if uses_colour { Self::Spectrum } else { Self::Classic }
    }
}
