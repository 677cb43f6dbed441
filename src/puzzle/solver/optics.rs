//! What each setting of a cell does to light, as tables that run both forward and backward.

use std::sync::OnceLock;

use crate::puzzle::{Heading, Hue, Piece, Supply};

/// A set of the sixteen pairs of heading and colour at one cell: four bits of colour a heading.
pub type Rays = u16;

pub const ALL_RAYS: Rays = Rays::MAX;

pub fn ray(heading: Heading, hue: Hue) -> Rays {
    1 << (heading as u16 * 4 + hue as u16)
}

/// One colour in every heading.
pub fn rays_of(hue: Hue) -> Rays {
    0x1111 << hue as u16
}

/// The headings in a set, each with its four bits of colour.
pub fn by_heading(mut rays: Rays) -> impl Iterator<Item = (usize, Rays)> {
    std::iter::from_fn(move || {
        (rays != 0).then(|| {
            let shift = rays.trailing_zeros() & 12;
            let hues = rays >> shift & 15;
            rays &= !(15 << shift);
            (shift as usize / 4, hues)
        })
    })
}

/// The numbers of the bits that are set.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set = set.into();
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let bit = set.trailing_zeros();
            set &= set - 1;
            bit as usize
        })
    })
}

/// Both tables are indexed by a heading and four bits of colour.
#[derive(Default)]
pub struct OpticsTable {
    forward: [[Rays; 16]; 4],
    backward: [[Rays; 16]; 4],
    /// The light that a laser sends out.
    pub emits: Rays,
}

/// A set of kinds to place, as bits in the order of [`Supply::KINDS`].
pub type Kinds = u16;

/// One thing that a cell can hold.
pub struct Setting {
    pub piece: Piece,
    pub optics: OpticsTable,
    /// The index in [`Supply::KINDS`] of what it takes from the supply, if it is placed.
    pub takes: Option<usize>,
}

/// All that a cell can hold.
pub struct Settings {
    pub start: Setting,
    /// Those that one change can give it.
    pub others: Vec<Setting>,
    /// The start and all the others, acting at once.
    pub any: OpticsTable,
}

impl Settings {
    /// For a cell on which nothing is placed. Worked out once for each wire number.
    pub fn of(piece: Piece) -> &'static Self {
        static BY_WIRE: [OnceLock<Box<Settings>>; 256] = [const { OnceLock::new() }; 256];
        BY_WIRE[usize::from(piece.wire())].get_or_init(|| Self::new(piece, piece.other_settings()))
    }

    /// For floor on which these kinds may be placed. Worked out once for each set of them.
    pub fn of_floor(kinds: Kinds) -> &'static Self {
        const SETS: usize = 1 << Supply::KINDS.len();
        static BY_KINDS: [OnceLock<Box<Settings>>; SETS] = [const { OnceLock::new() }; SETS];
        BY_KINDS[usize::from(kinds)].get_or_init(|| {
            Self::new(Piece::Floor, bits(kinds).flat_map(|kind| Supply::KINDS[kind].settings()))
        })
    }

    fn new(start: Piece, others: impl Iterator<Item = Piece>) -> Box<Self> {
        let setting = |&piece: &Piece| Setting {
            piece,
            optics: OpticsTable::tabulate(&[piece]),
            takes: Supply::kind_of(piece).filter(|_| start == Piece::Floor),
        };
        let all: Vec<Piece> = std::iter::once(start).chain(others).collect();
        Box::new(Self {
            start: setting(&start),
            others: all[1..].iter().map(setting).collect(),
            any: OpticsTable::tabulate(&all),
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &Setting> {
        std::iter::once(&self.start).chain(&self.others)
    }
}

impl OpticsTable {
    /// The table of all these pieces acting at once.
    fn tabulate(pieces: &[Piece]) -> Self {
        let mut optics = Self::default();
        for (heading, hue) in pieces.iter().filter_map(|piece| piece.emits()) {
            optics.emits |= ray(heading, hue);
        }
        for (heading, hue) in
            Heading::ALL.into_iter().flat_map(|way| Hue::ALL.map(|hue| (way, hue)))
        {
            for (out, out_hue) in pieces.iter().flat_map(|piece| piece.leaving(heading, hue)) {
                for hues in 0..16 {
                    if hues >> hue as usize & 1 != 0 {
                        optics.forward[heading as usize][hues] |= ray(out, out_hue);
                    }
                    if hues >> out_hue as usize & 1 != 0 {
                        optics.backward[out as usize][hues] |= ray(heading, hue);
                    }
                }
            }
        }
        optics
    }

    /// The light that leaves when these colours enter with this heading.
    pub fn leaving(&self, heading: usize, hues: Rays) -> Rays {
        self.forward[heading & 3][usize::from(hues & 15)]
    }

    /// All that leaves when these rays enter, with what a laser emits.
    pub fn output(&self, rays: Rays) -> Rays {
        by_heading(rays).fold(self.emits, |all, (heading, hues)| all | self.leaving(heading, hues))
    }

    /// The light that, on entering, would send out one of these colours with this heading.
    pub fn entering(&self, heading: usize, hues: Rays) -> Rays {
        self.backward[heading & 3][usize::from(hues & 15)]
    }
}
