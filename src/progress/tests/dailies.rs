//! Dailies and the streak.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde_json::json;

use super::*;
use crate::puzzle::{Solver, Work};

fn won(moments: &[&str]) -> Record {
    let mut record = Record::default();
    for moment in moments {
        let now: Moment = moment.parse().unwrap();
        record.open_daily(now.date_naive(), level("> o", 0), now);
        record.record_daily_win(now.date_naive(), now);
    }
    record
}

fn streak(record: &Record, now: &str) -> usize {
    record.streak(now.parse().unwrap()).days
}

#[test]
fn dailies_of_generator_2_keep_their_boards() {
    let fixture = include_str!("../../../tests/fixtures/dailies-v2.json");
    for (date, board) in serde_json::from_str::<BTreeMap<NaiveDate, Level>>(fixture).unwrap() {
        let dailies = json!({ date.to_string(): { "generator": 2, "level": board } });
        let mut record =
            opened(&json!({ "version": 2, "progress": { "dailies": dailies } }).to_string());
        let noon = format!("{date}T12:00:00Z").parse().unwrap();
        assert_eq!(record.open_daily(date, level("> / o", 0), noon), board);
    }
}

#[test]
fn dailies_of_generator_1_keep_their_boards_their_moves_and_the_streak() {
    let fixture = include_str!("../../../tests/fixtures/dailies-v1.json");
    let old: BTreeMap<NaiveDate, Level> = serde_json::from_str(fixture).unwrap();
    let noon = |date: NaiveDate| format!("{date}T12:00:00Z").parse::<Moment>().unwrap();
    let day = |(date, level): (&NaiveDate, &Level)| {
        (date.to_string(), json!({ "generator": 1, "level": level, "won_on_the_day": noon(*date) }))
    };
    let dailies = serde_json::Value::from_iter(old.iter().map(day));
    let mut stored =
        opened(&json!({ "version": 1, "progress": { "dailies": dailies } }).to_string());
    for (&date, level) in &old {
        let mut attempt = Attempt::new(level.clone());
        attempt.tap(Solver::new(level).finish().solutions[0][0].at).unwrap();
        stored.keep_attempt(&LevelKey::daily(date), &attempt, None);
    }

    let mut record = opened(&stored.to_json());
    let mut other_device = Record::default();
    for (&date, board) in &old {
        let newer = level("> / o", 0);
        other_device.open_daily(date, newer.clone(), noon(date));
        assert_eq!(&record.open_daily(date, newer, noon(date)), board);
        assert_eq!(record.resume(&LevelKey::daily(date), board).moves(), 1);
    }
    other_device.import(&stored);
    assert!(old.iter().all(|(&date, board)| other_device.daily_level(date) == Some(board)));

    let next = NaiveDate::from_ymd_opt(2026, 3, 9).unwrap();
    record.open_daily(next, level("> o", 0), noon(next));
    record.record_daily_win(next, noon(next));
    assert_eq!(record.streak(noon(next)).days, 4);
}

#[test]
fn a_day_begun_on_two_different_boards_keeps_the_moves_on_both() {
    let now: Moment = "2026-03-02T10:00:00Z".parse().unwrap();
    let (date, key) = (now.date_naive(), LevelKey::daily(now.date_naive()));
    let boards = [level("> / o", 0), level("> / . o", 0)];
    let [mut ours, theirs] = boards.clone().map(|board| {
        let mut record = Record::default();
        record.open_daily(date, board.clone(), now);
        record.keep_attempt(&key, &tapped(&board, 1), None);
        record
    });
    ours.import(&theirs);
    let mut finished = Vec::new();
    for _ in &boards {
        let board = ours.open_daily(date, level("> o", 0), now);
        let attempt = ours.resume(&key, &board);
        assert_eq!(attempt.moves(), 1);
        ours.keep_attempt(&key, &attempt, None);
        ours.forget_attempt(&key, &board);
        ours = opened(&ours.to_json());
        ours.import(&theirs);
        finished.push(board);
    }
    assert!(boards.iter().all(|board| finished.contains(board) && !ours.is_begun(&key, board)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let dailies = won(&["2026-03-01T23:00:00Z", "2026-03-03T01:00:00Z", "2026-03-04T09:00:00Z"]);
    assert_eq!(streak(&dailies, "2026-03-05T23:59:00Z"), 2);
    assert_eq!(streak(&dailies, "2026-03-06T00:01:00Z"), 0);
    assert_eq!(dailies.longest_streak(), 2);
}

#[test]
fn a_late_win_is_no_part_of_a_streak() {
    let mut dailies = Record::default();
    let now: Moment = "2026-03-03T10:00:00Z".parse().unwrap();
    let yesterday = now.date_naive().pred_opt().unwrap();
    dailies.open_daily(yesterday, level("> o", 0), now);
    dailies.record_daily_win(yesterday, now);
    assert_eq!((dailies.streak(now).days, dailies.streak_on(yesterday)), (0, 0));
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
        let mut record = won(&["2026-03-02T10:00:00+09:00"]);
        record.open_daily(date, level("> o", 0), moment(opened));
        let mut record = super::opened(&record.to_json());
        assert_eq!(record.streak(moment(won_at)).days, while_playing, "{opened} {won_at}");
        record.record_daily_win(date, moment(won_at));
        assert_eq!(record.streak(moment("04T23:00")).days, afterwards, "{opened} {won_at}");
    }
}

#[test]
fn an_extreme_time_in_an_import_is_no_win_and_spoils_none() {
    let real = "2026-03-02T10:00:00Z";
    let ours = won(&[real]);
    for extreme in ["+262142-12-31T23:59:59+00:00", "-262143-01-01T00:00:00+00:00"] {
        for date in ["2026-03-01", "2026-03-02", &extreme[..13]] {
            let json = ours.to_json().replace(real, extreme).replace("2026-03-02", date);
            let mut record = ours.clone();
            record.import(&Record::from_json(json.as_bytes()).unwrap().record);
            for now in ["2026-03-03T10:00:00+14:00", "2026-03-03T10:00:00-12:00"] {
                assert_eq!(record.streak(now.parse().unwrap()).days, 1, "{date} {extreme}");
            }
            assert_eq!(opened(&record.to_json()), record);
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
    let dailies = won(&["2026-03-02T10:00:00Z", "2026-03-03T10:00:00Z", "2031-01-01T10:00:00Z"]);
    assert_eq!(streak(&dailies, "2001-01-01T00:00:00Z"), 2);
    assert_eq!(streak(&dailies, "2026-03-04T10:00:00Z"), 2);
}

#[test]
fn a_begun_puzzle_keeps_its_board() {
    let mut dailies = won(&["2026-03-02T10:00:00Z"]);
    let date = NaiveDate::from_ymd_opt(2026, 3, 2).unwrap();
    dailies.open_daily(date, level("> . o", 0), "2026-03-02T11:00:00Z".parse().unwrap());
    assert_eq!(dailies.daily_level(date), Some(&level("> o", 0)));
}

#[test]
fn seven_days_in_a_row_earn_one_day_of_rest() {
    let noon = |day: u32| format!("2027-03-{day:02}T12:00:00Z");
    for (days, today, streak, rest) in [
        (vec![1..=6], 7, 6, Rest::After(1)),
        (vec![1..=6], 8, 0, Rest::After(7)),
        (vec![1..=7], 8, 7, Rest::Earned),
        (vec![1..=7], 9, 7, Rest::Spent),
        (vec![1..=14], 17, 0, Rest::After(7)),
        (vec![1..=7, 9..=10], 11, 9, Rest::After(5)),
        (vec![1..=7, 9..=10], 12, 0, Rest::After(7)),
        (vec![1..=7, 9..=15, 17..=17], 17, 15, Rest::After(6)),
    ] {
        let moments: Vec<String> = days.into_iter().flatten().map(noon).collect();
        let record = won(&moments.iter().map(String::as_str).collect::<Vec<_>>());
        let found = record.streak(noon(today).parse().unwrap());
        assert_eq!(found, Streak { days: streak, rest }, "{moments:?} on {today}");
    }
}
