//! A game in progress: actions go in, the record is kept up to date, and events come out. No Bevy.

mod action;
mod house;
mod mode;
mod packs;
mod reading;
mod storyteller;
#[cfg(test)]
mod tests;
mod unfinished;

use chrono::TimeDelta;

pub use action::{Action, Bookmark, CellAction, Event};
pub use house::House;
pub use mode::{Description, Home, Mode, Next, daily_name};
pub use packs::{Listing, Pack, PackId, PackLevel, Packs};
pub use reading::{Reading, Reveal};
use storyteller::Storyteller;
pub use unfinished::Unfinished;

use crate::progress::{Best, Moment, Record, Source};
use crate::puzzle::{Attempt, Hint, Hue, Level, Trace};
use crate::text::Phrase;

pub struct Session {
    pub about: Description,
    attempt: Attempt,
    /// It is the solver's, or else that of a level which the game itself has made.
    par: Option<u32>,
    reading: Reading,
    /// While the player holds chalk, taps and drags make notes and no moves.
    chalk: Option<Hue>,
    is_won: bool,
    /// The level had not been won when this session began.
    is_first_try: bool,
    /// It has been spent on a timed level, and not yet added to the attempt.
    unsaved_time: TimeDelta,
    storyteller: Storyteller,
}

impl Session {
    /// Picks up the level's unfinished board, if it has one.
    pub fn begin(
        about: Description,
        mut level: Level,
        record: &mut Record,
        now: Moment,
    ) -> (Self, Vec<Event>) {
        level.par = level.par.filter(|_| about.has_proved_par);
        if let Some(date) = about.day {
            level = record.open_daily(date, level, now);
        }
        if let Some(Source::Endless(puzzle)) = &about.source {
            record.open_endless(puzzle);
        }
        let (key, mut events) = (about.key.as_ref(), Vec::new());
        if let Some(key) = key.filter(|key| record.is_outdated(key, &level)) {
            record.forget_attempt(key, &level);
            events.push(Event::Redrawn);
        }
        let mut session = Self {
            par: level.par,
            attempt: key.map_or(Attempt::new(level.clone()), |key| record.resume(key, &level)),
            reading: Reading::default(),
            chalk: None,
            is_won: false,
            is_first_try: key.is_some_and(|key| record.best(key).is_none()),
            unsaved_time: TimeDelta::zero(),
            storyteller: Storyteller::default(),
            about,
        };
        events.extend(session.win_if_solved(record, now));
        (session, events)
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn par(&self) -> Option<u32> {
        self.par
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn reveal(&self) -> Reveal {
        self.reading.reveal
    }

    pub fn chalk(&self) -> Option<Hue> {
        self.chalk
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    pub fn is_first_try(&self) -> bool {
        self.is_first_try
    }

    /// Gives what a win with the board as it stands is worth.
    pub fn result(&self) -> Best {
        Best {
            stars: self.par.map_or(0, |par| self.attempt.stars(par)),
            moves: self.attempt.moves(),
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.par.is_some_and(|par| self.attempt.is_flawless(par))
    }

    /// Gives the tip, short and whole. A spoiler waits for the first hint, or the win.
    pub fn tip(&self) -> Option<[Phrase; 2]> {
        let has_asked = self.is_won || self.attempt.notes().effort.hints > 0;
        self.about.tip.clone().filter(|_| has_asked || !self.about.is_spoiler)
    }

    /// `hint` is the one for the board as it stands, if it has been found.
    pub fn apply(
        &mut self,
        action: Action,
        hint: Option<&Hint>,
        record: &mut Record,
        now: Moment,
    ) -> Vec<Event> {
        // A second tap within the frame of the win must not undo it.
        if self.is_won {
            return Vec::new();
        }
        let before = self.attempt.clone();
        let mut events = Vec::from_iter(action.apply(
            &mut self.attempt,
            (&mut self.reading, &mut self.chalk),
            hint,
        ));
        if self.is_timed() {
            self.storyteller.tell(action, &before, &mut self.attempt);
        }
        if let Some(step) = hint.and_then(|it| self.reading.step(it, &before.level().board)) {
            self.attempt.note_hinted(step.technique);
        }
        let changed = self.attempt.cells_changed_since(&before);
        if !changed.is_empty() || self.attempt.preview().is_some() {
            self.reading.close(hint, &before.level().board);
        }
        if !changed.is_empty() {
            let has_moved = self.attempt.board() != before.board();
            if has_moved && action != Action::Hint {
                self.reading.leave_the_path();
            }
            events.push(Event::Changed { cells: changed, has_moved });
        }
        if let Some(win) = self.win_if_solved(record, now) {
            events.push(win);
        } else if (self.attempt.history(), self.attempt.notes())
            != (before.history(), before.notes())
        {
            self.save(record);
        }
        events
    }

    /// The solver may prove par only after the win, which then gets its stars.
    pub fn learn_par(&mut self, par: u32, record: &mut Record) {
        self.par = Some(par);
        if self.is_won {
            self.record_result(record);
        }
    }

    /// Follows what another window, or an import, has done to the board.
    pub fn catch_up(&mut self, record: &Record) -> Option<Event> {
        let (key, level) =
            (self.about.key.as_ref().filter(|_| !self.is_won)?, self.attempt.level());
        let is_won_elsewhere = self.is_first_try && record.best(key).is_some();
        if is_won_elsewhere && self.is_endless() && !record.is_begun(key, level) {
            return Some(Event::FinishedElsewhere);
        }
        let saved = record.resume(key, level);
        let has_moved = saved.history() != self.attempt.history();
        if has_moved || saved.notes() != self.attempt.notes() {
            self.attempt = saved;
        }
        has_moved.then(|| {
            self.reading = Reading::default();
            Event::PlayedElsewhere
        })
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.about.next, Next::NewPuzzle(_))
    }

    /// Says whether the time spent now is a part of the result.
    pub fn is_timed(&self) -> bool {
        self.about.day.is_some() && !self.is_won
    }

    pub fn spend(&mut self, time: TimeDelta) {
        self.unsaved_time += time;
        self.storyteller.wait(time);
    }

    /// Saves the time that has passed since the last move.
    pub fn save_time(&mut self, record: &mut Record) {
        if self.is_timed() && self.unsaved_time.num_seconds() > 0 {
            self.save(record);
        }
    }

    fn add_time(&mut self) {
        let seconds = self.unsaved_time.num_seconds();
        self.unsaved_time -= TimeDelta::seconds(seconds);
        self.attempt.add_seconds(seconds.try_into().unwrap_or(0));
    }

    fn save(&mut self, record: &mut Record) {
        self.add_time();
        if let Some(key) = &self.about.key {
            record.keep_attempt(key, &self.attempt, self.about.source.clone());
        }
    }

    fn win_if_solved(&mut self, record: &mut Record, now: Moment) -> Option<Event> {
        if !Trace::of(self.attempt.board()).is_solved() {
            return None;
        }
        self.add_time();
        self.is_won = true;
        self.about.key.iter().for_each(|key| record.forget_attempt(key, self.attempt.level()));
        if let Some(date) = self.about.day {
            // A reset in another window may have erased the day.
            record.open_daily(date, self.attempt.level().clone(), now);
            record.record_daily_win(date, now);
        }
        if let Some(Source::Endless(puzzle)) = &self.about.source {
            record.win_endless(puzzle, self.attempt.notes(), now);
        }
        self.record_result(record);
        Some(Event::Won)
    }

    fn record_result(&self, record: &mut Record) {
        let Some(key) = &self.about.key else { return };
        match self.about.day {
            Some(_) => record.record_timed_win(key, self.result(), self.attempt.notes().effort),
            None => record.record_win(key, self.result()),
        }
        if self.is_flawless() {
            record.record_flawless(key);
        }
    }
}
