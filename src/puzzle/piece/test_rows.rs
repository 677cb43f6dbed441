//! Rows that exist only in tests, to show that the core needs nothing but a row to handle a piece.
//!
//! Their pieces are portals with numbers that no level can hold, so `Piece` needs no variant for
//! them. They have no portal's optics, and `Piece::all` leaves them out.

use super::optics::Beams;
use super::table::Row;
use super::{Optics, Piece, Tilt};
use crate::puzzle::Heading;
use crate::puzzle::Hue::{self, Blue, Green, Red, White};

pub const FIRST_WIRE: u8 = 200;

/// Its five settings pass overlapping sets of colours, and differ in how many beams they make.
pub const DIAL: Piece = Piece::Portal(FIRST_WIRE);

/// The token and the optics. Each turns to the next.
const ROWS: [(&str, Optics); 5] = [
    ("d1", Optics::Passes),
    ("d2", Optics::Custom(|way, hue| dichroic(&[White, Green], way, hue))),
    ("d3", Optics::Custom(|way, hue| dichroic(&[Red, Green], way, hue))),
    ("d4", Optics::Disperses),
    ("d5", Optics::Custom(|way, _| [Some((way.reversed(), Red)), Some((way, Blue)), None])),
];

pub const fn row(wire: u8) -> Row {
    let index = wire - FIRST_WIRE;
    let (token, optics) = ROWS[index as usize];
    let turns_to = Some(Piece::Portal(FIRST_WIRE + (index + 1) % ROWS.len() as u8));
    Row { wire, version: 2, token, message_id: "piece-mirror", turns_to, optics }
}

fn dichroic(passes: &[Hue], heading: Heading, hue: Hue) -> Beams {
    let way = if passes.contains(&hue) { heading } else { Tilt::Slash.reflect(heading) };
    [Some((way, hue)), None, None]
}
