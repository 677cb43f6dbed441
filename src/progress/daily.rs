//! Daily puzzles: which one a date gets, those that were begun, and the streak.

use std::collections::BTreeMap;

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::{LevelKey, Record};
use crate::puzzle::{GENERATOR_VERSION, Kind, Level, Recipe};

/// An instant, with the time zone that the player was in.
pub type Moment = DateTime<FixedOffset>;

/// A puzzle that was opened on its day still counts for that day this long after midnight.
const GRACE: TimeDelta = TimeDelta::hours(6);

/// Ends the key of the mark that a Daily was opened on its day.
pub(super) const OPENED: &str = "/opened";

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

impl Daily {
    /// A stored time that is nowhere near its day is no win, and would overflow the calendar.
    fn win(&self, date: NaiveDate) -> Option<Moment> {
        self.won_on_the_day.filter(|won| {
            (0..=9999).contains(&date.year())
                && (won.naive_utc().date() - date).num_days().abs() <= 1
        })
    }
}

impl Record {
    /// Gives the day's board: this one, unless another was begun before.
    pub fn open_daily(&mut self, date: NaiveDate, level: Level, now: Moment) -> Level {
        if now.date_naive() == date {
            // A mark among the attempts, because release 1 would drop a new field.
            self.attempts.mark(&opened_key(date));
        }
        self.dailies.begin(date, level).clone()
    }

    pub fn record_daily_win(&mut self, date: NaiveDate, now: Moment) {
        let late = self.last_midnight(now).filter(|moment| moment.date_naive() == date);
        self.dailies.record_win(date, late.unwrap_or(now));
    }

    /// It holds for as long as yesterday's puzzle can still add to it.
    pub fn streak(&self, now: Moment) -> usize {
        self.dailies.streak(self.last_midnight(now).unwrap_or(now))
    }

    /// The streak, if this day is one of its days.
    pub fn streak_through(&self, date: NaiveDate, now: Moment) -> usize {
        let streak = self.streak(now);
        let won = self.dailies.0.iter().rev().filter(|&(&day, daily)| daily.win(day).is_some());
        if won.take(streak).any(|(&day, _)| day == date) { streak } else { 0 }
    }

    /// The last second of yesterday, while a win of yesterday's puzzle still counts for it.
    fn last_midnight(&self, now: Moment) -> Option<Moment> {
        let yesterday = now.date_naive().pred_opt()?;
        let end = yesterday.and_hms_opt(23, 59, 59)?.and_local_timezone(now.timezone()).single()?;
        (now - end <= GRACE && self.attempts.is_marked(&opened_key(yesterday))).then_some(end)
    }
}

fn opened_key(date: NaiveDate) -> String {
    format!("{}{OPENED}", LevelKey::daily(date).0)
}

impl Dailies {
    pub fn level(&self, date: NaiveDate) -> Option<&Level> {
        Some(&self.0.get(&date)?.level)
    }

    pub fn dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.0.keys().copied()
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.0.values().map(|daily| &daily.level)
    }

    fn begin(&mut self, date: NaiveDate, level: Level) -> &Level {
        let daily = Daily { generator: GENERATOR_VERSION, level, won_on_the_day: None };
        &self.0.entry(date).or_insert(daily).level
    }

    fn record_win(&mut self, date: NaiveDate, now: Moment) {
        if let Some(daily) = self.0.get_mut(&date).filter(|_| now.date_naive() == date) {
            daily.won_on_the_day = daily.win(date).or(Some(now));
        }
    }

    /// How many days in a row were won on the day itself, up to today or yesterday.
    fn streak(&self, now: Moment) -> usize {
        // The first run that is not over: a clock set back leaves it in the future, and it still counts.
        self.runs().into_iter().find(|&(_, last)| misses_no_day(last, now)).map_or(0, |run| run.0)
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().into_iter().map(|(days, _)| days).max().unwrap_or(0)
    }

    /// The length and the last win of each run of days.
    fn runs(&self) -> Vec<(usize, Moment)> {
        let wins: Vec<Moment> =
            self.0.iter().filter_map(|(&date, daily)| daily.win(date)).collect();
        let runs = wins.chunk_by(|&earlier, &later| misses_no_day(earlier, later));
        runs.map(|run| (run.len(), run[run.len() - 1])).collect()
    }

    pub fn merge(&mut self, other: &Self) {
        for (&date, theirs) in &other.0 {
            let ours = self.0.entry(date).or_insert_with(|| theirs.clone());
            let won_on_the_day = ours.win(date).into_iter().chain(theirs.win(date)).min();
            if theirs.generator < ours.generator {
                ours.clone_from(theirs);
            }
            ours.won_on_the_day = won_on_the_day.or(theirs.won_on_the_day);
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
    use crate::puzzle::{Attempt, Generator, Solver, Work};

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
        let fixture = include_str!("../../tests/fixtures/dailies-v2.json");
        for (date, level) in serde_json::from_str::<BTreeMap<NaiveDate, Level>>(fixture).unwrap() {
            assert_eq!(Generator::new(daily_recipe(date)).finish(), level, "{date}");
        }
    }

    #[test]
    fn dailies_of_generator_1_keep_their_boards_their_moves_and_the_streak() {
        let fixture = include_str!("../../tests/fixtures/dailies-v1.json");
        let old: BTreeMap<NaiveDate, Level> = serde_json::from_str(fixture).unwrap();
        let noon = |date: NaiveDate| format!("{date}T12:00:00Z").parse::<Moment>().unwrap();
        let mut stored = Record::default();
        for (&date, level) in &old {
            let daily =
                Daily { generator: 1, level: level.clone(), won_on_the_day: Some(noon(date)) };
            stored.dailies.0.insert(date, daily);
            let mut attempt = Attempt::new(level.clone());
            attempt.tap(Solver::new(level).finish().solutions[0][0].at).unwrap();
            stored.keep_attempt(&LevelKey::daily(date), &attempt);
        }

        let mut record = Record::from_json(stored.to_json().as_bytes()).unwrap();
        let mut other_device = Record::default();
        for (&date, board) in &old {
            let newer = level("> / o", 0);
            other_device.open_daily(date, newer.clone(), noon(date));
            assert_eq!(&record.open_daily(date, newer, noon(date)), board);
            assert_eq!(record.resume(&LevelKey::daily(date), board).moves(), 1);
        }
        other_device.import(stored);
        assert!(other_device.dailies.levels().eq(old.values()));

        let next = NaiveDate::from_ymd_opt(2026, 3, 9).unwrap();
        record.open_daily(next, Generator::new(daily_recipe(next)).finish(), noon(next));
        record.record_daily_win(next, noon(next));
        assert_eq!(record.streak(noon(next)), 4);
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let dailies =
            won(&["2026-03-01T23:00:00Z", "2026-03-03T01:00:00Z", "2026-03-04T09:00:00Z"]);
        assert_eq!(streak(&dailies, "2026-03-05T23:59:00Z"), 2);
        assert_eq!(streak(&dailies, "2026-03-06T00:01:00Z"), 0);
        assert_eq!(dailies.longest_streak(), 2);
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
    fn a_puzzle_opened_on_its_day_counts_for_it_until_six_the_next_morning() {
        let moment = |text: &str| format!("2026-03-{text}:00+09:00").parse::<Moment>().unwrap();
        let date = moment("03T12:00").date_naive();
        for (opened, won_at, while_playing, afterwards) in [
            ("03T23:50", "04T00:05", 1, 2),
            ("03T08:00", "04T05:59", 1, 2),
            ("03T23:50", "04T06:01", 0, 0),
            ("04T00:01", "04T00:05", 0, 0),
        ] {
            let dailies = won(&["2026-03-02T10:00:00+09:00"]);
            let mut record = Record { dailies, ..Record::default() };
            record.open_daily(date, level("> o", 0), moment(opened));
            let mut record = Record::from_json(record.to_json().as_bytes()).unwrap();
            assert_eq!(record.streak(moment(won_at)), while_playing, "{opened} {won_at}");
            record.record_daily_win(date, moment(won_at));
            assert_eq!(record.streak(moment("04T23:00")), afterwards, "{opened} {won_at}");
        }
    }

    #[test]
    fn an_extreme_time_in_an_import_is_no_win_and_spoils_none() {
        let real = "2026-03-02T10:00:00Z";
        let ours = Record { dailies: won(&[real]), ..Record::default() };
        for extreme in ["+262142-12-31T23:59:59+00:00", "-262143-01-01T00:00:00+00:00"] {
            for date in ["2026-03-01", "2026-03-02", &extreme[..13]] {
                let json = ours.to_json().replace(real, extreme).replace("2026-03-02", date);
                let mut record = ours.clone();
                record.import(Record::from_json(json.as_bytes()).unwrap());
                for now in ["2026-03-03T10:00:00+14:00", "2026-03-03T10:00:00-12:00"] {
                    assert_eq!(record.streak(now.parse().unwrap()), 1, "{date} {extreme}");
                }
                assert_eq!(Record::from_json(record.to_json().as_bytes()), Ok(record));
            }
        }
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
