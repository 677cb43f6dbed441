//! The level in play, and what goes with it.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::Screen;
use super::broken::Fault;
use super::navigation::Go;
use crate::game::job::{Job, PATIENCE};
use crate::game::library::{Library, PackLevel};
use crate::game::phase::Phase;
use crate::game::piece_kinds::Lesson;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::shorten;
use crate::progress::{Best, LevelKey};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Board, Findings, Hint, Level, Solver};
use crate::text::{self, Phrase, say};

/// Hints lead to the nearest of this many solutions at par.
const SOLUTIONS_KEPT: usize = 64;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_play)
        .add_observer(open_pack_level)
        .add_systems(Update, end_play.in_set(Phase::Open).run_if(state_changed::<Screen>));
}

/// Opens a level for play.
#[derive(Event, Clone)]
pub struct Begin {
    pub origin: Origin,
    pub level: Level,
}

/// Opens a level of a pack, or says why it cannot.
#[derive(Event, Clone)]
pub struct PlayLevel(pub PackLevel);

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
    pub overline: Phrase,
    pub name: Phrase,
    /// Short enough to stand beside the board, and whole.
    pub tip: Option<[Phrase; 2]>,
    pub theme: Theme,
    pub lesson: Option<&'static Lesson>,
    /// A pointer shows the first tap.
    pub is_guided: bool,
    pub reveal: Reveal,
    pub is_won: bool,
    solver: Job<Findings>,
    /// With the board that it is for.
    hint: Option<(Board, Job<Option<Hint>>)>,
}

fn begin_play(
    begin: On<Begin>,
    mut commands: Commands,
    (library, progress, waker): (Res<Library>, Res<Progress>, Res<Waker>),
) {
    let Begin { origin, mut level } = begin.clone();
    if matches!(origin, Origin::MyLevels | Origin::File | Origin::Editor) {
        level.par = None;
    }
    let endless = progress.endless.get();
    let (key, overline) = match origin {
        Origin::Pack(at) => (Some(library.entry(at).key.clone()), library.place_of(at)),
        Origin::Daily(date) => (
            Some(LevelKey::daily(date)),
            say!("play-daily", date = text::date::day_short_month(date)),
        ),
        Origin::Endless => {
            let named = endless.current().map(|puzzle| {
                say!("endless-recipe", kind = puzzle.kind, difficulty = puzzle.difficulty)
            });
            (Some(endless.key()), named.unwrap_or(say!("endless-title")))
        }
        Origin::MyLevels => (Some(LevelKey::custom(&level)), say!("shelf-title")),
        Origin::File => (Some(LevelKey::custom(&level)), say!("play-file")),
        Origin::Editor => (None, say!("play-test")),
    };
    let own_tip = level
        .tip
        .as_ref()
        .map(|tip| [120, 1000].map(|limit| Phrase::verbatim(shorten(tip, limit))));
    let (name, tip, theme) = match origin {
        Origin::Pack(at) => {
            let entry = library.entry(at);
            (
                entry.name.clone(),
                entry.tip.clone().map(|tip| [tip.clone(), tip]),
                library.packs[at.pack].theme,
            )
        }
        Origin::Daily(_) | Origin::Endless => (
            text::level::generated_name(&shorten(&level.name, 40)),
            own_tip,
            Theme::for_board(&level.board),
        ),
        _ => (Phrase::verbatim(shorten(&level.name, 40)), own_tip, Theme::for_board(&level.board)),
    };
    let is_unsolved = key.as_ref().is_some_and(|key| progress.best(key).is_none());
    commands.insert_resource(Play {
        origin,
        attempt: key
            .as_ref()
            .map_or_else(|| Attempt::new(level.clone()), |key| progress.resume(key, &level)),
        overline,
        name,
        tip,
        theme,
        lesson: Lesson::for_level(&level, |lesson| {
            key.is_none() || progress.lessons.contains(lesson)
        }),
        is_guided: is_unsolved && matches!(origin, Origin::Pack(PackLevel { index: 0, .. })),
        reveal: Reveal::Nothing,
        is_won: false,
        solver: Job::start(Solver::new(&level).keeping(SOLUTIONS_KEPT).within(PATIENCE), &waker),
        hint: None,
        key,
    });
    commands.trigger(Go::To(Screen::Playing));
}

fn open_pack_level(play: On<PlayLevel>, mut commands: Commands, library: Res<Library>) {
    match library.entry(play.0).level.clone() {
        Ok(level) => commands.trigger(Begin { origin: Origin::Pack(play.0), level }),
        Err(cause) => Fault::in_pack(cause).show(&mut commands),
    }
}

fn end_play(mut commands: Commands, screen: Res<State<Screen>>) {
    if !matches!(**screen, Screen::Playing | Screen::Solved) {
        commands.remove_resource::<Play>();
    }
}

impl Play {
    /// `None` while the solver works.
    pub fn findings(&self) -> Option<&Findings> {
        self.solver.result()
    }

    pub fn par(&self) -> Option<u32> {
        self.findings().and_then(|findings| findings.par).or(self.attempt.level().par)
    }

    /// What a win with the board as it stands is worth.
    pub fn result(&self) -> Best {
        Best {
            stars: self.par().map_or(0, |par| self.attempt.stars(par)),
            moves: self.attempt.moves(),
        }
    }

    /// Starts on the hint for the board as it stands, so that it is there when the player asks.
    pub fn prepare_hint(&mut self, waker: &Waker) {
        let (level, board) = (self.attempt.level(), self.attempt.board());
        let is_begun = self.hint.as_ref().is_some_and(|(hinted, _)| hinted == board);
        if let Some(findings) = self.findings().filter(|_| !is_begun) {
            let (level, position, solutions) =
                (level.clone(), board.clone(), findings.solutions.clone());
            self.hint = Some((
                board.clone(),
                Job::call(move || Hint::new(&level, &position, &solutions), waker),
            ));
        }
    }

    /// The way on from the board as it stands, or why there is none to give.
    pub fn hint(&self) -> Result<&Hint, Phrase> {
        let job = self.hint.as_ref().filter(|(board, _)| board == self.attempt.board());
        match (job.and_then(|(_, job)| job.result()), self.findings()) {
            (Some(Some(hint)), _) => Ok(hint),
            (_, Some(Findings { solvable: Some(false), .. })) => Err(say!("play-unsolvable")),
            (Some(None), _) => Err(say!("play-given-up")),
            (None, _) => Err(say!("play-still-looking")),
        }
    }

    /// The words of the hint that is on show.
    pub fn hint_words(&self) -> Option<Phrase> {
        Some(match (self.reveal, self.hint()) {
            (Reveal::Nothing, _) => return None,
            (_, Err(reason)) => reason,
            (Reveal::Fact, Ok(hint)) => hint.fact.into(),
            (Reveal::Cell, Ok(Hint { change, .. })) => {
                say!("play-hint-cell", column = change.at.x + 1, row = change.at.y + 1)
            }
        })
    }
}
