//! Picks each day's puzzle from many generated candidates.

use chrono::{Datelike, NaiveDate, Weekday};
use itertools::Itertools;

use super::{Day, recipe};
use crate::puzzle::{
    Generated, Generator, Heading, Hue, Level, Piece, Reasoning, Recipe, Role, Solver, Trace, Work,
};

/// An idea loses merit if it has come up within this many days.
const FRESH_AFTER: usize = 14;

/// Adds the dates, in order, to the days before them. A Sunday has twice as many candidates.
pub fn choose_days(days: &mut Vec<Day>, dates: &[NaiveDate], candidates: u16) {
    let usual = |date: NaiveDate| u64::from(candidates) * if is_showpiece(date) { 2 } else { 1 };
    let offers: Vec<Vec<_>> = std::thread::scope(|scope| {
        let make = |&date| scope.spawn(move || (0..usual(date)).map(|n| offer(date, n)).collect());
        let threads = dates.iter().map(make).collect_vec();
        threads.into_iter().map(|it| it.join().expect("the generator does not panic")).collect()
    });
    for (&date, mut offers) in dates.iter().zip(offers) {
        let age = |it: &Generated| {
            days.iter().rev().take(FRESH_AFTER).position(|day| day.idea == it.idea)
        };
        let best = loop {
            let is_new = |it: &Generated| days.iter().all(|day| day.level.board != it.level.board);
            let allowed = offers.iter().filter(|(_, it)| age(it) != Some(0) && is_new(it));
            let staleness = |it| age(it).map_or(0, |age| (FRESH_AFTER - age) as i32);
            match allowed.max_by_key(|(merit, it)| merit - staleness(it)) {
                Some((_, best)) => break best.clone(),
                None => offers.push(offer(date, offers.len() as u64)),
            }
        };
        days.push(Day { date, idea: best.idea.into(), level: best.level });
    }
}

fn is_showpiece(date: NaiveDate) -> bool {
    date.weekday() == Weekday::Sun
}

/// Gives a day's candidate with this number, and its merit.
fn offer(date: NaiveDate, number: u64) -> (i32, Generated) {
    let recipe = recipe(date);
    let made = Generator::new(Recipe { seed: recipe.seed << 20 | number, ..recipe }).finish();
    (merit(&made.level, is_showpiece(date)), made)
}

/// A good puzzle has pieces that do two jobs, varied steps of which none is a leap, and no clutter.
/// A showpiece also has colours and special pieces.
fn merit(level: &Level, is_showpiece: bool) -> i32 {
    let findings = Solver::new(level).finish();
    let steps = Reasoning::new(level, &findings).finish().steps;
    let solution = findings.solutions.concat();
    let end = level.board.with_changes(&solution);
    let light = Trace::of(&end);

    let ways_in = |at| {
        let enters = |&way: &Heading| Hue::ALL.iter().any(|&hue| light.enters(at, way, hue));
        Heading::ALL.into_iter().filter(enters).count()
    };
    let two_jobs = solution.iter().filter(|it| ways_in(it.at) > 1).count().min(3);
    let techniques = steps.iter().map(|it| it.technique.name()).unique().count();
    let longest_leap = steps.iter().map(|it| it.changes(&level.board).count()).max().unwrap_or(0);
    let is_unmet =
        |&(at, piece): &(_, Piece)| matches!(piece.role(), Role::Mirror(_)) && ways_in(at) == 0;
    let clutter = end.cells().filter(is_unmet).count() + end.targets().len();
    let colours = light.beams().iter().map(|it| it.start.hue as u8).unique().count();
    let is_special = |it: &Piece| !it.is_clear() && *it != Piece::Wall && it.emits().is_none();
    let kinds =
        end.cells().map(|it| it.1).filter(is_special).map(Piece::message_id).unique().count();

    let show = (colours + kinds) * if is_showpiece { 4 } else { 1 };
    (4 * two_jobs + 3 * techniques + show) as i32 - (3 * longest_leap + 2 * clutter) as i32
}
