//! The table of pieces: all that files, codes, the tracer and the solver know about each one.

use self::Piece::*;
use super::Back;
use super::Optics::{self, *};
use super::Tilt::{self, Backslash, Slash};
use crate::puzzle::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::Hue::{self, Blue, Green, Red, White};
use crate::puzzle::Hues;

/// What stands on a cell. Only the values that have a row in the table are pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
// With a byte of its own, the variant is much quicker to match and compare.
#[repr(u8)]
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
    OneSided(Tilt, Back),
    FixedOneSided(Tilt, Back),
    TurnableLaser(Heading, Hue),
    /// Opens the gates of its number while light enters it.
    Switch(u8),
    /// Its optics are those that it has when open. While shut, it stops light.
    Gate(u8),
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
                Target(_) | Filter(_) | Portal(_) | Switch(_) | Gate(_) => {
                    panic!("no piece has this colour or number")
                }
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

    49, 2, "/#",    "one-sided-mirror",        OneSided(Slash, Back::Right),          Some(OneSided(Backslash, Back::Right)),   FaceReflects(Slash, Back::Right);
    50, 2, r"\#",   "one-sided-mirror",        OneSided(Backslash, Back::Right),      Some(OneSided(Slash, Back::Left)),        FaceReflects(Backslash, Back::Right);
    51, 2, "#/",    "one-sided-mirror",        OneSided(Slash, Back::Left),           Some(OneSided(Backslash, Back::Left)),    FaceReflects(Slash, Back::Left);
    52, 2, r"#\",   "one-sided-mirror",        OneSided(Backslash, Back::Left),       Some(OneSided(Slash, Back::Right)),       FaceReflects(Backslash, Back::Left);
    53, 2, "[/#]",  "fixed-one-sided-mirror",  FixedOneSided(Slash, Back::Right),     None,                                     FaceReflects(Slash, Back::Right);
    54, 2, r"[\#]", "fixed-one-sided-mirror",  FixedOneSided(Backslash, Back::Right), None,                                     FaceReflects(Backslash, Back::Right);
    55, 2, "[#/]",  "fixed-one-sided-mirror",  FixedOneSided(Slash, Back::Left),      None,                                     FaceReflects(Slash, Back::Left);
    56, 2, r"[#\]", "fixed-one-sided-mirror",  FixedOneSided(Backslash, Back::Left),  None,                                     FaceReflects(Backslash, Back::Left);
    57, 2, "(^)",   "turnable-laser",          TurnableLaser(Up, White),              Some(TurnableLaser(Right, White)),        Emits(Up, White);
    58, 2, "(>)",   "turnable-laser",          TurnableLaser(Right, White),           Some(TurnableLaser(Down, White)),         Emits(Right, White);
    59, 2, "(v)",   "turnable-laser",          TurnableLaser(Down, White),            Some(TurnableLaser(Left, White)),         Emits(Down, White);
    60, 2, "(<)",   "turnable-laser",          TurnableLaser(Left, White),            Some(TurnableLaser(Up, White)),           Emits(Left, White);
    61, 2, "(^r)",  "turnable-red-laser",      TurnableLaser(Up, Red),                Some(TurnableLaser(Right, Red)),          Emits(Up, Red);
    62, 2, "(>r)",  "turnable-red-laser",      TurnableLaser(Right, Red),             Some(TurnableLaser(Down, Red)),           Emits(Right, Red);
    63, 2, "(vr)",  "turnable-red-laser",      TurnableLaser(Down, Red),              Some(TurnableLaser(Left, Red)),           Emits(Down, Red);
    64, 2, "(<r)",  "turnable-red-laser",      TurnableLaser(Left, Red),              Some(TurnableLaser(Up, Red)),             Emits(Left, Red);
    65, 2, "(^g)",  "turnable-green-laser",    TurnableLaser(Up, Green),              Some(TurnableLaser(Right, Green)),        Emits(Up, Green);
    66, 2, "(>g)",  "turnable-green-laser",    TurnableLaser(Right, Green),           Some(TurnableLaser(Down, Green)),         Emits(Right, Green);
    67, 2, "(vg)",  "turnable-green-laser",    TurnableLaser(Down, Green),            Some(TurnableLaser(Left, Green)),         Emits(Down, Green);
    68, 2, "(<g)",  "turnable-green-laser",    TurnableLaser(Left, Green),            Some(TurnableLaser(Up, Green)),           Emits(Left, Green);
    69, 2, "(^b)",  "turnable-blue-laser",     TurnableLaser(Up, Blue),               Some(TurnableLaser(Right, Blue)),         Emits(Up, Blue);
    70, 2, "(>b)",  "turnable-blue-laser",     TurnableLaser(Right, Blue),            Some(TurnableLaser(Down, Blue)),          Emits(Right, Blue);
    71, 2, "(vb)",  "turnable-blue-laser",     TurnableLaser(Down, Blue),             Some(TurnableLaser(Left, Blue)),          Emits(Down, Blue);
    72, 2, "(<b)",  "turnable-blue-laser",     TurnableLaser(Left, Blue),             Some(TurnableLaser(Up, Blue)),            Emits(Left, Blue);
    73, 2, "s1",    "switch-1",                Switch(1),                             None,                                     Passes;
    74, 2, "s2",    "switch-2",                Switch(2),                             None,                                     Passes;
    75, 2, "s3",    "switch-3",                Switch(3),                             None,                                     Passes;
    76, 2, "s4",    "switch-4",                Switch(4),                             None,                                     Passes;
    77, 2, "s5",    "switch-5",                Switch(5),                             None,                                     Passes;
    78, 2, "s6",    "switch-6",                Switch(6),                             None,                                     Passes;
    79, 2, "s7",    "switch-7",                Switch(7),                             None,                                     Passes;
    80, 2, "s8",    "switch-8",                Switch(8),                             None,                                     Passes;
    81, 2, "s9",    "switch-9",                Switch(9),                             None,                                     Passes;
    82, 2, "g1",    "gate-1",                  Gate(1),                               None,                                     Passes;
    83, 2, "g2",    "gate-2",                  Gate(2),                               None,                                     Passes;
    84, 2, "g3",    "gate-3",                  Gate(3),                               None,                                     Passes;
    85, 2, "g4",    "gate-4",                  Gate(4),                               None,                                     Passes;
    86, 2, "g5",    "gate-5",                  Gate(5),                               None,                                     Passes;
    87, 2, "g6",    "gate-6",                  Gate(6),                               None,                                     Passes;
    88, 2, "g7",    "gate-7",                  Gate(7),                               None,                                     Passes;
    89, 2, "g8",    "gate-8",                  Gate(8),                               None,                                     Passes;
    90, 2, "g9",    "gate-9",                  Gate(9),                               None,                                     Passes;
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
    let (mut newest, mut index) = (3, 0);
    while index < ROWS.len() {
        if ROWS[index].1.version > newest {
            newest = ROWS[index].1.version;
        }
        index += 1;
    }
    newest
};
