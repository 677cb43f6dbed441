//! What a hint tells the player.

use crate::puzzle::{Heading, Hue, Piece};

/// One true statement that points the way. `among` is the number of mirrors that are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// A placed mirror has to be taken back.
    WrongPlace { among: usize },
    /// A placed mirror has to be turned.
    WrongTilt { among: usize },
    /// One of the level's own mirrors has to be turned back.
    RightBefore { among: usize },
    /// Light with this heading reaches the marked target in a solution.
    TargetSide {
        target: Piece,
        /// Whether the target's name fits another one on the board.
        has_lookalike: bool,
        heading: Heading,
        /// Given where the target needs more than one colour.
        hue: Option<Hue>,
        /// Whether it is so in every known solution.
        is_forced: bool,
    },
    /// A mirror that light touches has to be turned.
    WrongTiltInLight,
    /// A mirror belongs on the marked beam.
    MirrorOnBeam(Hue),
    /// A mirror belongs on some beam of this colour.
    MirrorInLight(Hue),
}
