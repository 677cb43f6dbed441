//! Rows that exist only in tests, to show that the core needs nothing but a row to handle a piece.
//!
//! Their pieces are portals with numbers that no level can hold, so `Piece` needs no variant for
//! them. They have no portal's optics, and `Piece::all` leaves them out.

use super::optics::Beams;
use super::table::Row;
use super::{Optics, Piece, Tilt};
use crate::puzzle::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::Hue::{self, Blue, Green, Red, White};

pub const FIRST_WIRE: u8 = 200;

pub const ONE_SIDED_MIRROR: Piece = Piece::Portal(FIRST_WIRE);
pub const TURNABLE_LASER: Piece = Piece::Portal(FIRST_WIRE + 4);
/// Its five settings pass overlapping sets of colours, and differ in how many beams they make.
pub const DIAL: Piece = Piece::Portal(FIRST_WIRE + 8);

/// The token, the index of the next setting, and the optics.
const ROWS: [(&str, u8, Optics); 13] = [
    ("/#", 1, Optics::Custom(|way, hue| one_sided(Tilt::Slash, [Right, Down], way, hue))),
    ("\\#", 2, Optics::Custom(|way, hue| one_sided(Tilt::Backslash, [Right, Up], way, hue))),
    ("#/", 3, Optics::Custom(|way, hue| one_sided(Tilt::Slash, [Left, Up], way, hue))),
    ("#\\", 0, Optics::Custom(|way, hue| one_sided(Tilt::Backslash, [Left, Down], way, hue))),
    ("(^)", 5, Optics::Emits(Up, White)),
    ("(>)", 6, Optics::Emits(Right, White)),
    ("(v)", 7, Optics::Emits(Down, White)),
    ("(<)", 4, Optics::Emits(Left, White)),
    ("d1", 9, Optics::Passes),
    ("d2", 10, Optics::Custom(|way, hue| dichroic(&[White, Green], way, hue))),
    ("d3", 11, Optics::Custom(|way, hue| dichroic(&[Red, Green], way, hue))),
    ("d4", 12, Optics::Disperses),
    ("d5", 8, Optics::Custom(|way, _| [Some((way.reversed(), Red)), Some((way, Blue)), None])),
];

pub const fn row(wire: u8) -> Row {
    let (token, next, optics) = ROWS[(wire - FIRST_WIRE) as usize];
    let turns_to = Some(Piece::Portal(FIRST_WIRE + next));
    Row { wire, version: 2, token, message_id: "piece-mirror", turns_to, optics }
}

fn one_sided(tilt: Tilt, onto_face: [Heading; 2], heading: Heading, hue: Hue) -> Beams {
    [onto_face.contains(&heading).then_some((tilt.reflect(heading), hue)), None, None]
}

fn dichroic(passes: &[Hue], heading: Heading, hue: Hue) -> Beams {
    let way = if passes.contains(&hue) { heading } else { Tilt::Slash.reflect(heading) };
    [Some((way, hue)), None, None]
}
