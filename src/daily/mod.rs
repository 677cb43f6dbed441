//! Which puzzle each day has. Three years of them are files in `assets/dailies/`, one a month.

#[cfg(not(target_family = "wasm"))]
mod choosing;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use itertools::Itertools;

#[cfg(not(target_family = "wasm"))]
pub use choosing::choose_days;

use crate::puzzle::{Kind, Level, Recipe};
use crate::sharing::{decode_level, encode_level};

/// These days are in the files, and the first is number 1. Any other day's puzzle is generated.
pub const SHIPPED: RangeInclusive<NaiveDate> = date(2026, 12, 1)..=date(2029, 12, 31);

const fn date(year: i32, month: u32, day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(year, month, day).expect("it is a date")
}

/// A day before the first has no number.
pub fn number(date: NaiveDate) -> Option<u32> {
    u32::try_from((date - *SHIPPED.start()).num_days()).ok().map(|days| days + 1)
}

/// Gives the day's kind and difficulty, and the seed for a day that is not shipped.
pub fn recipe(date: NaiveDate) -> Recipe {
    const MONDAY_TO_SUNDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
    let day = date.num_days_from_ce().unsigned_abs();
    Recipe {
        kind: Kind::ALL[day as usize % Kind::ALL.len()],
        difficulty: MONDAY_TO_SUNDAY[date.weekday().num_days_from_monday() as usize],
        seed: day.into(),
    }
}

/// Names the file that holds a day.
pub fn file_name(date: NaiveDate) -> String {
    format!("{}-{:02}.txt", date.year(), date.month())
}

/// Gives a month's file. The web game fetches it instead.
#[cfg(not(target_family = "wasm"))]
pub fn built_in_file(name: &str) -> Option<&'static str> {
    static FILES: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/dailies");
    FILES.get_file(name)?.contents_utf8()
}

/// A day is one line of a file: its date, its idea, its par and its share code.
#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub date: NaiveDate,
    pub idea: String,
    pub level: Level,
}

impl Day {
    pub fn find(file: &str, date: NaiveDate) -> Option<Self> {
        let name = date.to_string();
        let line = file.lines().find_map(|line| line.strip_prefix(&name))?;
        let (idea, par, code) = line.split_whitespace().collect_tuple()?;
        let level = Level { par: Some(par.parse().ok()?), ..decode_level(code).ok()? };
        Some(Self { date, idea: idea.into(), level })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { date, idea, level } = self;
        write!(out, "{date} {idea} {} {}", level.par.unwrap_or(0), encode_level(level))
    }
}
