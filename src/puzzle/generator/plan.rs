//! What a puzzle is to be made of and how hard it must be, drawn before the search begins.

use std::ops::RangeInclusive;

use super::Kind;
use super::dice::Dice;
use super::idea::Idea;
use super::symmetry::Symmetry;
use crate::puzzle::{Piece, Tilt, Tray};

pub struct Plan {
    pub kind: Kind,
    pub difficulty: u8,
    pub width: u8,
    pub height: u8,
    pub symmetry: Symmetry,
    pub idea: &'static Idea,
    /// The idea puts these on the board. Its featured piece may be in the tray instead.
    pub key_pieces: Vec<Piece>,
    pub featured: Piece,
    /// Holds the pieces that follow the symmetry, and how many of each.
    pub patterned: [(Piece, u8); 4],
    /// Says whether a target may need two colours at once.
    pub blends: bool,
    pub stock: u8,
    pub tray: Tray,
    pub ranges: &'static Ranges,
}

/// Holds the numbers for one kind and difficulty.
pub struct Ranges {
    side: RangeInclusive<u8>,
    turnable: RangeInclusive<u8>,
    fixed: RangeInclusive<u8>,
    walls: RangeInclusive<u8>,
    pub targets: RangeInclusive<u8>,
    /// The count includes the tray's piece, if there is one.
    stock: RangeInclusive<u8>,
    /// The solution's light may miss this many mirrors. They are there to tempt, and more would be
    /// clutter.
    pub untouched: u32,
    pub par: RangeInclusive<u32>,
    /// Holds the fewest changes of the solution that must need a technique of the puzzle's own
    /// grade, or of grade 4 in a puzzle of grade 5.
    pub hard_changes: u32,
    /// Holds the least length of all the [false trails](super::trails) together.
    pub trails: u32,
    /// Holds the most that one fork adds to that, so that one lucky guess never skips most of a
    /// puzzle.
    pub fork: u8,
}

/// The ranges are listed by kind, then by difficulty.
#[rustfmt::skip]
static RANGES: [[Ranges; 5]; 3] = [
    [
        Ranges { side: 5..=6, turnable:   5..=6, fixed: 0..=0, walls: 0..=2, targets: 2..=3, stock: 0..=0, untouched: 2, par:  2..=5, hard_changes: 0, trails:  0, fork:  3 },
        Ranges { side: 6..=7, turnable:   8..=9, fixed: 0..=1, walls: 0..=1, targets: 2..=3, stock: 0..=0, untouched: 2, par:  3..=7, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 7..=7, turnable: 14..=14, fixed: 0..=0, walls: 0..=0, targets: 3..=5, stock: 0..=0, untouched: 4, par:  5..=9, hard_changes: 2, trails:  5, fork:  3 },
        Ranges { side: 7..=8, turnable: 14..=15, fixed: 0..=0, walls: 0..=1, targets: 3..=5, stock: 0..=0, untouched: 4, par: 6..=12, hard_changes: 3, trails:  8, fork:  5 },
        Ranges { side: 8..=8, turnable: 18..=19, fixed: 0..=0, walls: 0..=1, targets: 4..=5, stock: 0..=0, untouched: 4, par: 8..=16, hard_changes: 4, trails: 18, fork: 10 },
    ],
    [
        Ranges { side: 5..=6, turnable:   0..=0, fixed: 0..=1, walls: 2..=4, targets: 2..=3, stock: 2..=2, untouched: 0, par:  2..=2, hard_changes: 0, trails:  0, fork:  3 },
        Ranges { side: 5..=7, turnable:   0..=0, fixed: 0..=1, walls: 2..=5, targets: 2..=3, stock: 3..=3, untouched: 0, par:  3..=3, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 5..=6, turnable:   0..=0, fixed: 0..=2, walls: 1..=4, targets: 2..=4, stock: 3..=3, untouched: 0, par:  3..=3, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 6..=7, turnable:   0..=0, fixed: 0..=2, walls: 2..=6, targets: 3..=4, stock: 4..=4, untouched: 0, par:  4..=4, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 6..=6, turnable:   0..=0, fixed: 0..=2, walls: 3..=6, targets: 3..=5, stock: 5..=5, untouched: 0, par:  5..=5, hard_changes: 0, trails:  0, fork:  3 },
    ],
    [
        Ranges { side: 5..=6, turnable:   2..=3, fixed: 0..=0, walls: 1..=3, targets: 2..=3, stock: 1..=1, untouched: 1, par:  2..=3, hard_changes: 0, trails:  0, fork:  3 },
        Ranges { side: 6..=7, turnable:   4..=5, fixed: 0..=1, walls: 1..=4, targets: 2..=3, stock: 1..=2, untouched: 1, par:  3..=4, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 6..=7, turnable:   5..=7, fixed: 0..=1, walls: 0..=3, targets: 3..=4, stock: 1..=2, untouched: 1, par:  4..=6, hard_changes: 3, trails:  0, fork:  3 },
        Ranges { side: 6..=7, turnable:   7..=9, fixed: 0..=1, walls: 0..=3, targets: 3..=5, stock: 1..=2, untouched: 1, par:  5..=7, hard_changes: 2, trails:  0, fork:  3 },
        Ranges { side: 7..=7, turnable: 13..=14, fixed: 0..=1, walls: 0..=2, targets: 3..=5, stock: 1..=1, untouched: 2, par: 8..=10, hard_changes: 0, trails:  0, fork:  3 },
    ],
];

impl Plan {
    pub fn draw(
        kind: Kind,
        difficulty: u8,
        idea: &'static Idea,
        symmetry: Symmetry,
        dice: &mut Dice,
    ) -> Self {
        let ranges = &RANGES[kind as usize][usize::from(difficulty) - 1];

        let mut roll = |range: &RangeInclusive<u8>| dice.roll(range.clone());
        let width = roll(&ranges.side);
        let height = if symmetry.needs_square() { width } else { roll(&ranges.side) };
        let stock = roll(&ranges.stock);
        let patterned = [
            (Piece::mirror(Tilt::Slash), roll(&ranges.turnable)),
            (Piece::Mirror { tilt: Tilt::Slash, fixed: true, half: false }, roll(&ranges.fixed)),
            (Piece::Wall, roll(&ranges.walls)),
            match roll(&(0..=3)) {
                0 if difficulty >= 3 => (Piece::Sensor, 2),
                1 if difficulty >= 3 && stock > 0 => (Piece::NoPlace, 4),
                _ => (Piece::Floor, 0),
            },
        ];
        let (key_pieces, tray, featured) = idea.pieces(kind, dice);
        Self {
            kind,
            difficulty,
            width,
            height,
            symmetry,
            idea,
            key_pieces,
            featured,
            patterned,
            blends: difficulty >= 3,
            stock: stock - u8::from(!tray.is_empty()),
            tray,
            ranges,
        }
    }
}
