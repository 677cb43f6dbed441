//! The shipped days, and those that are generated.

use std::collections::BTreeMap;

use super::*;
use crate::puzzle::{Generator, Solver, Work};

fn shipped_days() -> Vec<Day> {
    let dates = SHIPPED.start().iter_days().take_while(|date| SHIPPED.contains(date));
    dates.map(|date| Day::find(built_in_file(&file_name(date)).unwrap(), date).unwrap()).collect()
}

#[test]
fn every_shipped_day_is_unique_at_its_par_and_has_another_idea_than_its_neighbours() {
    let days = shipped_days();
    assert!(days.len() > 3 * 365 && days.iter().map(|it| it.level.fingerprint()).all_unique());
    for (day, next) in days.iter().circular_tuple_windows() {
        let found = Solver::new(&day.level).finish();
        assert_eq!((found.par, found.unique), (day.level.par, Some(true)), "{}", day.date);
        assert!(day.idea != next.idea || next.date < day.date, "{}", day.date);
    }
}

/// Players compare their results, so a day that has been released keeps its board.
#[test]
fn no_shipped_day_changes() {
    let boards = shipped_days().iter().map(|it| it.level.fingerprint()).join(" ");
    assert_eq!(crc32fast::hash(boards.as_bytes()), 4_193_210_318);
}

#[test]
fn days_are_numbered_from_the_first() {
    let dates = [date(2026, 11, 30), date(2026, 12, 1), date(2030, 1, 1)];
    assert_eq!(dates.map(number), [None, Some(1), Some(1128)]);
}

#[test]
fn the_week_climbs_from_monday_and_the_kinds_take_turns() {
    let week: Vec<Recipe> = date(2026, 3, 2).iter_days().take(7).map(recipe).collect();
    assert_eq!(week.iter().map(|day| day.difficulty).collect_vec(), [1, 2, 2, 3, 3, 4, 5]);
    assert!(week.windows(3).all(|days| days.iter().map(|day| day.kind as u8).all_unique()));
}

/// The browser tests hold the web build to the same file.
#[test]
fn a_day_that_is_not_shipped_is_the_same_puzzle_everywhere() {
    let fixture = include_str!("../../tests/fixtures/dailies-v3.json");
    for (date, level) in serde_json::from_str::<BTreeMap<NaiveDate, Level>>(fixture).unwrap() {
        assert_eq!(Generator::new(recipe(date)).finish().level, level, "{date}");
    }
}
