//! The Daily puzzles that were begun or won.

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Record;
use super::results::LevelKey;
use crate::progress::merge::{Latest, Merge, as_text};
use crate::progress::table::Value;
use crate::puzzle::{Effort, GENERATOR_VERSION, Level};

/// A moment is an instant, with the time zone that the player was in.
pub type Moment = DateTime<FixedOffset>;

/// A puzzle that was opened on its day still counts for that day this long after midnight.
const GRACE: TimeDelta = TimeDelta::hours(6);

/// Says how a day was first won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    pub stars: u8,
    pub effort: Effort,
}

/// A day is kept as its board, so that a later generator cannot change one that was begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::progress) struct Daily {
    pub generator: u32,
    pub level: Level,
    /// Other devices gave the day these boards, and moves on them must not be lost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_levels: Vec<Level>,
    pub was_opened_on_the_day: bool,
    pub won_on_the_day: Option<Moment>,
    /// This came with the last link to the day that was opened.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub senders_result: Option<Latest<DailyResult>>,
}

impl Daily {
    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        [&self.level].into_iter().chain(&self.other_levels)
    }

    /// A stored time that is nowhere near its day is no win, and would overflow the calendar.
    pub fn is_near(date: NaiveDate, won: Moment) -> bool {
        (won.naive_utc().date() - date).num_days().abs() <= 1
    }
}

/// The board of the oldest generator comes first, and the first win stays.
impl Merge for Daily {
    fn merge(&mut self, other: Self) {
        let levels: Vec<Level> = self.levels().chain(other.levels()).cloned().collect();
        let wins = self.won_on_the_day.into_iter().chain(other.won_on_the_day);
        self.won_on_the_day = wins.min_by_key(|won| (*won, won.naive_local()));
        self.was_opened_on_the_day.merge(other.was_opened_on_the_day);
        self.senders_result.merge(other.senders_result);
        if (other.generator, as_text(&other.level)) < (self.generator, as_text(&self.level)) {
            (self.generator, self.level) = (other.generator, other.level);
        }
        let others = levels.into_iter().filter(|level| *level != self.level);
        self.other_levels = others.sorted_by_key(as_text).dedup().collect();
    }
}

impl Value for Daily {
    fn is_sound(&self, key: &str) -> bool {
        // With a year of four digits, the order of the keys is that of the days.
        let date =
            key.parse::<NaiveDate>().ok().filter(|date| key.len() == 10 && date.to_string() == key);
        self.levels().all(Level::is_playable)
            && date
                .is_some_and(|date| self.won_on_the_day.is_none_or(|won| Self::is_near(date, won)))
    }
}

impl Record {
    /// Gives the board of a day that has been opened. If it has several, a begun one comes first.
    pub fn daily_level(&self, date: NaiveDate) -> Option<&Level> {
        let (daily, key) = (self.daily(date)?, LevelKey::daily(date));
        daily.levels().find(|level| self.is_begun(&key, level)).or(Some(&daily.level))
    }

    pub fn daily_dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.dailies.iter().filter_map(|(date, _)| date.parse().ok())
    }

    /// Gives the day's board: this one, unless another was begun before.
    pub fn open_daily(&mut self, date: NaiveDate, level: Level, now: Moment) -> Level {
        let (generator, level) = self
            .daily(date)
            .map_or((GENERATOR_VERSION, level), |it| (it.generator, it.level.clone()));
        let was_opened_on_the_day = now.date_naive() == date;
        let daily = Daily {
            generator,
            level: level.clone(),
            other_levels: Vec::new(),
            was_opened_on_the_day,
            won_on_the_day: None,
            senders_result: None,
        };
        self.dailies.add(&date.to_string(), daily);
        self.daily_level(date).cloned().unwrap_or(level)
    }

    pub fn record_daily_win(&mut self, date: NaiveDate, now: Moment) {
        let mut moments = [now].into_iter().chain(self.last_midnight(now));
        let won_on_the_day = moments.find(|moment| moment.date_naive() == date);
        if let Some(daily) = self.daily(date) {
            self.dailies.add(&date.to_string(), Daily { won_on_the_day, ..daily.clone() });
        }
    }

    /// A save of version 1 has no more of a win than its moves.
    pub fn daily_result(&self, date: NaiveDate) -> Option<DailyResult> {
        let key = LevelKey::daily(date);
        let (best, effort) = (self.best(&key)?, self.effort(&key).unwrap_or_default());
        let effort = Effort { tries: effort.tries.max(best.moves), ..effort };
        let stars = self.results.get(&key.0)?.first_stars.unwrap_or(best.stars);
        Some(DailyResult { stars, effort })
    }

    pub fn senders_result(&self, date: NaiveDate) -> Option<DailyResult> {
        Some(self.daily(date)?.senders_result.as_ref()?.value)
    }

    /// The day must have been opened.
    pub fn keep_senders_result(&mut self, date: NaiveDate, value: DailyResult) {
        let Some(mut daily) = self.daily(date).cloned() else { return };
        daily.senders_result.get_or_insert(Latest { at: 0, value }).set(value);
        self.dailies.add(&date.to_string(), daily);
    }

    pub(super) fn daily(&self, date: NaiveDate) -> Option<&Daily> {
        self.dailies.get(&date.to_string())
    }

    /// Gives the last second of yesterday, while a win of yesterday's puzzle still counts for it.
    pub(super) fn last_midnight(&self, now: Moment) -> Option<Moment> {
        let yesterday = now.date_naive().pred_opt()?;
        let end = yesterday.and_hms_opt(23, 59, 59)?.and_local_timezone(now.timezone()).single()?;
        (now - end <= GRACE && self.daily(yesterday)?.was_opened_on_the_day).then_some(end)
    }
}
