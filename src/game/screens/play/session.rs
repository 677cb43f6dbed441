//! The level in play, and what goes with it.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::game::art::Theme;
use crate::game::job::{Job, PATIENCE};
use crate::game::library::{Library, PackLevel};
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::screens::lessons::Lesson;
use crate::game::state::Screen;
use crate::progress::LevelKey;
use crate::puzzle::{Attempt, Findings, Hint, Level, Solver};

/// Hints lead to the nearest of this many solutions at par.
const SOLUTIONS_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Pack(PackLevel),
    Daily(NaiveDate),
    Endless,
    MyLevels,
    File,
    Editor,
}

impl Origin {
    /// Where Back leads.
    pub fn home(self) -> Screen {
        match self {
            Self::Pack(_) => Screen::LevelSelect,
            Self::Daily(_) => Screen::Daily,
            Self::Endless => Screen::Endless,
            Self::MyLevels => Screen::MyLevels,
            Self::File => Screen::Title,
            Self::Editor => Screen::Editor,
        }
    }

    pub fn date(self) -> Option<NaiveDate> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// How much of the next move the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Nothing,
    Fact,
    Cell,
}

#[derive(Resource)]
pub struct Play {
    pub origin: Origin,
    pub attempt: Attempt,
    /// A test from the editor is not saved.
    pub key: Option<LevelKey>,
    /// "Lumen 7", "Test play".
    pub overline: String,
    pub theme: Theme,
    pub lesson: Option<&'static Lesson>,
    /// A pointer shows the first tap.
    pub is_guided: bool,
    pub reveal: Reveal,
    pub is_won: bool,
    solver: Job<Findings>,
}

impl Play {
    pub(super) fn new(
        origin: Origin,
        level: &Level,
        library: &Library,
        progress: &Progress,
        waker: &Waker,
    ) -> Self {
        let mut level = level.clone();
        if matches!(origin, Origin::MyLevels | Origin::File | Origin::Editor) {
            level.par = None;
        }
        let endless = progress.endless.get();
        let (key, overline) = match origin {
            Origin::Pack(at) => (
                Some(library.entry(at).key.clone()),
                format!("{} {}", library.packs[at.pack].title, at.index + 1),
            ),
            Origin::Daily(date) => {
                (Some(LevelKey::daily(date)), date.format("Daily, %-d %b").to_string())
            }
            Origin::Endless => {
                let named = endless.current().map(|puzzle| {
                    format!("{}, difficulty {}", puzzle.kind.name(), puzzle.difficulty)
                });
                (Some(endless.key()), named.unwrap_or_else(|| "Endless".into()))
            }
            Origin::MyLevels => (Some(LevelKey::custom(&level)), "My levels".into()),
            Origin::File => (Some(LevelKey::custom(&level)), "Level file".into()),
            Origin::Editor => (None, "Test play".into()),
        };
        let is_unsolved = key.as_ref().is_some_and(|key| progress.best(key).is_none());
        Self {
            origin,
            attempt: key
                .as_ref()
                .map_or_else(|| Attempt::new(level.clone()), |key| progress.resume(key, &level)),
            overline,
            theme: if let Origin::Pack(at) = origin {
                library.packs[at.pack].theme
            } else {
                Theme::for_board(&level.board)
            },
            lesson: Lesson::for_level(&level, |title| {
                key.is_none() || progress.lessons.contains(title)
            }),
            is_guided: is_unsolved && matches!(origin, Origin::Pack(PackLevel { index: 0, .. })),
            reveal: Reveal::Nothing,
            is_won: false,
            solver: Job::start(Solver::new(&level).keeping(SOLUTIONS_KEPT).within(PATIENCE), waker),
            key,
        }
    }

    pub fn screen(&self) -> Screen {
        if self.is_won { Screen::Solved } else { Screen::Playing }
    }

    /// `None` while the solver works.
    pub fn findings(&self) -> Option<&Findings> {
        self.solver.result()
    }

    pub fn par(&self) -> Option<u32> {
        self.findings().and_then(|findings| findings.par).or(self.attempt.level().par)
    }

    /// The way on from the board as it stands, or why there is none to give.
    pub fn hint(&self) -> Result<Hint, &'static str> {
        let findings = self.findings().ok_or("A solution is not found yet. Still looking…")?;
        Hint::new(self.attempt.level(), self.attempt.board(), &findings.solutions).ok_or(
            match findings.solvable {
                Some(false) => "This level is unsolvable.",
                _ => "A solution is not found yet, and the search has given up.",
            },
        )
    }

    /// The words of the hint that is on show.
    pub fn hint_text(&self) -> Option<String> {
        Some(match (self.reveal, self.hint()) {
            (Reveal::Nothing, _) => return None,
            (_, Err(reason)) => reason.into(),
            (Reveal::Fact, Ok(hint)) => hint.fact,
            (Reveal::Cell, Ok(Hint { change, .. })) => format!(
                "Change the marked cell: column {}, row {}.",
                change.at.x + 1,
                change.at.y + 1
            ),
        })
    }
}
