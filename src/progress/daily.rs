//! Daily puzzles: which one a date gets, those that were begun, and the streak.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::puzzle::{GENERATOR_VERSION, Kind, Level, Recipe};

/// An instant, with the time zone that the player was in.
pub type Moment = DateTime<FixedOffset>;

pub fn daily_recipe(date: NaiveDate) -> Recipe {
    const MONDAY_TO_SUNDAY: [u8; 7] = [1, 2, 2, 3, 3, 4, 5];
    let day = date.num_days_from_ce().unsigned_abs();
    Recipe {
        kind: Kind::ALL[day as usize % Kind::ALL.len()],
        difficulty: MONDAY_TO_SUNDAY[date.weekday().num_days_from_monday() as usize],
        seed: day.into(),
    }
}

/// Kept as boards, so that a later generator cannot change a day that was begun.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(BTreeMap<NaiveDate, Daily>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Daily {
    generator: u32,
    level: Level,
    won_on_the_day: Option<Moment>,
}

impl Dailies {
    pub fn level(&self, date: NaiveDate) -> Option<&Level> {
        Some(&self.0.get(&date)?.level)
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.0.values().map(|daily| &daily.level)
    }

    pub fn begin(&mut self, date: NaiveDate, level: Level) {
        self.0.entry(date).or_insert(Daily {
            generator: GENERATOR_VERSION,
            level,
            won_on_the_day: None,
        });
    }

    pub fn record_win(&mut self, date: NaiveDate, now: Moment) {
        if let Some(daily) = self.0.get_mut(&date).filter(|_| now.date_naive() == date) {
            daily.won_on_the_day.get_or_insert(now);
        }
    }

    /// How many days in a row were won on the day itself, up to today or yesterday.
    pub fn streak(&self, now: Moment) -> usize {
        let wins: Vec<Moment> = self.0.values().filter_map(|daily| daily.won_on_the_day).collect();
        // The first run that is not over: a clock set back leaves it in the future, and it still counts.
        wins.chunk_by(|&earlier, &later| misses_no_day(earlier, later))
            .find(|run| run.last().is_some_and(|&last| misses_no_day(last, now)))
            .map_or(0, <[Moment]>::len)
    }

    pub fn merge(&mut self, other: &Self) {
        for (&date, theirs) in &other.0 {
            let ours = self.0.entry(date).or_insert_with(|| theirs.clone());
            let won_on_the_day = ours.won_on_the_day.into_iter().chain(theirs.won_on_the_day).min();
            if theirs.generator < ours.generator {
                ours.clone_from(theirs);
            }
            ours.won_on_the_day = won_on_the_day;
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::level;

    fn won(moments: &[&str]) -> Dailies {
        let mut dailies = Dailies::default();
        for moment in moments {
            let now: Moment = moment.parse().unwrap();
            dailies.begin(now.date_naive(), level("> o", 0));
            dailies.record_win(now.date_naive(), now);
        }
        dailies
    }

    fn streak(dailies: &Dailies, now: &str) -> usize {
        dailies.streak(now.parse().unwrap())
    }

    #[test]
    fn the_week_climbs_from_monday_and_the_kinds_take_turns() {
        let monday = NaiveDate::from_ymd_opt(2026, 3, 2).unwrap();
        let week: Vec<Recipe> = monday.iter_days().take(7).map(daily_recipe).collect();
        assert_eq!(
            week.iter().map(|day| day.difficulty).collect::<Vec<_>>(),
            [1, 2, 2, 3, 3, 4, 5]
        );
        assert!(
            week.windows(3)
                .all(|days| Kind::ALL.iter().all(|&kind| days.iter().any(|day| day.kind == kind)))
        );
    }

    /// The browser tests hold the web build to the same file.
    #[test]
    fn a_date_gives_the_same_puzzle_everywhere() {
        use crate::puzzle::{Generator, Work};

        let fixture = include_str!("../../tests/fixtures/dailies.json");
        for (date, level) in serde_json::from_str::<BTreeMap<NaiveDate, Level>>(fixture).unwrap() {
            assert_eq!(Generator::new(daily_recipe(date)).finish(), level, "{date}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let dailies =
            won(&["2026-03-01T23:00:00Z", "2026-03-03T01:00:00Z", "2026-03-04T09:00:00Z"]);
        assert_eq!(streak(&dailies, "2026-03-05T23:59:00Z"), 2);
        assert_eq!(streak(&dailies, "2026-03-06T00:01:00Z"), 0);
    }

    #[test]
    fn a_late_win_is_no_part_of_a_streak() {
        let mut dailies = Dailies::default();
        let now: Moment = "2026-03-03T10:00:00Z".parse().unwrap();
        let yesterday = now.date_naive().pred_opt().unwrap();
        dailies.begin(yesterday, level("> o", 0));
        dailies.record_win(yesterday, now);
        assert_eq!(dailies.streak(now), 0);
    }

    #[test]
    fn a_streak_survives_the_date_line() {
        let dailies = won(&["2026-03-02T20:00:00-08:00", "2026-03-04T08:00:00+13:00"]);
        assert_eq!(streak(&dailies, "2026-03-04T09:00:00+13:00"), 2);
    }

    #[test]
    fn a_streak_survives_a_wrong_clock() {
        let dailies =
            won(&["2026-03-02T10:00:00Z", "2026-03-03T10:00:00Z", "2031-01-01T10:00:00Z"]);
        assert_eq!(streak(&dailies, "2001-01-01T00:00:00Z"), 2);
        assert_eq!(streak(&dailies, "2026-03-04T10:00:00Z"), 2);
    }

    #[test]
    fn a_begun_puzzle_keeps_its_board() {
        let mut dailies = won(&["2026-03-02T10:00:00Z"]);
        let date = NaiveDate::from_ymd_opt(2026, 3, 2).unwrap();
        dailies.begin(date, level("> . o", 0));
        assert_eq!(dailies.level(date), Some(&level("> o", 0)));
    }
}
