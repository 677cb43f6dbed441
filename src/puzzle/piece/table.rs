//! The table of pieces: all that the core knows about each one.

use self::Piece::*;
use super::Back;
use super::Tilt::{self, Backslash, Slash};
use super::columns::Opacity::{self, *};
use super::columns::Role;
use super::columns::Turning::{self, *};
use super::optics::*;
use crate::puzzle::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::Hue::{self, Blue, Green, Red, White};
use crate::puzzle::Hues;

/// A piece is what stands on a cell. Only the values that have a row in the table are pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
// With a byte of its own, the variant is much quicker to match and compare.
#[repr(u8)]
pub enum Piece {
    #[default]
    Floor,
    NoPlace,
    Wall,
    Laser(Heading, Hue),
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
    Switch(u8),
    Gate(u8),
    Tinted(Hue, Tilt),
    FixedTinted(Hue, Tilt),
    ColourWheel,
}

/// A row describes one pose of one piece.
#[derive(Clone, Copy)]
pub struct Row {
    /// Share codes in circulation hold this byte, so it is never changed or reused.
    pub wire: u8,
    /// Level files and share codes have the piece from this version on.
    pub version: u8,
    /// A piece that can be placed has this position in [`KINDS`], counted from 1. Any other has 0.
    /// Fingerprints rely on the order, so a new kind comes last.
    pub kind: u8,
    pub token: &'static str,
    /// The message is `piece-` and the row's name.
    pub message_id: &'static str,
    /// Turning it on and on must lead back to this row.
    pub turning: Turning<Piece>,
    pub role: Role,
    pub opacity: Opacity,
    pub optics: Optics,
}

/// Writes the rows both as a list and as a `match`, which the tracer needs for its speed.
macro_rules! table {
    ($($wire:literal, $version:literal, $kind:literal, $token:literal, $name:literal,
        $piece:ident $(($($field:tt)*))?, $turning:expr, $role:expr, $opacity:expr, $optics:expr;)*) => {
        pub const ROWS: &[(Piece, Row)] =
            &[$(($piece $(($($field)*))?, row($piece $(($($field)*))?))),*];

        /// This program reads level files and share codes up to this version.
        pub const NEWEST_VERSION: u8 = highest(&[$($version),*]);

        /// Lists each kind of piece that can be placed, in the pose of its first row.
        pub const KINDS: [Piece; highest(&[$($kind),*]) as usize] = {
            let (mut kinds, mut rows) = ([Floor; _], ROWS);
            while let [earlier @ .., (piece, row)] = rows {
                if let Some(index) = row.kind.checked_sub(1) {
                    kinds[index as usize] = *piece;
                }
                rows = earlier;
            }
            kinds
        };

        // Inlined, so that each caller keeps only the column that it reads.
        #[inline(always)]
        pub const fn row(piece: Piece) -> Row {
            match piece {
                $($piece $(($($field)*))? => Row {
                    wire: $wire,
                    version: $version,
                    kind: $kind,
                    token: $token,
                    message_id: concat!("piece-", $name),
                    turning: $turning,
                    role: $role,
                    opacity: $opacity,
                    optics: const { $optics },
                },)*
                Target(_) | Filter(_) | Portal(_) | Switch(_) | Gate(_) | Tinted(..) | FixedTinted(..) => {
                    panic!("no piece has this colour or number")
                }
            }
        }
    };
}

table! {
//  wire, version, kind, token, name, piece, turning, role, opacity, optics
     0, 1, 0, ".",     "floor",             Floor,                 Still,                        Role::Plain,                 Clear, PASSES;
     1, 1, 0, "x",     "no-place",          NoPlace,               Still,                        Role::Plain,                 Clear, PASSES;
     2, 1, 9, "#",     "wall",              Wall,                  Still,                        Role::Plain,                 Block, STOPS;
     3, 1, 2, "+",     "prism",             Prism,                 Still,                        Role::Plain,                 Glass, &[(TO_LEFT, SAME), (TO_RIGHT, SAME)];
     4, 1, 3, "*",     "rainbow-prism",     Rainbow,               Still,                        Role::Plain,                 Glass, &[(TO_LEFT, of_white(Red)), (STRAIGHT, each([Green, Red, Green, Blue])), (TO_RIGHT, of_white(Blue))];
     5, 1, 0, "!",     "sensor",            Sensor,                Still,                        Role::Sensor,                Disc,  STOPS;
     6, 1, 1, "/",     "mirror",            SLASH,                 Turns(BACKSLASH),             Role::Mirror(Slash),         Bar,   &[(off(Slash), SAME)];
     7, 1, 1, r"\",    "mirror",            BACKSLASH,             Turns(SLASH),                 Role::Mirror(Backslash),     Bar,   &[(off(Backslash), SAME)];
     8, 1, 0, "[/]",   "fixed-mirror",      FIXED_SLASH,           Bolted(FIXED_BACKSLASH),      Role::Mirror(Slash),         Bar,   &[(off(Slash), SAME)];
     9, 1, 0, r"[\]",  "fixed-mirror",      FIXED_BACKSLASH,       Bolted(FIXED_SLASH),          Role::Mirror(Backslash),     Bar,   &[(off(Backslash), SAME)];
    10, 1, 4, "h/",    "half-mirror",       HALF_SLASH,            Turns(HALF_BACKSLASH),        Role::Mirror(Slash),         Glass, &[(off(Slash), SAME), (STRAIGHT, SAME)];
    11, 1, 4, r"h\",   "half-mirror",       HALF_BACKSLASH,        Turns(HALF_SLASH),            Role::Mirror(Backslash),     Glass, &[(off(Backslash), SAME), (STRAIGHT, SAME)];
    12, 1, 0, "[h/]",  "fixed-half-mirror", FIXED_HALF_SLASH,      Bolted(FIXED_HALF_BACKSLASH), Role::Mirror(Slash),         Glass, &[(off(Slash), SAME), (STRAIGHT, SAME)];
    13, 1, 0, r"[h\]", "fixed-half-mirror", FIXED_HALF_BACKSLASH,  Bolted(FIXED_HALF_SLASH),     Role::Mirror(Backslash),     Glass, &[(off(Backslash), SAME), (STRAIGHT, SAME)];
    14, 1, 0, "o",     "target",            Target(Hues::NONE),    Still,                        Role::Target(Hues::NONE),    Clear, PASSES;
    15, 1, 0, "or",    "red-target",        Target(Hues::RED),     Still,                        Role::Target(Hues::RED),     Clear, PASSES;
    16, 1, 0, "og",    "green-target",      Target(Hues::GREEN),   Still,                        Role::Target(Hues::GREEN),   Clear, PASSES;
    17, 1, 0, "ob",    "blue-target",       Target(Hues::BLUE),    Still,                        Role::Target(Hues::BLUE),    Clear, PASSES;
    18, 1, 0, "oy",    "yellow-target",     Target(Hues::YELLOW),  Still,                        Role::Target(Hues::YELLOW),  Clear, PASSES;
    19, 1, 0, "om",    "magenta-target",    Target(Hues::MAGENTA), Still,                        Role::Target(Hues::MAGENTA), Clear, PASSES;
    20, 1, 0, "oc",    "cyan-target",       Target(Hues::CYAN),    Still,                        Role::Target(Hues::CYAN),    Clear, PASSES;
    21, 1, 0, "^",     "laser",             Laser(Up, White),      Bolted(Laser(Right, White)),  Role::Laser(Up, White),      Disc,  STOPS;
    22, 1, 0, ">",     "laser",             Laser(Right, White),   Bolted(Laser(Down, White)),   Role::Laser(Right, White),   Disc,  STOPS;
    23, 1, 0, "v",     "laser",             Laser(Down, White),    Bolted(Laser(Left, White)),   Role::Laser(Down, White),    Disc,  STOPS;
    24, 1, 0, "<",     "laser",             Laser(Left, White),    Bolted(Laser(Up, White)),     Role::Laser(Left, White),    Disc,  STOPS;
    25, 1, 0, "^r",    "red-laser",         Laser(Up, Red),        Bolted(Laser(Right, Red)),    Role::Laser(Up, Red),        Disc,  STOPS;
    26, 1, 0, ">r",    "red-laser",         Laser(Right, Red),     Bolted(Laser(Down, Red)),     Role::Laser(Right, Red),     Disc,  STOPS;
    27, 1, 0, "vr",    "red-laser",         Laser(Down, Red),      Bolted(Laser(Left, Red)),     Role::Laser(Down, Red),      Disc,  STOPS;
    28, 1, 0, "<r",    "red-laser",         Laser(Left, Red),      Bolted(Laser(Up, Red)),       Role::Laser(Left, Red),      Disc,  STOPS;
    29, 1, 0, "^g",    "green-laser",       Laser(Up, Green),      Bolted(Laser(Right, Green)),  Role::Laser(Up, Green),      Disc,  STOPS;
    30, 1, 0, ">g",    "green-laser",       Laser(Right, Green),   Bolted(Laser(Down, Green)),   Role::Laser(Right, Green),   Disc,  STOPS;
    31, 1, 0, "vg",    "green-laser",       Laser(Down, Green),    Bolted(Laser(Left, Green)),   Role::Laser(Down, Green),    Disc,  STOPS;
    32, 1, 0, "<g",    "green-laser",       Laser(Left, Green),    Bolted(Laser(Up, Green)),     Role::Laser(Left, Green),    Disc,  STOPS;
    33, 1, 0, "^b",    "blue-laser",        Laser(Up, Blue),       Bolted(Laser(Right, Blue)),   Role::Laser(Up, Blue),       Disc,  STOPS;
    34, 1, 0, ">b",    "blue-laser",        Laser(Right, Blue),    Bolted(Laser(Down, Blue)),    Role::Laser(Right, Blue),    Disc,  STOPS;
    35, 1, 0, "vb",    "blue-laser",        Laser(Down, Blue),     Bolted(Laser(Left, Blue)),    Role::Laser(Down, Blue),     Disc,  STOPS;
    36, 1, 0, "<b",    "blue-laser",        Laser(Left, Blue),     Bolted(Laser(Up, Blue)),      Role::Laser(Left, Blue),     Disc,  STOPS;
    37, 1, 6, "fr",    "red-filter",        Filter(Red),           Still,                        Role::Plain,                 Glass, &[(STRAIGHT, only(Red))];
    38, 1, 7, "fg",    "green-filter",      Filter(Green),         Still,                        Role::Plain,                 Glass, &[(STRAIGHT, only(Green))];
    39, 1, 8, "fb",    "blue-filter",       Filter(Blue),          Still,                        Role::Plain,                 Glass, &[(STRAIGHT, only(Blue))];
    40, 1, 0, "@1",    "portal-1",          Portal(1),             Still,                        Role::Portal,                Glass, PASSES;
    41, 1, 0, "@2",    "portal-2",          Portal(2),             Still,                        Role::Portal,                Glass, PASSES;
    42, 1, 0, "@3",    "portal-3",          Portal(3),             Still,                        Role::Portal,                Glass, PASSES;
    43, 1, 0, "@4",    "portal-4",          Portal(4),             Still,                        Role::Portal,                Glass, PASSES;
    44, 1, 0, "@5",    "portal-5",          Portal(5),             Still,                        Role::Portal,                Glass, PASSES;
    45, 1, 0, "@6",    "portal-6",          Portal(6),             Still,                        Role::Portal,                Glass, PASSES;
    46, 1, 0, "@7",    "portal-7",          Portal(7),             Still,                        Role::Portal,                Glass, PASSES;
    47, 1, 0, "@8",    "portal-8",          Portal(8),             Still,                        Role::Portal,                Glass, PASSES;
    48, 1, 0, "@9",    "portal-9",          Portal(9),             Still,                        Role::Portal,                Glass, PASSES;

    49, 2, 5, "/#",    "one-sided-mirror",       OneSided(Slash, Back::Right),          Turns(OneSided(Backslash, Back::Right)),       Role::Mirror(Slash),       Bar,   &[(off_face(Slash, Back::Right), SAME)];
    50, 2, 5, r"\#",   "one-sided-mirror",       OneSided(Backslash, Back::Right),      Turns(OneSided(Slash, Back::Left)),            Role::Mirror(Backslash),   Bar,   &[(off_face(Backslash, Back::Right), SAME)];
    51, 2, 5, "#/",    "one-sided-mirror",       OneSided(Slash, Back::Left),           Turns(OneSided(Backslash, Back::Left)),        Role::Mirror(Slash),       Bar,   &[(off_face(Slash, Back::Left), SAME)];
    52, 2, 5, r"#\",   "one-sided-mirror",       OneSided(Backslash, Back::Left),       Turns(OneSided(Slash, Back::Right)),           Role::Mirror(Backslash),   Bar,   &[(off_face(Backslash, Back::Left), SAME)];
    53, 2, 0, "[/#]",  "fixed-one-sided-mirror", FixedOneSided(Slash, Back::Right),     Bolted(FixedOneSided(Backslash, Back::Right)), Role::Mirror(Slash),       Bar,   &[(off_face(Slash, Back::Right), SAME)];
    54, 2, 0, r"[\#]", "fixed-one-sided-mirror", FixedOneSided(Backslash, Back::Right), Bolted(FixedOneSided(Slash, Back::Left)),      Role::Mirror(Backslash),   Bar,   &[(off_face(Backslash, Back::Right), SAME)];
    55, 2, 0, "[#/]",  "fixed-one-sided-mirror", FixedOneSided(Slash, Back::Left),      Bolted(FixedOneSided(Backslash, Back::Left)),  Role::Mirror(Slash),       Bar,   &[(off_face(Slash, Back::Left), SAME)];
    56, 2, 0, r"[#\]", "fixed-one-sided-mirror", FixedOneSided(Backslash, Back::Left),  Bolted(FixedOneSided(Slash, Back::Right)),     Role::Mirror(Backslash),   Bar,   &[(off_face(Backslash, Back::Left), SAME)];
    57, 2, 0, "(^)",   "turnable-laser",         TurnableLaser(Up, White),              Turns(TurnableLaser(Right, White)),            Role::Laser(Up, White),    Disc,  STOPS;
    58, 2, 0, "(>)",   "turnable-laser",         TurnableLaser(Right, White),           Turns(TurnableLaser(Down, White)),             Role::Laser(Right, White), Disc,  STOPS;
    59, 2, 0, "(v)",   "turnable-laser",         TurnableLaser(Down, White),            Turns(TurnableLaser(Left, White)),             Role::Laser(Down, White),  Disc,  STOPS;
    60, 2, 0, "(<)",   "turnable-laser",         TurnableLaser(Left, White),            Turns(TurnableLaser(Up, White)),               Role::Laser(Left, White),  Disc,  STOPS;
    61, 2, 0, "(^r)",  "turnable-red-laser",     TurnableLaser(Up, Red),                Turns(TurnableLaser(Right, Red)),              Role::Laser(Up, Red),      Disc,  STOPS;
    62, 2, 0, "(>r)",  "turnable-red-laser",     TurnableLaser(Right, Red),             Turns(TurnableLaser(Down, Red)),               Role::Laser(Right, Red),   Disc,  STOPS;
    63, 2, 0, "(vr)",  "turnable-red-laser",     TurnableLaser(Down, Red),              Turns(TurnableLaser(Left, Red)),               Role::Laser(Down, Red),    Disc,  STOPS;
    64, 2, 0, "(<r)",  "turnable-red-laser",     TurnableLaser(Left, Red),              Turns(TurnableLaser(Up, Red)),                 Role::Laser(Left, Red),    Disc,  STOPS;
    65, 2, 0, "(^g)",  "turnable-green-laser",   TurnableLaser(Up, Green),              Turns(TurnableLaser(Right, Green)),            Role::Laser(Up, Green),    Disc,  STOPS;
    66, 2, 0, "(>g)",  "turnable-green-laser",   TurnableLaser(Right, Green),           Turns(TurnableLaser(Down, Green)),             Role::Laser(Right, Green), Disc,  STOPS;
    67, 2, 0, "(vg)",  "turnable-green-laser",   TurnableLaser(Down, Green),            Turns(TurnableLaser(Left, Green)),             Role::Laser(Down, Green),  Disc,  STOPS;
    68, 2, 0, "(<g)",  "turnable-green-laser",   TurnableLaser(Left, Green),            Turns(TurnableLaser(Up, Green)),               Role::Laser(Left, Green),  Disc,  STOPS;
    69, 2, 0, "(^b)",  "turnable-blue-laser",    TurnableLaser(Up, Blue),               Turns(TurnableLaser(Right, Blue)),             Role::Laser(Up, Blue),     Disc,  STOPS;
    70, 2, 0, "(>b)",  "turnable-blue-laser",    TurnableLaser(Right, Blue),            Turns(TurnableLaser(Down, Blue)),              Role::Laser(Right, Blue),  Disc,  STOPS;
    71, 2, 0, "(vb)",  "turnable-blue-laser",    TurnableLaser(Down, Blue),             Turns(TurnableLaser(Left, Blue)),              Role::Laser(Down, Blue),   Disc,  STOPS;
    72, 2, 0, "(<b)",  "turnable-blue-laser",    TurnableLaser(Left, Blue),             Turns(TurnableLaser(Up, Blue)),                Role::Laser(Left, Blue),   Disc,  STOPS;
    73, 2, 0, "s1",    "switch-1",               Switch(1),                             Still,                                         Role::Switch(1),           Clear, PASSES;
    74, 2, 0, "s2",    "switch-2",               Switch(2),                             Still,                                         Role::Switch(2),           Clear, PASSES;
    75, 2, 0, "s3",    "switch-3",               Switch(3),                             Still,                                         Role::Switch(3),           Clear, PASSES;
    76, 2, 0, "s4",    "switch-4",               Switch(4),                             Still,                                         Role::Switch(4),           Clear, PASSES;
    77, 2, 0, "s5",    "switch-5",               Switch(5),                             Still,                                         Role::Switch(5),           Clear, PASSES;
    78, 2, 0, "s6",    "switch-6",               Switch(6),                             Still,                                         Role::Switch(6),           Clear, PASSES;
    79, 2, 0, "s7",    "switch-7",               Switch(7),                             Still,                                         Role::Switch(7),           Clear, PASSES;
    80, 2, 0, "s8",    "switch-8",               Switch(8),                             Still,                                         Role::Switch(8),           Clear, PASSES;
    81, 2, 0, "s9",    "switch-9",               Switch(9),                             Still,                                         Role::Switch(9),           Clear, PASSES;
    82, 2, 0, "g1",    "gate-1",                 Gate(1),                               Still,                                         Role::Gate(1),             Block, PASSES;
    83, 2, 0, "g2",    "gate-2",                 Gate(2),                               Still,                                         Role::Gate(2),             Block, PASSES;
    84, 2, 0, "g3",    "gate-3",                 Gate(3),                               Still,                                         Role::Gate(3),             Block, PASSES;
    85, 2, 0, "g4",    "gate-4",                 Gate(4),                               Still,                                         Role::Gate(4),             Block, PASSES;
    86, 2, 0, "g5",    "gate-5",                 Gate(5),                               Still,                                         Role::Gate(5),             Block, PASSES;
    87, 2, 0, "g6",    "gate-6",                 Gate(6),                               Still,                                         Role::Gate(6),             Block, PASSES;
    88, 2, 0, "g7",    "gate-7",                 Gate(7),                               Still,                                         Role::Gate(7),             Block, PASSES;
    89, 2, 0, "g8",    "gate-8",                 Gate(8),                               Still,                                         Role::Gate(8),             Block, PASSES;
    90, 2, 0, "g9",    "gate-9",                 Gate(9),                               Still,                                         Role::Gate(9),             Block, PASSES;

    91, 3, 10, "tr/",    "red-tinted-mirror",         Tinted(Red, Slash),            Turns(Tinted(Red, Backslash)),         Role::Mirror(Slash),     Glass, &[(off(Slash), only(Red)), (STRAIGHT, only(Green)), (STRAIGHT, only(Blue))];
    92, 3, 10, r"tr\",   "red-tinted-mirror",         Tinted(Red, Backslash),        Turns(Tinted(Red, Slash)),             Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Red)), (STRAIGHT, only(Green)), (STRAIGHT, only(Blue))];
    93, 3, 11, "tg/",    "green-tinted-mirror",       Tinted(Green, Slash),          Turns(Tinted(Green, Backslash)),       Role::Mirror(Slash),     Glass, &[(off(Slash), only(Green)), (STRAIGHT, only(Red)), (STRAIGHT, only(Blue))];
    94, 3, 11, r"tg\",   "green-tinted-mirror",       Tinted(Green, Backslash),      Turns(Tinted(Green, Slash)),           Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Green)), (STRAIGHT, only(Red)), (STRAIGHT, only(Blue))];
    95, 3, 12, "tb/",    "blue-tinted-mirror",        Tinted(Blue, Slash),           Turns(Tinted(Blue, Backslash)),        Role::Mirror(Slash),     Glass, &[(off(Slash), only(Blue)), (STRAIGHT, only(Red)), (STRAIGHT, only(Green))];
    96, 3, 12, r"tb\",   "blue-tinted-mirror",        Tinted(Blue, Backslash),       Turns(Tinted(Blue, Slash)),            Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Blue)), (STRAIGHT, only(Red)), (STRAIGHT, only(Green))];
    97, 3, 0,  "[tr/]",  "fixed-red-tinted-mirror",   FixedTinted(Red, Slash),       Bolted(FixedTinted(Red, Backslash)),   Role::Mirror(Slash),     Glass, &[(off(Slash), only(Red)), (STRAIGHT, only(Green)), (STRAIGHT, only(Blue))];
    98, 3, 0,  r"[tr\]", "fixed-red-tinted-mirror",   FixedTinted(Red, Backslash),   Bolted(FixedTinted(Red, Slash)),       Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Red)), (STRAIGHT, only(Green)), (STRAIGHT, only(Blue))];
    99, 3, 0,  "[tg/]",  "fixed-green-tinted-mirror", FixedTinted(Green, Slash),     Bolted(FixedTinted(Green, Backslash)), Role::Mirror(Slash),     Glass, &[(off(Slash), only(Green)), (STRAIGHT, only(Red)), (STRAIGHT, only(Blue))];
   100, 3, 0,  r"[tg\]", "fixed-green-tinted-mirror", FixedTinted(Green, Backslash), Bolted(FixedTinted(Green, Slash)),     Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Green)), (STRAIGHT, only(Red)), (STRAIGHT, only(Blue))];
   101, 3, 0,  "[tb/]",  "fixed-blue-tinted-mirror",  FixedTinted(Blue, Slash),      Bolted(FixedTinted(Blue, Backslash)),  Role::Mirror(Slash),     Glass, &[(off(Slash), only(Blue)), (STRAIGHT, only(Red)), (STRAIGHT, only(Green))];
   102, 3, 0,  r"[tb\]", "fixed-blue-tinted-mirror",  FixedTinted(Blue, Backslash),  Bolted(FixedTinted(Blue, Slash)),      Role::Mirror(Backslash), Glass, &[(off(Backslash), only(Blue)), (STRAIGHT, only(Red)), (STRAIGHT, only(Green))];
   103, 3, 13, "c",      "colour-wheel",              ColourWheel,                   Still,                                 Role::Plain,             Glass, &[(STRAIGHT, each([White, Green, Blue, Red]))];
}

const PASSES: Optics = &[(STRAIGHT, SAME)];
const STOPS: Optics = &[];

const SLASH: Piece = Mirror { tilt: Slash, fixed: false, half: false };
const BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: false, half: false };
const FIXED_SLASH: Piece = Mirror { tilt: Slash, fixed: true, half: false };
const FIXED_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: true, half: false };
const HALF_SLASH: Piece = Mirror { tilt: Slash, fixed: false, half: true };
const HALF_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: false, half: true };
const FIXED_HALF_SLASH: Piece = Mirror { tilt: Slash, fixed: true, half: true };
const FIXED_HALF_BACKSLASH: Piece = Mirror { tilt: Backslash, fixed: true, half: true };

const fn highest(numbers: &[u8]) -> u8 {
    let (mut highest, mut rest) = (0, numbers);
    while let [number, others @ ..] = rest {
        (highest, rest) = (if *number > highest { *number } else { highest }, others);
    }
    highest
}
