//! What the level in play teaches: a new piece, a tool for thinking, or the very first tap.

use bevy::prelude::*;

use crate::game::lessons::Lesson;
use crate::game::screens::tool_lessons::ToolLesson;
use crate::progress::Record;
use crate::session::{Next, Session};

#[derive(Resource)]
pub struct Coaching {
    pub lesson: Option<&'static Lesson>,
    /// A tool is explained only where no piece needs a lesson.
    pub tool_lesson: Option<&'static ToolLesson>,
    /// A pointer shows the first tap.
    pub is_guided: bool,
}

impl Coaching {
    pub fn new(session: &Session, record: &Record) -> Self {
        let level = session.attempt().level();
        let opens_a_pack = matches!(session.about.next, Next::After(at) if at.index == 0);
        let is_guided = opens_a_pack && session.is_first_try() && level.par == Some(1);
        // Only one line is shown, and on these levels it is the tip.
        let has_own_lesson =
            session.about.is_lesson || is_guided && level.version() == 1 && level.stock == 0;
        let is_learned = |lesson: &str| {
            has_own_lesson || session.about.key.is_none() || record.has_learned(lesson)
        };
        let lesson = Lesson::for_level(level, is_learned);
        Self {
            lesson,
            tool_lesson: ToolLesson::for_level(level, is_learned).filter(|_| lesson.is_none()),
            is_guided,
        }
    }

    /// A win shows that the lesson has been understood.
    pub fn finish(&self, record: &mut Record) {
        let keys = [self.lesson.map(|it| it.key), self.tool_lesson.map(|it| it.key)];
        keys.into_iter().flatten().for_each(|key| record.learn(key));
    }
}
