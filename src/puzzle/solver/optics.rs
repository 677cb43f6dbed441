//! What each kind of piece does to light, as tables that run both forward and backward.

use std::sync::LazyLock;

use crate::puzzle::{Heading, Hue, Piece, Tilt};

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
pub struct Optic {
    forward: [[Rays; 16]; 4],
    backward: [[Rays; 16]; 4],
}

const SLASH: Piece = Piece::mirror(Tilt::Slash);
const BACKSLASH: Piece = Piece::mirror(Tilt::Backslash);
const HALF_SLASH: Piece = Piece::Mirror { tilt: Tilt::Slash, fixed: false, half: true };
const HALF_BACKSLASH: Piece = Piece::Mirror { tilt: Tilt::Backslash, fixed: false, half: true };

/// Each optic acts as all of its pieces at once.
const KINDS: [&[Piece]; 14] = [
    &[Piece::Floor],
    &[Piece::Wall],
    &[SLASH],
    &[BACKSLASH],
    &[HALF_SLASH],
    &[HALF_BACKSLASH],
    &[Piece::Prism],
    &[Piece::Rainbow],
    &[Piece::Filter(Hue::Red)],
    &[Piece::Filter(Hue::Green)],
    &[Piece::Filter(Hue::Blue)],
    &[SLASH, BACKSLASH],
    &[HALF_SLASH, HALF_BACKSLASH],
    &[Piece::Floor, SLASH, BACKSLASH],
];

static OPTICS: LazyLock<[Optic; KINDS.len()]> = LazyLock::new(|| KINDS.map(Optic::tabulate));

impl Optic {
    pub fn of(piece: Piece) -> &'static Self {
        Self::of_all(&[match piece {
            Piece::NoPlace | Piece::Target(_) | Piece::Portal(_) => Piece::Floor,
            Piece::Filter(Hue::White) | Piece::Laser(..) | Piece::Sensor => Piece::Wall,
            Piece::Mirror { tilt, half, .. } => Piece::Mirror { tilt, half, fixed: false },
            other => other,
        }])
    }

    /// Everything at once that a player could make of a cell that the level starts with `piece`.
    pub fn of_any_setting(piece: Piece) -> &'static Self {
        match piece {
            Piece::Floor => Self::of_all(&[Piece::Floor, SLASH, BACKSLASH]),
            SLASH | BACKSLASH => Self::of_all(&[SLASH, BACKSLASH]),
            HALF_SLASH | HALF_BACKSLASH => Self::of_all(&[HALF_SLASH, HALF_BACKSLASH]),
            other => Self::of(other),
        }
    }

    fn of_all(pieces: &[Piece]) -> &'static Self {
        &OPTICS[KINDS.iter().position(|&kind| kind == pieces).expect("every optic is listed")]
    }

    fn tabulate(pieces: &[Piece]) -> Self {
        let mut optic = Self::default();
        for (heading, hue) in
            Heading::ALL.into_iter().flat_map(|way| Hue::ALL.map(|hue| (way, hue)))
        {
            for (out, out_hue) in pieces.iter().flat_map(|piece| piece.leaving(heading, hue)) {
                for hues in 0..16 {
                    if hues >> hue as usize & 1 != 0 {
                        optic.forward[heading as usize][hues] |= ray(out, out_hue);
                    }
                    if hues >> out_hue as usize & 1 != 0 {
                        optic.backward[out as usize][hues] |= ray(heading, hue);
                    }
                }
            }
        }
        optic
    }

    /// The light that leaves when these colours enter with this heading.
    pub fn leaving(&self, heading: usize, hues: Rays) -> Rays {
        self.forward[heading & 3][usize::from(hues & 15)]
    }

    /// The light that, on entering, would send out one of these colours with this heading.
    pub fn entering(&self, heading: usize, hues: Rays) -> Rays {
        self.backward[heading & 3][usize::from(hues & 15)]
    }
}
