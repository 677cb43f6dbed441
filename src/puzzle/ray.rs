//! Colours of light, and light on its way.

use serde::{Deserialize, Serialize};

use super::{Heading, Pos};

/// A hue is the colour of one beam.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Hue {
    White,
    Red,
    Green,
    Blue,
}

impl Hue {
    pub const ALL: [Self; 4] = [Self::White, Self::Red, Self::Green, Self::Blue];
    pub const PRIMARIES: [Self; 3] = [Self::Red, Self::Green, Self::Blue];
}

/// Holds a set of colours: those that reach a cell, or those that a target needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hues(u8);

impl Hues {
    pub const NONE: Self = Self(0);
    pub const RED: Self = Self::NONE.with(Hue::Red);
    pub const GREEN: Self = Self::NONE.with(Hue::Green);
    pub const BLUE: Self = Self::NONE.with(Hue::Blue);
    pub const YELLOW: Self = Self::RED.with(Hue::Green);
    pub const MAGENTA: Self = Self::RED.with(Hue::Blue);
    pub const CYAN: Self = Self::GREEN.with(Hue::Blue);

    pub const fn with(self, hue: Hue) -> Self {
        Self(self.0 | 1 << hue as u8)
    }

    pub const fn contains(self, hue: Hue) -> bool {
        self.0 & 1 << hue as u8 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Hue> {
        Hue::ALL.into_iter().filter(move |&hue| self.contains(hue))
    }

    /// Says whether this light is enough for a target. One that needs nothing takes any light.
    pub const fn satisfies(self, needs: Self) -> bool {
        !self.is_empty() && self.0 & needs.0 == needs.0
    }
}

impl FromIterator<Hue> for Hues {
    fn from_iter<I: IntoIterator<Item = Hue>>(hues: I) -> Self {
        hues.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A ray is light at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ray {
    pub at: Pos,
    pub heading: Heading,
    pub hue: Hue,
}
