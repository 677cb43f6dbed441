//! The pieces. A new one is a variant of [`Piece`], a row in `table.rs` for each of its poses,
//! and a name in `pieces.ftl`.

mod columns;
mod optics;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use super::as_text::serde_as_text;
use super::{Heading, Hue};
use columns::Turning;
pub use columns::{Opacity, Role};
pub use table::{KINDS, NEWEST_VERSION, Piece};
use table::{ROWS, row};

/// A tilt says which way round a mirror stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tilt {
    Slash,
    Backslash,
}

impl Tilt {
    pub const BOTH: [Self; 2] = [Self::Slash, Self::Backslash];

    pub const fn flipped(self) -> Self {
        match self {
            Self::Slash => Self::Backslash,
            Self::Backslash => Self::Slash,
        }
    }

    pub const fn reflect(self, heading: Heading) -> Heading {
        let is_vertical = matches!(heading, Heading::Up | Heading::Down);
        if is_vertical == matches!(self, Self::Slash) {
            heading.turned_right()
        } else {
            heading.turned_left()
        }
    }
}

/// The back of a one-sided mirror is the side that stops light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Back {
    Left,
    Right,
}

impl Back {
    /// Gives the side that reflects.
    pub const fn face(self) -> Heading {
        match self {
            Self::Left => Heading::Right,
            Self::Right => Heading::Left,
        }
    }
}

impl Piece {
    /// Makes a plain turnable mirror, which is also what the stock holds.
    pub const fn mirror(tilt: Tilt) -> Self {
        Self::Mirror { tilt, fixed: false, half: false }
    }

    /// Gives every piece, in the order of the table.
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|&(piece, _)| piece)
    }

    pub const fn token(self) -> &'static str {
        row(self).token
    }

    /// Takes a token in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        ROWS.iter().find(|(_, row)| row.token.eq_ignore_ascii_case(token)).map(|&(piece, _)| piece)
    }

    /// Gives its byte in a share code.
    pub const fn wire(self) -> u8 {
        row(self).wire
    }

    pub fn from_wire(wire: u8) -> Option<Self> {
        ROWS.iter().find(|(_, row)| row.wire == wire).map(|&(piece, _)| piece)
    }

    /// Gives the first version of level files and share codes that has it.
    pub const fn version(self) -> u8 {
        row(self).version
    }

    /// Gives the message in `pieces.ftl` that names it.
    pub const fn message_id(self) -> &'static str {
        row(self).message_id
    }

    /// Gives its index in [`KINDS`], in whichever pose it is, if it can be placed.
    pub(super) fn kind(self) -> Option<usize> {
        usize::from(row(self).kind).checked_sub(1)
    }

    #[inline]
    pub const fn role(self) -> Role {
        row(self).role
    }

    #[inline]
    pub const fn opacity(self) -> Opacity {
        row(self).opacity
    }

    /// Gives the light that this piece sends out, if it is a laser.
    pub const fn emits(self) -> Option<(Heading, Hue)> {
        if let Role::Laser(heading, hue) = self.role() { Some((heading, hue)) } else { None }
    }

    /// Gives the light that leaves this piece when `hue` enters it with `heading`.
    /// It leaves from [`Board::exit`](super::Board::exit), which differs for a portal.
    /// A gate counts as open: [`Trace::is_shut`](super::Trace::is_shut) says whether it is.
    #[inline(always)]
    pub fn leaving(self, heading: Heading, hue: Hue) -> impl Iterator<Item = (Heading, Hue)> {
        let outputs = row(self).optics.iter();
        outputs.filter_map(move |(bend, tint)| bend[heading as usize].zip(tint[hue as usize]))
    }

    /// Says whether all light crosses this piece unchanged.
    #[inline]
    pub const fn is_clear(self) -> bool {
        matches!(self.opacity(), Opacity::Clear)
    }

    /// Says whether it makes or needs a colour, or treats one unlike another.
    pub fn uses_colour(self) -> bool {
        match self.role() {
            Role::Laser(_, hue) => hue != Hue::White,
            Role::Target(needs) => !needs.is_empty(),
            _ => row(self).optics.iter().any(|&(_, tint)| tint != optics::SAME),
        }
    }

    /// Gives its next pose, if a player may turn it.
    pub const fn turned(self) -> Option<Self> {
        if let Turning::Turns(next) = row(self).turning { Some(next) } else { None }
    }

    /// Gives its next pose for a level's maker, who may turn a fixed piece too.
    pub const fn rotated(self) -> Option<Self> {
        match row(self).turning {
            Turning::Turns(next) | Turning::Bolted(next) => Some(next),
            Turning::Still => None,
        }
    }

    /// Turns a piece that has just two poses, even a fixed one. Any other stays as it is.
    pub fn flipped(self) -> Self {
        self.rotated().filter(|other| other.rotated() == Some(self)).unwrap_or(self)
    }

    /// Gives this piece, and then its other poses in the order that turning brings them.
    pub fn poses(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |piece| piece.turned().filter(|&next| next != self))
    }

    pub fn other_poses(self) -> impl Iterator<Item = Self> {
        self.poses().skip(1)
    }
}

/// A piece is written as its token.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.token())
    }
}

serde_as_text!(Piece, "piece", Piece::from_token);
