//! The tools for thinking. Each is explained once, on the first level where it helps.

use crate::game::art::Icon;
use crate::puzzle::Level;
use crate::text::{Phrase, say};

pub struct ToolLesson {
    /// Saved progress knows the lesson by this. Players never see it, and it never changes.
    pub key: &'static str,
    /// Gives the lesson's title and its sentence.
    pub words: fn() -> [Phrase; 2],
    pub icon: Icon,
    helps: fn(&Level) -> bool,
}

pub const TOOL_LESSONS: [ToolLesson; 5] = [
    ToolLesson {
        key: "Looking back",
        words: || [say!("lesson-look-back"), say!("lesson-look-back.sentence")],
        icon: Icon::Eye,
        helps: |level| level.par >= Some(3) && turnable(level) >= 4,
    },
    ToolLesson {
        key: "Pins",
        words: || [say!("lesson-pins"), say!("lesson-pins.sentence")],
        icon: Icon::Lock,
        helps: |level| level.par >= Some(3) && turnable(level) >= 6,
    },
    ToolLesson {
        key: "Following a beam",
        words: || [say!("lesson-follow"), say!("lesson-follow.sentence")],
        icon: Icon::Eye,
        helps: |level| level.par >= Some(3) && level.board.sources().count() > 1,
    },
    ToolLesson {
        key: "Crosses",
        words: || [say!("lesson-crosses"), say!("lesson-crosses.sentence")],
        icon: Icon::Cross,
        helps: |level| level.supply().total() >= 3,
    },
    ToolLesson {
        key: "Bookmark",
        words: || [say!("lesson-bookmark"), say!("lesson-bookmark.sentence")],
        icon: Icon::Bookmark,
        helps: |level| level.par >= Some(5),
    },
];

impl ToolLesson {
    pub fn for_level(level: &Level, is_learned: impl Fn(&str) -> bool) -> Option<&'static Self> {
        TOOL_LESSONS.iter().find(|lesson| (lesson.helps)(level) && !is_learned(lesson.key))
    }
}

fn turnable(level: &Level) -> usize {
    level.board.cells().filter(|(_, piece)| piece.turned().is_some()).count()
}
