//! Rows that exist only in tests, to show that the core needs nothing but a row to handle a piece.
//!
//! Their pieces are portals with numbers that no level can hold, so `Piece` needs no variant for
//! them. They have no portal's role, and `Piece::all` leaves them out.

use super::columns::Turning;
use super::optics::{Optics, SAME, STRAIGHT, TO_LEFT, TO_RIGHT, each, of_white, off};
use super::table::{self, Row};
use super::{Piece, Tilt};
use crate::puzzle::Heading::{Down, Left, Right, Up};
use crate::puzzle::Hue::{Blue, Green, Red, White};

pub const FIRST_WIRE: u8 = 200;

/// The dial's five poses pass overlapping sets of colours, and differ in how many beams they make.
pub const DIAL: Piece = Piece::Portal(FIRST_WIRE);

#[rustfmt::skip]
const ROWS: [(&str, Optics); 5] = [
    ("d1", &[(STRAIGHT, SAME)]),
    ("d2", &[(STRAIGHT, [Some(White), None, Some(Green), None]), (off(Tilt::Slash), [None, Some(Red), None, Some(Blue)])]),
    ("d3", &[(STRAIGHT, [None, Some(Red), Some(Green), None]), (off(Tilt::Slash), [Some(White), None, None, Some(Blue)])]),
    ("d4", &[(TO_LEFT, of_white(Red)), (STRAIGHT, each([Green, Red, Green, Blue])), (TO_RIGHT, of_white(Blue))]),
    ("d5", &[(each([Down, Left, Up, Right]), each([Red; 4])), (STRAIGHT, each([Blue; 4]))]),
];

pub const fn row(wire: u8) -> Row {
    let index = wire - FIRST_WIRE;
    let (token, optics) = ROWS[index as usize];
    let turning = Turning::Turns(Piece::Portal(FIRST_WIRE + (index + 1) % ROWS.len() as u8));
    Row { wire, version: 2, token, turning, optics, kind: 0, ..table::row(Piece::Prism) }
}
