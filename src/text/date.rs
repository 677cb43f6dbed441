//! Dates. The names of months and weekdays, and their order, are in `dates.ftl`.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Phrase, say};

/// Writes a length of time as "2:05" or "1:02:05".
pub fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Writes a date as "March 2026".
pub fn month_and_year(date: NaiveDate) -> Phrase {
    say!("date-month-and-year", month = date.month(), year = date.year())
}

/// Writes a date as "Tuesday 31 March".
pub fn weekday_day_month(date: NaiveDate) -> Phrase {
    let weekday = date.weekday().number_from_monday();
    say!("date-weekday-day-month", weekday = weekday, day = date.day(), month = date.month())
}

/// Writes a date as "31 March".
pub fn day_month(date: NaiveDate) -> Phrase {
    say!("date-day-month", day = date.day(), month = date.month())
}

/// Writes a date as "31 Mar".
pub fn day_short_month(date: NaiveDate) -> Phrase {
    say!("date-day-short-month", day = date.day(), month = date.month())
}

/// Writes a weekday as "Mon".
pub fn short_weekday(weekday: Weekday) -> Phrase {
    say!("date-short-weekday", weekday = weekday.number_from_monday())
}

/// Writes a weekday as "M".
pub fn narrow_weekday(weekday: Weekday) -> Phrase {
    say!("date-narrow-weekday", weekday = weekday.number_from_monday())
}
