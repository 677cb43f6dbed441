//! What a puzzle is to be made of and how hard it must be, drawn before the search begins.

use std::ops::RangeInclusive;

use super::Kind;
use super::dice::Dice;
use super::symmetry::Symmetry;
use crate::puzzle::{Heading, Hue, Piece, Tilt};

pub struct Plan {
    pub kind: Kind,
    pub width: u8,
    pub height: u8,
    pub symmetry: Symmetry,
    /// The lasers, and the featured pieces such as a prism or portals.
    pub key_pieces: Vec<Piece>,
    /// The pieces that follow the symmetry, and how many of each.
    pub patterned: [(Piece, u8); 4],

    /// Whether a target may need two colours at once.
    pub blends: bool,
    pub stock: u8,
    pub grade: &'static Grade,
}

/// The ranges for one kind and difficulty.
pub struct Grade {
    side: RangeInclusive<u8>,
    turnable: RangeInclusive<u8>,
    fixed: RangeInclusive<u8>,
    walls: RangeInclusive<u8>,
    pub targets: RangeInclusive<u8>,
    stock: RangeInclusive<u8>,
    /// The fewest turnable mirrors that the solution's light meets. Each halves the odds of a random win.
    pub on_route: u32,
    pub par: RangeInclusive<u32>,
    /// See [`trails`](super::trails).
    pub doubt: RangeInclusive<u32>,
    /// See [`foresight`](super::foresight).
    pub foresight: RangeInclusive<u32>,
}

#[rustfmt::skip]
static GRADES: [[Grade; 5]; 3] = [
    [
        Grade { side: 5..=6, turnable:  5..=6,  fixed: 0..=0, walls: 0..=2, targets: 2..=3, stock: 0..=0, on_route:  3, par: 2..=5,  doubt:  0..=0,  foresight: 0..=0 },
        Grade { side: 6..=7, turnable:  8..=10, fixed: 0..=1, walls: 0..=1, targets: 2..=4, stock: 0..=0, on_route:  5, par: 3..=7,  doubt:  2..=5,  foresight: 0..=0 },
        Grade { side: 7..=8, turnable: 13..=15, fixed: 0..=1, walls: 0..=1, targets: 3..=6, stock: 0..=0, on_route: 10, par: 6..=9,  doubt: 11..=15, foresight: 0..=0 },
        Grade { side: 8..=9, turnable: 17..=19, fixed: 0..=1, walls: 0..=1, targets: 4..=8, stock: 0..=0, on_route: 13, par: 8..=12, doubt: 16..=22, foresight: 0..=0 },
        Grade { side: 8..=10, turnable: 21..=22, fixed: 0..=1, walls: 0..=1, targets: 5..=9, stock: 0..=0, on_route: 16, par: 10..=16, doubt: 25..=99, foresight: 0..=0 },
    ],
    [
        Grade { side: 5..=6, turnable: 0..=0, fixed: 0..=1, walls: 2..=4,  targets: 2..=3, stock: 2..=2, on_route:  0, par: 2..=2, doubt: 0..=0, foresight: 0..=0 },
        Grade { side: 5..=7, turnable: 0..=0, fixed: 0..=2, walls: 3..=6,  targets: 2..=4, stock: 3..=3, on_route:  0, par: 3..=3, doubt: 0..=0, foresight: 0..=0 },
        Grade { side: 6..=7, turnable: 0..=0, fixed: 0..=4, walls: 3..=6,  targets: 3..=5, stock: 3..=3, on_route:  0, par: 3..=3, doubt: 0..=0, foresight: 2..=3 },
        Grade { side: 6..=8, turnable: 0..=0, fixed: 0..=4, walls: 4..=8,  targets: 4..=7, stock: 4..=4, on_route:  0, par: 4..=4, doubt: 0..=0, foresight: 3..=4 },
        Grade { side: 7..=8, turnable: 0..=0, fixed: 2..=4, walls: 6..=10, targets: 5..=9, stock: 5..=5, on_route:  0, par: 5..=5, doubt: 0..=0, foresight: 4..=5 },
    ],
    [
        Grade { side: 5..=6, turnable:  2..=4,  fixed: 0..=0, walls: 1..=3, targets: 2..=3, stock: 1..=1, on_route:  1, par: 2..=3, doubt:  0..=0,  foresight: 0..=0 },
        Grade { side: 6..=7, turnable:  4..=6,  fixed: 0..=1, walls: 1..=4, targets: 2..=4, stock: 1..=2, on_route:  3, par: 3..=4, doubt:  0..=3,  foresight: 0..=2 },
        Grade { side: 6..=7, turnable:  7..=9,  fixed: 0..=1, walls: 0..=3, targets: 3..=6, stock: 1..=2, on_route:  5, par: 4..=6, doubt:  0..=6,  foresight: 2..=6 },
        Grade { side: 7..=8, turnable: 10..=13, fixed: 0..=1, walls: 0..=3, targets: 4..=8, stock: 1..=2, on_route:  7, par: 5..=7, doubt:  3..=10, foresight: 2..=7 },
        Grade { side: 7..=9, turnable: 13..=15, fixed: 0..=1, walls: 0..=3, targets: 5..=9, stock: 2..=2, on_route:  8, par: 6..=8, doubt:  6..=99, foresight: 2..=8 },
    ],
];

impl Plan {
    pub fn draw(kind: Kind, difficulty: u8, symmetry: Symmetry, dice: &mut Dice) -> Self {
        let grade = &GRADES[kind as usize][usize::from(difficulty) - 1];

        let mut roll = |range: &RangeInclusive<u8>| dice.roll(range.clone());
        let width = roll(&grade.side);
        let height = if symmetry.needs_square() { width } else { roll(&grade.side) };
        let stock = roll(&grade.stock);
        let patterned = [
            (Piece::mirror(Tilt::Slash), roll(&grade.turnable)),
            (Piece::Mirror { tilt: Tilt::Slash, fixed: true, half: false }, roll(&grade.fixed)),
            (Piece::Wall, roll(&grade.walls)),
            match roll(&(0..=3)) {
                0 if difficulty >= 3 => (Piece::Sensor, 2),
                1 if difficulty >= 3 && stock > 0 => (Piece::NoPlace, 4),
                _ => (Piece::Floor, 0),
            },
        ];
        let key_pieces = draw_key_pieces(kind, difficulty, dice);
        Self {
            kind,
            width,
            height,
            symmetry,
            key_pieces,
            patterned,
            blends: difficulty >= 4,
            stock,
            grade,
        }
    }
}

fn draw_key_pieces(kind: Kind, difficulty: u8, dice: &mut Dice) -> Vec<Piece> {
    let laser = |hue| Piece::Laser(Heading::Right, hue);
    let mut hues = Hue::PRIMARIES;
    hues.rotate_left(dice.roll(0..=2).into());
    let [white, first, second, third] = [Hue::White, hues[0], hues[1], hues[2]].map(laser);
    let half = Piece::Mirror { tilt: Tilt::Slash, fixed: kind == Kind::Place, half: true };
    let portal = Piece::Portal(1);
    let piece_sets: [(RangeInclusive<u8>, &[Piece]); 12] = [
        (1..=5, &[white]),
        (1..=5, &[white, white]),
        (2..=5, &[white, Piece::Prism]),
        (2..=5, &[first, second]),
        (3..=5, &[white, Piece::Rainbow]),
        (3..=5, &[white, half]),
        (3..=4, &[white, portal, portal]),
        (3..=4, &[white, Piece::Filter(hues[0])]),
        (4..=4, &[first, second, third]),
        (4..=5, &[first, second, Piece::Prism]),
        (4..=5, &[first, second, portal, portal]),
        (4..=4, &[white, white, Piece::Filter(hues[0]), Piece::Filter(hues[1])]),
    ];
    let allowed: Vec<&[Piece]> = piece_sets
        .iter()
        .filter_map(|(difficulties, key_pieces)| {
            difficulties.contains(&difficulty).then_some(*key_pieces)
        })
        .collect();
    dice.pick(&allowed).to_vec()
}
