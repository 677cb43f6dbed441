//! The table of pieces: all that files, codes, the tracer and the solver know about each one.

use self::Piece::*;
use super::Optics::{self, *};
use super::Tilt::{self, Backslash, Slash};
use crate::puzzle::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::Hue::{self, Blue, Green, Red, White};
use crate::puzzle::Hues;

/// What stands on a cell. Only the values that have a row in the table are pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    #[default]
    Floor,
    NoPlace,
    Wall,
    Laser(Heading, Hue),
    /// Needs all of these colours at once; with none, any light will do.
    Target(Hues),
    Mirror {
        tilt: Tilt,
        fixed: bool,
        half: bool,
    },
    Prism,
    Rainbow,
    Filter(Hue),
    Portal(u8),
    Sensor,
}

/// One setting of one piece.
#[derive(Clone, Copy)]
pub struct Row {
    /// Its byte in a share code. Codes in circulation rely on it, so it is never changed or reused.
    pub wire: u8,
    /// The first version of level files and share codes that has it.
    pub version: u8,
    pub token: &'static str,
    /// `piece-` and the row's name.
    pub message_id: &'static str,
    /// Its next setting, if a player may turn it. Turning it on must lead back to this row.
    pub turns_to: Option<Piece>,
    pub optics: Optics,
}

/// Writes the rows both as a list and as a `match`, which the tracer needs for its speed.
macro_rules! table {
    ($($wire:literal, $version:literal, $token:literal, $name:literal,
        $piece:ident $(($($field:tt)*))?, $turns_to:expr, $optics:expr;)*) => {
        pub const ROWS: &[(Piece, Row)] =
            &[$(($piece $(($($field)*))?, row($piece $(($($field)*))?))),*];

        // Inlined, so that each caller keeps only the column that it reads.
        #[inline(always)]
        pub const fn row(piece: Piece) -> Row {
            match piece {
                $($piece $(($($field)*))? => Row {
                    wire: $wire,
                    version: $version,
                    token: $token,
                    message_id: concat!("piece-", $name),
                    turns_to: $turns_to,
                    optics: $optics,
                },)*
                #[cfg(test)]
                Portal(wire @ super::test_rows::FIRST_WIRE..) => super::test_rows::row(wire),
                Target(_) | Filter(_) | Portal(_) => panic!("no piece has this colour or number"),
            }
        }
    };
}

table! {
//  wire, version, token, name,         piece,                 turns to,             optics
     0, 1, ".",    "floor",             Floor,                 None,                 Passes;
     1, 1, "x",    "no-place",          NoPlace,               None,                 Passes;
     2, 1, "#",    "wall",              Wall,                  None,                 Stops;
     3, 1, "+",    "prism",             Prism,                 None,                 Splits;
     4, 1, "*",    "rainbow-prism",     Rainbow,               None,                 Disperses;
     5, 1, "!",    "sensor",            Sensor,                None,                 Stops;
     6, 1, "/",    "mirror",            SLASH,                 Some(BACKSLASH),      Reflects(Slash);
     7, 1, r"\",   "mirror",            BACKSLASH,             Some(SLASH),          Reflects(Backslash);
     8, 1, "[/]",  "fixed-mirror",      FIXED_SLASH,           None,                 Reflects(Slash);
     9, 1, r"[\]", "fixed-mirror",      FIXED_BACKSLASH,       None,                 Reflects(Backslash);
    10, 1, "h/",   "half-mirror",       HALF_SLASH,            Some(HALF_BACKSLASH), HalfReflects(Slash);
    11, 1, r"h\",  "half-mirror",       HALF_BACKSLASH,        Some(HALF_SLASH),     HalfReflects(Backslash);
    12, 1, "[h/]", "fixed-half-mirror", FIXED_HALF_SLASH,      None,                 HalfReflects(Slash);
    13, 1, r"[h\]","fixed-half-mirror", FIXED_HALF_BACKSLASH,  None,                 HalfReflects(Backslash);
    14, 1, "o",    "target",            Target(Hues::NONE),    None,                 Passes;
    15, 1, "or",   "red-target",        Target(Hues::RED),     None,                 Passes;
    16, 1, "og",   "green-target",      Target(Hues::GREEN),   None,                 Passes;
    17, 1, "ob",   "blue-target",       Target(Hues::BLUE),    None,                 Passes;
    18, 1, "oy",   "yellow-target",     Target(Hues::YELLOW),  None,                 Passes;
    19, 1, "om",   "magenta-target",    Target(Hues::MAGENTA), None,                 Passes;
    20, 1, "oc",   "cyan-target",       Target(Hues::CYAN),    None,                 Passes;
    21, 1, "^",    "laser",             Laser(Up, White),      None,                 Emits(Up, White);
    22, 1, ">",    "laser",             Laser(Right, White),   None,                 Emits(Right, White);
    23, 1, "v",    "laser",             Laser(Down, White),    None,                 Emits(Down, White);
    24, 1, "<",    "laser",             Laser(Left, White),    None,                 Emits(Left, White);
    25, 1, "^r",   "red-laser",         Laser(Up, Red),        None,                 Emits(Up, Red);
    26, 1, ">r",   "red-laser",         Laser(Right, Red),     None,                 Emits(Right, Red);
    27, 1, "vr",   "red-laser",         Laser(Down, Red),      None,                 Emits(Down, Red);
    28, 1, "<r",   "red-laser",         Laser(Left, Red),      None,                 Emits(Left, Red);
    29, 1, "^g",   "green-laser",       Laser(Up, Green),      None,                 Emits(Up, Green);
    30, 1, ">g",   "green-laser",       Laser(Right, Green),   None,                 Emits(Right, Green);
    31, 1, "vg",   "green-laser",       Laser(Down, Green),    None,                 Emits(Down, Green);
    32, 1, "<g",   "green-laser",       Laser(Left, Green),    None,                 Emits(Left, Green);
    33, 1, "^b",   "blue-laser",        Laser(Up, Blue),       None,                 Emits(Up, Blue);
    34, 1, ">b",   "blue-laser",        Laser(Right, Blue),    None,                 Emits(Right, Blue);
    35, 1, "vb",   "blue-laser",        Laser(Down, Blue),     None,                 Emits(Down, Blue);
    36, 1, "<b",   "blue-laser",        Laser(Left, Blue),     None,                 Emits(Left, Blue);
    37, 1, "fr",   "red-filter",        Filter(Red),           None,                 Filters(Red);
    38, 1, "fg",   "green-filter",      Filter(Green),         None,                 Filters(Green);
    39, 1, "fb",   "blue-filter",       Filter(Blue),          None,                 Filters(Blue);
    40, 1, "@1",   "portal-1",          Portal(1),             None,                 Teleports;
    41, 1, "@2",   "portal-2",          Portal(2),             None,                 Teleports;
    42, 1, "@3",   "portal-3",          Portal(3),             None,                 Teleports;
    43, 1, "@4",   "portal-4",          Portal(4),             None,                 Teleports;
    44, 1, "@5",   "portal-5",          Portal(5),             None,                 Teleports;
    45, 1, "@6",   "portal-6",          Portal(6),             None,                 Teleports;
    46, 1, "@7",   "portal-7",          Portal(7),             None,                 Teleports;
    47, 1, "@8",   "portal-8",          Portal(8),             None,                 Teleports;
    48, 1, "@9",   "portal-9",          Portal(9),             None,                 Teleports;
}

const SLASH: Piece = Mirror { tilt: Slash, fixed: false, half: false };
const BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: false, half: false };
const FIXED_SLASH: Piece = Mirror { tilt: Slash, fixed: true, half: false };
const FIXED_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: true, half: false };
const HALF_SLASH: Piece = Mirror { tilt: Slash, fixed: false, half: true };
const HALF_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: false, half: true };
const FIXED_HALF_SLASH: Piece = Mirror { tilt: Slash, fixed: true, half: true };
const FIXED_HALF_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: true, half: true };

/// The newest version of level files and share codes that this program reads.
pub const NEWEST_VERSION: u8 = {
    let (mut newest, mut index) = (1, 0);
    while index < ROWS.len() {
        if ROWS[index].1.version > newest {
            newest = ROWS[index].1.version;
        }
        index += 1;
    }
    newest
};
