//! What the game has for each kind of piece, apart from its look: a component, an editor's tool and a lesson.

use bevy::prelude::*;

use crate::puzzle::{Heading, Hue, Hues, Level, Piece, Pos, Tilt};
use crate::text::{Phrase, say};

#[derive(Component)]
pub struct Mirror {
    pub tilt: Tilt,
}

#[derive(Component)]
pub struct Target {
    pub at: Pos,
}

#[derive(Component)]
pub struct Prism;

#[derive(Component)]
pub struct RainbowPrism;

#[derive(Component)]
pub struct Laser;

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Filter;

#[derive(Component)]
pub struct Portal;

#[derive(Component)]
pub struct Sensor;

#[derive(Component)]
pub struct HatchedFloor;

pub fn insert_component(entity: &mut EntityCommands, piece: Piece, at: Pos) {
    match piece {
        Piece::Floor => entity,
        Piece::NoPlace => entity.insert(HatchedFloor),
        Piece::Wall => entity.insert(Wall),
        Piece::Laser(..) => entity.insert(Laser),
        Piece::Target(_) => entity.insert(Target { at }),
        Piece::Mirror { tilt, .. } => entity.insert(Mirror { tilt }),
        Piece::Prism => entity.insert(Prism),
        Piece::Rainbow => entity.insert(RainbowPrism),
        Piece::Filter(_) => entity.insert(Filter),
        Piece::Portal(_) => entity.insert(Portal),
        Piece::Sensor => entity.insert(Sensor),
    };
}

/// The editor's palette. Floor is its eraser.
pub const TOOLS: &[Piece] = &[
    mirror(false, false),
    mirror(true, false),
    Piece::Laser(Heading::Right, Hue::White),
    Piece::Target(Hues::NONE),
    Piece::Wall,
    Piece::Prism,
    Piece::Floor,
    mirror(false, true),
    mirror(true, true),
    Piece::Rainbow,
    Piece::Filter(Hue::Red),
    Piece::Portal(1),
    Piece::Sensor,
    Piece::NoPlace,
];

/// Shown once in play, and always in the guide.
pub struct Lesson {
    /// What saved progress calls it. Players never see it, and it never changes.
    pub key: &'static str,
    /// Its title and its sentence.
    pub words: fn() -> [Phrase; 2],
    pub piece: Piece,
    /// A board that shows it, and that board's stock.
    pub example: (&'static str, u8),
    /// Whether a piece of a level with this stock calls for the lesson.
    applies: fn(Piece, u8) -> bool,
}

impl Lesson {
    /// The most advanced thing on this level that has not been explained yet.
    pub fn for_level(level: &Level, is_learned: impl Fn(&str) -> bool) -> Option<&'static Self> {
        let applies = |lesson: &&Self| {
            level.board.cells().any(|(_, piece)| (lesson.applies)(piece, level.stock))
        };
        LESSONS.iter().rev().filter(applies).find(|lesson| !is_learned(lesson.key))
    }
}

const fn mirror(fixed: bool, half: bool) -> Piece {
    Piece::Mirror { tilt: Tilt::Slash, fixed, half }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        key: "Laser and target",
        words: || [say!("lesson-laser"), say!("lesson-laser.sentence")],
        piece: Piece::Laser(Heading::Right, Hue::White),
        example: (". . . . . \n . . . o . \n > o . / . \n . . . . . \n . . . . .", 0),
        applies: |_, _| false,
    },
    Lesson {
        key: "Mirror",
        words: || [say!("lesson-mirror"), say!("lesson-mirror.sentence")],
        piece: mirror(false, false),
        example: (". . . . . \n . . / . o \n > . / . . \n . . . . . \n . . o . .", 0),
        applies: |piece, _| {
            piece == Piece::mirror(Tilt::Slash) || piece == Piece::mirror(Tilt::Backslash)
        },
    },
    Lesson {
        key: "Fixed mirror",
        words: || [say!("lesson-fixed-mirror"), say!("lesson-fixed-mirror.sentence")],
        piece: mirror(true, false),
        example: (". . [/] . o \n . . . . . \n > . / . . \n . . . . . \n o . [/] . .", 0),
        applies: |piece, _| matches!(piece, Piece::Mirror { fixed: true, .. }),
    },
    Lesson {
        key: "Wall",
        words: || [say!("lesson-wall"), say!("lesson-wall.sentence")],
        piece: Piece::Wall,
        example: (". . # . . \n . . . . . \n > . / # . \n . . . . . \n . . o . .", 0),
        applies: |piece, _| piece == Piece::Wall,
    },
    Lesson {
        key: "Prism",
        words: || [say!("lesson-prism"), say!("lesson-prism.sentence")],
        piece: Piece::Prism,
        example: (". . / . o \n . . . . . \n > . + . . \n . . . . . \n o . / . .", 0),
        applies: |piece, _| piece == Piece::Prism,
    },
    Lesson {
        key: "Your own mirrors",
        words: || [say!("lesson-own-mirrors"), say!("lesson-own-mirrors.sentence")],
        piece: Piece::Floor,
        example: (". . . o . \n . . . . . \n > . . . . \n . . . . . \n . . . . .", 3),
        applies: |_, stock| stock > 0,
    },
    Lesson {
        key: "Hatched floor",
        words: || [say!("lesson-hatched-floor"), say!("lesson-hatched-floor.sentence")],
        piece: Piece::NoPlace,
        example: (". . . o . \n . . . . . \n > . x x x \n . . . . . \n . . . . .", 3),
        applies: |piece, _| piece == Piece::NoPlace,
    },
    Lesson {
        key: "Colours",
        words: || [say!("lesson-colours"), say!("lesson-colours.sentence")],
        piece: Piece::Target(Hues::RED),
        example: (". . or . . \n >r . / . . \n . . . . . \n >b . \\ . . \n . . ob . .", 0),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() == 1),
    },
    Lesson {
        key: "Rainbow prism",
        words: || [say!("lesson-rainbow"), say!("lesson-rainbow.sentence")],
        piece: Piece::Rainbow,
        example: (". . / . or \n . . . . . \n > . * . og \n . . . . . \n . . \\ . ob", 0),
        applies: |piece, _| piece == Piece::Rainbow,
    },
    Lesson {
        key: "Filter",
        words: || [say!("lesson-filter"), say!("lesson-filter.sentence")],
        piece: Piece::Filter(Hue::Green),
        example: (". . . og . \n > fg . / . \n . . . . . \n >r . fg . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Filter(_)),
    },
    Lesson {
        key: "Mixed target",
        words: || [say!("lesson-mixed-target"), say!("lesson-mixed-target.sentence")],
        piece: Piece::Target(Hues::YELLOW),
        example: (". . . . . \n >g . \\ . . \n . . . . . \n >r . oy . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() > 1),
    },
    Lesson {
        key: "Sensor",
        words: || [say!("lesson-sensor"), say!("lesson-sensor.sentence")],
        piece: Piece::Sensor,
        example: (". . ! . . \n . . . . . \n > o / . . \n . . . . . \n . . . . .", 0),
        applies: |piece, _| piece == Piece::Sensor,
    },
    Lesson {
        key: "Half mirror",
        words: || [say!("lesson-half-mirror"), say!("lesson-half-mirror.sentence")],
        piece: mirror(false, true),
        example: (". . o . . \n . . . . . \n > . h/ . o \n . . . . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Mirror { half: true, .. }),
    },
    Lesson {
        key: "Portal",
        words: || [say!("lesson-portal"), say!("lesson-portal.sentence")],
        piece: Piece::Portal(1),
        example: (". . . . . \n > . @1 . . \n . . . o . \n . @1 . / . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Portal(_)),
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::level;

    #[test]
    fn every_example_is_playable_and_shows_its_piece() {
        for Lesson { key, piece, example, .. } in LESSONS {
            let board = level(example.0, example.1).board;
            assert_eq!(board.check_playable(), Ok(()), "{key}");
            assert!(
                board.cells().any(|(_, other)| Phrase::from(other) == Phrase::from(*piece)),
                "{key}"
            );
        }
    }

    #[test]
    fn a_level_explains_what_is_new_on_it() {
        let level = level("> / # + o", 0);
        let next = |learned: &[&str]| {
            Lesson::for_level(&level, |key| learned.contains(&key)).map(|lesson| lesson.key)
        };
        assert_eq!(next(&["Mirror", "Wall"]), Some("Prism"));
        assert_eq!(next(&["Mirror", "Prism"]), Some("Wall"));
        assert_eq!(next(&["Mirror", "Wall", "Prism"]), None);
    }
}
