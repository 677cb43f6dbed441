//! Daily puzzles: which one a date gets, those that were begun, and the streak.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, TimeDelta};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Record;
use super::results::LevelKey;
use crate::progress::merge::{Merge, as_text};
use crate::progress::table::Value;
use crate::puzzle::{GENERATOR_VERSION, Kind, Level, Recipe};

/// A moment is an instant, with the time zone that the player was in.
pub type Moment = DateTime<FixedOffset>;

/// A puzzle that was opened on its day still counts for that day this long after midnight.
const GRACE: TimeDelta = TimeDelta::hours(6);

pub fn daily_recipe(date: NaiveDate) -> Recipe {
    const MONDAY_TO_SUNDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
    let day = date.num_days_from_ce().unsigned_abs();
    Recipe {
        kind: Kind::ALL[day as usize % Kind::ALL.len()],
        difficulty: MONDAY_TO_SUNDAY[date.weekday().num_days_from_monday() as usize],
        seed: day.into(),
    }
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

    /// Only such a win is a part of a streak.
    pub fn was_won_on_its_day(&self, date: NaiveDate) -> bool {
        self.daily(date).is_some_and(|daily| daily.won_on_the_day.is_some())
    }

    /// Counts the days in a row won on the day itself, while yesterday's can still add to them.
    pub fn streak(&self, now: Moment) -> usize {
        self.current_run(now).len()
    }

    /// Gives the streak, if this day is one of its days.
    pub fn streak_through(&self, date: NaiveDate, now: Moment) -> usize {
        let run = self.current_run(now);
        let won = self.daily(date).and_then(|daily| daily.won_on_the_day);
        if won.is_some_and(|won| run.contains(&won)) { run.len() } else { 0 }
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(super) fn daily(&self, date: NaiveDate) -> Option<&Daily> {
        self.dailies.get(&date.to_string())
    }

    /// Gives the first run that is not over, even one that a clock set back leaves in the future.
    fn current_run(&self, now: Moment) -> Vec<Moment> {
        let now = self.last_midnight(now).unwrap_or(now);
        let goes_on = |run: &Vec<Moment>| run.last().is_some_and(|&last| misses_no_day(last, now));
        self.runs().into_iter().find(goes_on).unwrap_or_default()
    }

    /// Gives the wins of each run of days.
    fn runs(&self) -> Vec<Vec<Moment>> {
        let wins: Vec<Moment> =
            self.dailies.iter().filter_map(|(_, it)| it.won_on_the_day).collect();
        wins.chunk_by(|&earlier, &later| misses_no_day(earlier, later)).map(Vec::from).collect()
    }

    /// Gives the last second of yesterday, while a win of yesterday's puzzle still counts for it.
    fn last_midnight(&self, now: Moment) -> Option<Moment> {
        let yesterday = now.date_naive().pred_opt()?;
        let end = yesterday.and_hms_opt(23, 59, 59)?.and_local_timezone(now.timezone()).single()?;
        (now - end <= GRACE && self.daily(yesterday)?.was_opened_on_the_day).then_some(end)
    }
}

/// Travel can skip a date, so a day is missed only if it is missed in both time zones.
fn misses_no_day(earlier: Moment, later: Moment) -> bool {
    [earlier.timezone(), later.timezone()].iter().any(|zone| {
        (later.with_timezone(zone).date_naive() - earlier.with_timezone(zone).date_naive())
            .num_days()
            <= 1
    })
}
