//! Which look a board is drawn in. The colours themselves are the game's.

use serde::Deserialize;

use crate::puzzle::{Level, Piece};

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

    /// Picks the theme of a level outside a pack.
    pub fn for_level(level: &Level) -> Self {
        if level.pieces().any(Piece::uses_colour) { Self::Spectrum } else { Self::Classic }
    }
}
