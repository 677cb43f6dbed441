//! What the game says about each piece: once in play, and always in the guide.

use crate::puzzle::{Heading, Hue, Hues, Level, Piece, Tilt};

pub struct Lesson {
    /// Also the name under which it is saved as learned.
    pub title: &'static str,
    pub piece: Piece,
    pub sentence: &'static str,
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
        LESSONS.iter().rev().filter(applies).find(|lesson| !is_learned(lesson.title))
    }
}

const fn mirror(fixed: bool, half: bool) -> Piece {
    Piece::Mirror { tilt: Tilt::Slash, fixed, half }
}

pub const LESSONS: [Lesson; 14] = [
    Lesson {
        title: "Laser and target",
        piece: Piece::Laser(Heading::Right, Hue::White),
        sentence: "Light runs straight, and on through a target. Light them all at once to win.",
        example: (". . . . . \n . . . o . \n > o . / . \n . . . . . \n . . . . .", 0),
        applies: |_, _| false,
    },
    Lesson {
        title: "Mirror",
        piece: mirror(false, false),
        sentence: "Light leaves a mirror at the angle it came in, so each one is a right-angled turn.",
        example: (". . . . . \n . . / . o \n > . / . . \n . . . . . \n . . o . .", 0),
        applies: |piece, _| {
            piece == Piece::mirror(Tilt::Slash) || piece == Piece::mirror(Tilt::Backslash)
        },
    },
    Lesson {
        title: "Fixed mirror",
        piece: mirror(true, false),
        sentence: "A bolted mirror reflects on both sides like any other, but cannot be turned.",
        example: (". . [/] . o \n . . . . . \n > . / . . \n . . . . . \n o . [/] . .", 0),
        applies: |piece, _| matches!(piece, Piece::Mirror { fixed: true, .. }),
    },
    Lesson {
        title: "Wall",
        piece: Piece::Wall,
        sentence: "A wall absorbs all the light that hits it.",
        example: (". . # . . \n . . . . . \n > . / # . \n . . . . . \n . . o . .", 0),
        applies: |piece, _| piece == Piece::Wall,
    },
    Lesson {
        title: "Prism",
        piece: Piece::Prism,
        sentence: "A prism is a beam splitter: it sends half of the light left, and half right.",
        example: (". . / . o \n . . . . . \n > . + . . \n . . . . . \n o . / . .", 0),
        applies: |piece, _| piece == Piece::Prism,
    },
    Lesson {
        title: "Your own mirrors",
        piece: Piece::Floor,
        sentence: "Tap the floor to place a mirror, again to turn it, and again to take it back.",
        example: (". . . o . \n . . . . . \n > . . . . \n . . . . . \n . . . . .", 3),
        applies: |_, stock| stock > 0,
    },
    Lesson {
        title: "Hatched floor",
        piece: Piece::NoPlace,
        sentence: "Light crosses hatched floor, but no mirror can stand on it.",
        example: (". . . o . \n . . . . . \n > . x x x \n . . . . . \n . . . . .", 3),
        applies: |piece, _| piece == Piece::NoPlace,
    },
    Lesson {
        title: "Colours",
        piece: Piece::Target(Hues::RED),
        sentence: "Colour is the light's wavelength: a coloured target answers only to its own.",
        example: (". . or . . \n >r . / . . \n . . . . . \n >b . \\ . . \n . . ob . .", 0),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() == 1),
    },
    Lesson {
        title: "Rainbow prism",
        piece: Piece::Rainbow,
        sentence: "Glass bends each colour differently: white parts into red left, green on, blue right.",
        example: (". . / . or \n . . . . . \n > . * . og \n . . . . . \n . . \\ . ob", 0),
        applies: |piece, _| piece == Piece::Rainbow,
    },
    Lesson {
        title: "Filter",
        piece: Piece::Filter(Hue::Green),
        sentence: "A filter absorbs every colour but its own, which white light holds too.",
        example: (". . . og . \n > fg . / . \n . . . . . \n >r . fg . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Filter(_)),
    },
    Lesson {
        title: "Mixed target",
        piece: Piece::Target(Hues::YELLOW),
        sentence: "Colours of light add up: this target needs both of the colours that it shows.",
        example: (". . . . . \n >g . \\ . . \n . . . . . \n >r . oy . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Target(needs) if needs.iter().count() > 1),
    },
    Lesson {
        title: "Sensor",
        piece: Piece::Sensor,
        sentence: "A sensor must stay dark: no level is solved while light touches one.",
        example: (". . ! . . \n . . . . . \n > o / . . \n . . . . . \n . . . . .", 0),
        applies: |piece, _| piece == Piece::Sensor,
    },
    Lesson {
        title: "Half mirror",
        piece: mirror(false, true),
        sentence: "A thinly silvered mirror reflects half of the light and lets the rest through.",
        example: (". . o . . \n . . . . . \n > . h/ . o \n . . . . . \n . . . . .", 0),
        applies: |piece, _| matches!(piece, Piece::Mirror { half: true, .. }),
    },
    Lesson {
        title: "Portal",
        piece: Piece::Portal(1),
        sentence: "Like an optical fibre: light that enters leaves by the twin, heading the same way.",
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
        for Lesson { title, piece, example, .. } in &LESSONS {
            let board = level(example.0, example.1).board;
            assert_eq!(board.check_playable(), Ok(()), "{title}");
            assert!(board.cells().any(|(_, other)| other.name() == piece.name()), "{title}");
        }
    }

    #[test]
    fn a_level_explains_what_is_new_on_it() {
        let level = level("> / # + o", 0);
        let next = |learned: &[&str]| {
            Lesson::for_level(&level, |title| learned.contains(&title)).map(|lesson| lesson.title)
        };
        assert_eq!(next(&["Mirror", "Wall"]), Some("Prism"));
        assert_eq!(next(&["Mirror", "Prism"]), Some("Wall"));
        assert_eq!(next(&["Mirror", "Wall", "Prism"]), None);
    }
}
