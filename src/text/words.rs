//! What pieces, colours, directions and kinds of puzzle are called.

use super::{Phrase, say};
use crate::puzzle::{Heading, Hue, Kind, Piece};

impl From<Piece> for Phrase {
    fn from(piece: Piece) -> Self {
        Self::message(piece.message_id(), Vec::new())
    }
}

impl From<Hue> for Phrase {
    fn from(hue: Hue) -> Self {
        match hue {
            Hue::White => say!("hue-white"),
            Hue::Red => say!("hue-red"),
            Hue::Green => say!("hue-green"),
            Hue::Blue => say!("hue-blue"),
        }
    }
}

impl From<Heading> for Phrase {
    fn from(heading: Heading) -> Self {
        match heading {
            Heading::Up => say!("heading-up"),
            Heading::Right => say!("heading-right"),
            Heading::Down => say!("heading-down"),
            Heading::Left => say!("heading-left"),
        }
    }
}

impl From<Kind> for Phrase {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Turn => say!("kind-turn"),
            Kind::Place => say!("kind-place"),
            Kind::Mixed => say!("kind-mixed"),
        }
    }
}
