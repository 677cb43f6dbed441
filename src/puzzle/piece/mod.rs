//! The pieces. A new one is a variant of [`Piece`], a row in `table.rs` for each of its settings,
//! and a name in `pieces.ftl`.

mod optics;
mod table;
#[cfg(test)]
pub mod test_rows;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Heading, Hue};
pub use optics::Optics;
pub use table::{NEWEST_VERSION, Piece};
use table::{ROWS, row};

/// Which way round a mirror stands.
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

/// The side of a one-sided mirror that stops light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Back {
    Left,
    Right,
}

impl Back {
    /// The side that reflects.
    pub const fn face(self) -> Heading {
        match self {
            Self::Left => Heading::Right,
            Self::Right => Heading::Left,
        }
    }
}

impl Piece {
    /// A plain turnable mirror, which is also what the stock holds.
    pub const fn mirror(tilt: Tilt) -> Self {
        Self::Mirror { tilt, fixed: false, half: false }
    }

    /// Every piece, in the order of the table.
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().map(|&(piece, _)| piece)
    }

    pub const fn token(self) -> &'static str {
        row(self).token
    }

    /// The piece that `token` stands for, in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        ROWS.iter().find(|(_, row)| row.token.eq_ignore_ascii_case(token)).map(|&(piece, _)| piece)
    }

    /// Its byte in a share code.
    pub const fn wire(self) -> u8 {
        row(self).wire
    }

    pub fn from_wire(wire: u8) -> Option<Self> {
        ROWS.iter().find(|(_, row)| row.wire == wire).map(|&(piece, _)| piece)
    }

    /// The first version of level files and share codes that has it.
    pub const fn version(self) -> u8 {
        row(self).version
    }

    #[inline]
    pub const fn optics(self) -> Optics {
        row(self).optics
    }

    /// The light that this piece sends out, if it is a laser.
    pub const fn emits(self) -> Option<(Heading, Hue)> {
        match self.optics() {
            Optics::Emits(heading, hue) => Some((heading, hue)),
            _ => None,
        }
    }

    /// The light that leaves this piece when `hue` enters it with `heading`.
    /// It leaves from [`Board::exit`](super::Board::exit), which differs for a portal.
    /// A gate counts as open: [`Trace::is_shut`](super::Trace::is_shut) says whether it is.
    #[inline(always)]
    pub fn leaving(self, heading: Heading, hue: Hue) -> impl Iterator<Item = (Heading, Hue)> {
        self.optics().leaving(heading, hue).into_iter().flatten()
    }

    /// Whether all light crosses this piece unchanged.
    pub const fn is_clear(self) -> bool {
        matches!(self, Self::Floor | Self::NoPlace | Self::Target(_) | Self::Switch(_))
    }

    /// A two-sided mirror the other way round, even a fixed one. Any other piece stays as it is.
    pub const fn flipped(self) -> Self {
        match self {
            Self::Mirror { tilt, fixed, half } => {
                Self::Mirror { tilt: tilt.flipped(), fixed, half }
            }
            _ => self,
        }
    }

    /// Its next setting, if a player may turn it.
    pub const fn turned(self) -> Option<Self> {
        row(self).turns_to
    }

    /// This piece, then its other settings in the order that turning brings them.
    pub fn settings(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.other_settings())
    }

    /// In the order that turning brings them.
    pub fn other_settings(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.turned(), |piece| piece.turned())
            .take_while(move |&piece| piece != self)
    }

    /// The message in `pieces.ftl` that names it.
    pub const fn message_id(self) -> &'static str {
        row(self).message_id
    }
}

/// The token.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.token())
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let token = String::deserialize(deserializer)?;
        Self::from_token(&token).ok_or_else(|| de::Error::custom("unknown piece"))
    }
}
