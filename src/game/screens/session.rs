//! The level in play, and what goes with it.

use bevy::prelude::*;
use chrono::{NaiveDate, TimeDelta};

use super::Screen;
use super::broken::Fault;
use super::navigation::Go;
use super::tool_lessons::ToolLesson;
use super::tutor::Tutor;
use crate::game::lessons::Lesson;
use crate::game::library::{Library, OWN_PACK, PackLevel};
use crate::game::notice::Notice;
use crate::game::phase::Phase;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::ui::shorten;
use crate::progress::{Best, LevelKey};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Hint, Level};
use crate::text::{self, Phrase, say};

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
    /// By a link, a code or a file that someone has sent.
    Shared,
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
            Self::MyLevels | Self::Shared => Screen::MyLevels,
            Self::File => Screen::Title,
            Self::Editor => Screen::Editor,
        }
    }

    /// Whether the player may have come by a link, and never have seen the game.
    pub fn may_be_first_sight(self) -> bool {
        matches!(self, Self::Shared | Self::Pack(PackLevel { pack: OWN_PACK, index: 0 }))
    }

    pub fn date(self) -> Option<NaiveDate> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

/// How much of the hint the player has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Nothing,
    /// Its technique and its clues.
    Nudge,
    Slide(usize),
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
    tip: Option<[Phrase; 2]>,
    /// The tip gives the level's idea away.
    is_spoiler: bool,
    pub theme: Theme,
    pub lesson: Option<&'static Lesson>,
    /// Only where no piece needs one.
    pub tool_lesson: Option<&'static ToolLesson>,
    /// A pointer shows the first tap.
    pub is_guided: bool,
    pub reveal: Reveal,
    pub is_won: bool,
    /// This was the last level of its pack that had not been won.
    pub completes_pack: bool,
    /// Spent on a Daily, and not yet added to the attempt.
    pub unsaved_time: TimeDelta,
    pub tutor: Tutor,
}

fn begin_play(
    begin: On<Begin>,
    mut commands: Commands,
    (library, progress, waker): (Res<Library>, Res<Progress>, Res<Waker>),
) {
    let Begin { origin, mut level } = begin.clone();
    if matches!(origin, Origin::MyLevels | Origin::Shared | Origin::File | Origin::Editor) {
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
        Origin::Shared => (Some(LevelKey::custom(&level)), say!("play-shared")),
        Origin::File => (Some(LevelKey::custom(&level)), say!("play-file")),
        Origin::Editor => (None, say!("play-test")),
    };
    let maker = shorten(level.maker(), 40);
    let overline = match origin {
        _ if maker.is_empty() => overline,
        Origin::Pack(_) => Phrase::list([overline, say!("play-maker", maker = maker)]),
        _ => say!("play-maker", maker = maker),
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
                entry.tip.clone().map(|tip| [tip.clone(), tip]).or(own_tip),
                library.pack(at.pack).theme,
            )
        }
        Origin::Daily(_) | Origin::Endless => (
            text::level::generated_name(&shorten(&level.name, 40)),
            own_tip,
            Theme::for_level(&level),
        ),
        _ => (Phrase::verbatim(shorten(level.title(), 40)), own_tip, Theme::for_level(&level)),
    };
    let is_unsolved = key.as_ref().is_some_and(|key| progress.best(key).is_none());
    if key.as_ref().is_some_and(|key| progress.is_outdated(key, &level)) {
        commands.write_message(Notice(say!("play-changed")));
    }
    let is_learned = |lesson: &str| key.is_none() || progress.lessons.contains(lesson);
    let lesson = Lesson::for_level(&level, is_learned);
    let pack_level = if let Origin::Pack(at) = origin { Some(at) } else { None };
    let tally = pack_level.map(|at| library.tally(&progress, Some(at.pack)));
    commands.insert_resource(Play {
        origin,
        attempt: key
            .as_ref()
            .map_or_else(|| Attempt::new(level.clone()), |key| progress.resume(key, &level)),
        overline,
        name,
        tip,
        theme,
        is_spoiler: pack_level.is_some_and(|at| library.entry(at).is_spoiler),
        lesson,
        tool_lesson: ToolLesson::for_level(&level, is_learned).filter(|_| lesson.is_none()),
        is_guided: is_unsolved
            && level.par == Some(1)
            && pack_level.is_some_and(|at| at.index == 0),
        completes_pack: is_unsolved && tally.is_some_and(|tally| tally.won + 1 == tally.levels),
        unsaved_time: TimeDelta::zero(),
        reveal: Reveal::Nothing,
        is_won: false,
        tutor: Tutor::new(&level, &waker),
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
    pub fn par(&self) -> Option<u32> {
        self.tutor.findings().and_then(|findings| findings.par).or(self.attempt.level().par)
    }

    /// What a win with the board as it stands is worth.
    pub fn result(&self) -> Best {
        Best {
            stars: self.par().map_or(0, |par| self.attempt.stars(par)),
            moves: self.attempt.moves(),
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.par().is_some_and(|par| self.attempt.is_flawless(par))
    }

    /// Short and whole. One that would spoil the level waits for the first hint, or the win.
    pub fn tip(&self) -> Option<[Phrase; 2]> {
        let is_due = !self.is_spoiler || self.is_won || self.attempt.notes().effort.hints > 0;
        self.tip.clone().filter(|_| is_due)
    }

    pub fn hint(&self) -> Result<&Hint, Phrase> {
        self.tutor.hint(&self.attempt)
    }

    pub fn save(&mut self, progress: &mut Progress) {
        let seconds = self.unsaved_time.num_seconds();
        self.unsaved_time -= TimeDelta::seconds(seconds);
        self.attempt.add_seconds(seconds.try_into().unwrap_or(0));
        if let Some(key) = &self.key {
            progress.keep_attempt(key, &self.attempt);
        }
    }
}
