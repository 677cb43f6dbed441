//! Which look a board is drawn in. The colours themselves are the game's.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Theme {
    Classic,
    Spectrum,
    Dusk,
    Slate,
    Brass,
    Sea,
    Circuit,
    Night,
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Spectrum,
        Self::Dusk,
        Self::Slate,
        Self::Brass,
        Self::Sea,
        Self::Circuit,
        Self::Night,
    ];
}
