//! What the game says about each kind of piece, and a board that shows it.

use crate::puzzle::{Back, Heading, Hue, Hues, Level, Piece, Tilt};
use crate::text::{Phrase, say};

/// A lesson is shown once in play, and always in the guide.
pub struct Lesson {
    /// Saved progress knows the lesson by this. Players never see it, and it never changes.
    pub key: &'static str,
    /// Gives the lesson's title and its sentence.
    pub words: fn() -> [Phrase; 2],
    pub piece: Piece,
    /// The lesson is shown on this board, with this stock and this tray.
    pub example: (&'static str, u8, &'static str),
    /// Says whether a piece of this level calls for the lesson.
    applies: fn(Piece, &Level) -> bool,
}

impl Lesson {
    /// Gives the most advanced thing on this level that has not been explained yet.
    pub fn for_level(level: &Level, is_learned: impl Fn(&str) -> bool) -> Option<&'static Self> {
        let applies = |lesson: &&Self| level.pieces().any(|piece| (lesson.applies)(piece, level));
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
        example: (". . . . . \n . . . o . \n > o . / . \n . . . . . \n . . . . .", 0, ""),
        applies: |_, _| false,
    },
    Lesson {
        key: "Mirror",
        words: || [say!("lesson-mirror"), say!("lesson-mirror.sentence")],
        piece: mirror(false, false),
        example: (". . . . . \n . . / . o \n > . / . . \n . . . . . \n . . o . .", 0, ""),
        applies: |piece, _| {
            piece == Piece::mirror(Tilt::Slash) || piece == Piece::mirror(Tilt::Backslash)
        },
    },
    Lesson {
        key: "Fixed mirror",
        words: || [say!("lesson-fixed-mirror"), say!("lesson-fixed-mirror.sentence")],
        piece: mirror(true, false),
        example: (". . [/] . o \n . . . . . \n > . / . . \n . . . . . \n o . [/] . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Mirror { fixed: true, .. }),
    },
    Lesson {
        key: "Wall",
        words: || [say!("lesson-wall"), say!("lesson-wall.sentence")],
        piece: Piece::Wall,
        example: (". . # . . \n . . . . . \n > . / # . \n . . . . . \n . . o . .", 0, ""),
        applies: |piece, _| piece == Piece::Wall,
    },
    Lesson {
        key: "Prism",
        words: || [say!("lesson-prism"), say!("lesson-prism.sentence")],
        piece: Piece::Prism,
        example: (". . / . o \n . . . . . \n > . + . . \n . . . . . \n o . / . .", 0, ""),
        applies: |piece, _| piece == Piece::Prism,
    },
    Lesson {
        key: "Your own mirrors",
        words: || [say!("lesson-own-mirrors"), say!("lesson-own-mirrors.sentence")],
        piece: Piece::Floor,
        example: (". . . o . \n . . . . . \n > . . . . \n . . . . . \n . . . . .", 3, ""),
        applies: |_, level| level.stock > 0,
    },
    Lesson {
        key: "Hatched floor",
        words: || [say!("lesson-hatched-floor"), say!("lesson-hatched-floor.sentence")],
        piece: Piece::NoPlace,
        example: (". . . o . \n . . . . . \n > . x x x \n . . . . . \n . . . . .", 3, ""),
        applies: |piece, _| piece == Piece::NoPlace,
    },
    Lesson {
        key: "Colours",
        words: || [say!("lesson-colours"), say!("lesson-colours.sentence")],
        piece: Piece::Target(Hues::RED),
        example: (". . or . . \n >r . / . . \n . . . . . \n >b . \\ . . \n . . ob . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() == 1),
    },
    Lesson {
        key: "Rainbow prism",
        words: || [say!("lesson-rainbow"), say!("lesson-rainbow.sentence")],
        piece: Piece::Rainbow,
        example: (". . / . or \n . . . . . \n > . * . og \n . . . . . \n . . \\ . ob", 0, ""),
        applies: |piece, _| piece == Piece::Rainbow,
    },
    Lesson {
        key: "Filter",
        words: || [say!("lesson-filter"), say!("lesson-filter.sentence")],
        piece: Piece::Filter(Hue::Green),
        example: (". . . og . \n > fg . / . \n . . . . . \n >r . fg . . \n . . . . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Filter(_)),
    },
    Lesson {
        key: "Mixed target",
        words: || [say!("lesson-mixed-target"), say!("lesson-mixed-target.sentence")],
        piece: Piece::Target(Hues::YELLOW),
        example: (". . . . . \n >g . \\ . . \n . . . . . \n >r . oy . . \n . . . . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() > 1),
    },
    Lesson {
        key: "Sensor",
        words: || [say!("lesson-sensor"), say!("lesson-sensor.sentence")],
        piece: Piece::Sensor,
        example: (". . ! . . \n . . . . . \n > o / . . \n . . . . . \n . . . . .", 0, ""),
        applies: |piece, _| piece == Piece::Sensor,
    },
    Lesson {
        key: "Half mirror",
        words: || [say!("lesson-half-mirror"), say!("lesson-half-mirror.sentence")],
        piece: mirror(false, true),
        example: (". . o . . \n . . . . . \n > . h/ . o \n . . . . . \n . . . . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Mirror { half: true, .. }),
    },
    Lesson {
        key: "Portal",
        words: || [say!("lesson-portal"), say!("lesson-portal.sentence")],
        piece: Piece::Portal(1),
        example: (". . . . . \n > . @1 . . \n . . . o . \n . @1 . / . \n . . . . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Portal(_)),
    },
    Lesson {
        key: "Tray",
        words: || [say!("lesson-tray"), say!("lesson-tray.sentence")],
        piece: Piece::Floor,
        example: (". . o . . \n . . . . . \n > . . . . \n . . . . . \n . . og . .", 0, "+ fg"),
        applies: |_, level| !level.tray.is_empty(),
    },
    Lesson {
        key: "One-sided mirror",
        words: || [say!("lesson-one-sided"), say!("lesson-one-sided.sentence")],
        piece: Piece::OneSided(Tilt::Slash, Back::Right),
        example: (". . ! . . \n . . . . . \n > . /# . < \n . . . . . \n . . o . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::OneSided(..) | Piece::FixedOneSided(..)),
    },
    Lesson {
        key: "Turnable laser",
        words: || [say!("lesson-turnable-laser"), say!("lesson-turnable-laser.sentence")],
        piece: Piece::TurnableLaser(Heading::Up, Hue::White),
        example: (". . . . . \n . . . . . \n . . (^) . # \n . . . . . \n . . o . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::TurnableLaser(..)),
    },
    Lesson {
        key: "Switch and gate",
        words: || [say!("lesson-gate"), say!("lesson-gate.sentence")],
        piece: Piece::Gate(1),
        example: (". . . . . \n > . g1 . o \n . . . . . \n > . . / . \n . . . s1 .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Gate(_)),
    },
    Lesson {
        key: "Tinted mirror",
        words: || [say!("lesson-tinted-mirror"), say!("lesson-tinted-mirror.sentence")],
        piece: Piece::Tinted(Hue::Red, Tilt::Slash),
        example: (". . . . . \n . . . . . \n > . tr/ . oc \n . . . . . \n . . or . .", 0, ""),
        applies: |piece, _| matches!(piece, Piece::Tinted(..) | Piece::FixedTinted(..)),
    },
    Lesson {
        key: "Colour wheel",
        words: || [say!("lesson-colour-wheel"), say!("lesson-colour-wheel.sentence")],
        piece: Piece::ColourWheel,
        example: (". . . og . \n . . . . . \n >r c . / . \n . . . c . \n . . . ob .", 0, ""),
        applies: |piece, _| piece == Piece::ColourWheel,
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
