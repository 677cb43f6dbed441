//! Which look a board is drawn in. The colours themselves are the game's.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
