//! The sets that fit in one word: of rays, sides, poses, gates and kinds of piece.

use crate::puzzle::{Heading, Hue, Hues};

/// Declares a `bitflags` set whose members are known by number, not by name.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident: $word:ty) => {
        bitflags::bitflags! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
            pub struct $name: $word { const _ = !0; }
        }

        #[allow(dead_code, reason = "no one set needs all of them")]
        impl $name {
            pub const fn one(index: usize) -> Self {
                Self::from_bits_retain(1 << index)
            }

            pub const fn count(self) -> u32 {
                self.bits().count_ones()
            }

            pub const fn is_single(self) -> bool {
                self.bits().is_power_of_two()
            }

            /// Keeps only the lowest member.
            pub const fn first(self) -> Self {
                Self::from_bits_retain(self.bits() & self.bits().wrapping_neg())
            }

            pub fn indices(self) -> impl Iterator<Item = usize> + Clone {
                bit_iter::BitIter::from(self.bits())
            }

            /// Gives each member as a set of its own.
            pub fn members(self) -> impl Iterator<Item = Self> + Clone {
                self.indices().map(Self::one)
            }
        }
    };
}
pub(crate) use bit_set;

bit_set! {
    /// A cell has sixteen pairs of heading and colour, held as four bits of colour a heading.
    Rays: u16
}
bit_set! {
    /// The poses of one cell are numbered as in its [`PoseList`](super::PoseList).
    Poses: u32
}
bit_set! {
    /// Gates that share a number open together, and count as one member.
    Gates: u16
}
bit_set! {
    /// The kinds of piece to place are numbered as in
    /// [`Supply::KINDS`](crate::puzzle::Supply::KINDS).
    Kinds: u16
}
bit_set! {
    /// The sides of a cell are numbered as the headings by which light leaves through them.
    Sides: u8
}

/// Every cell starts in its first pose.
pub const START: Poses = Poses::one(0);

impl Rays {
    pub const fn of(heading: Heading, hue: Hue) -> Self {
        Self::one(heading as usize * 4 + hue as usize)
    }

    pub const fn of_hue(hue: Hue) -> Self {
        Self::from_bits_retain(0x1111 << hue as u16)
    }

    pub const fn toward(heading: Heading) -> Self {
        Self::from_bits_retain(0xf << (heading as u16 * 4))
    }

    /// Gives the heading of the first ray, which in a beam is that of them all.
    pub const fn heading(self) -> Heading {
        Heading::ALL[self.bits().trailing_zeros() as usize / 4 % 4]
    }

    pub fn hues(self) -> Hues {
        Hue::ALL.into_iter().filter(|&hue| self.intersects(Self::of_hue(hue))).collect()
    }

    /// Gives the same colours in all four headings.
    pub const fn in_every_heading(self) -> Self {
        let halves = self.bits() | self.bits().rotate_left(8);
        Self::from_bits_retain(halves | halves.rotate_left(4))
    }

    /// Splits the set into one part for each heading that it has.
    pub fn by_heading(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| {
                let part =
                    self & Self::from_bits_retain(0xf << (self.bits().trailing_zeros() & 12));
                self ^= part;
                part
            })
        })
    }
}

impl FromIterator<(Heading, Hue)> for Rays {
    fn from_iter<I: IntoIterator<Item = (Heading, Hue)>>(pairs: I) -> Self {
        pairs.into_iter().map(|(heading, hue)| Self::of(heading, hue)).collect()
    }
}
