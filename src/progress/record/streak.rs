//! The streak: Dailies won on their own days, one after another.

use chrono::NaiveDate;

use super::Record;
use super::daily::Moment;

/// So many days in a row earn a day of rest. Only one is held at a time.
const DAYS_FOR_REST: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// A day of rest is not counted.
    pub days: usize,
    pub rest: Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// It is earned after this many more days.
    After(usize),
    Earned,
    /// It has been spent on yesterday, so today's puzzle must be won.
    Spent,
}

#[derive(Default)]
struct Run {
    wins: Vec<Moment>,
    /// This many days have been won since the last one that was missed.
    in_a_row: usize,
}

impl Run {
    fn days_missed(&self, now: Moment) -> i64 {
        let Some(&last) = self.wins.last() else { return 0 };
        // Travel can skip a date, so a day is missed only if it is missed in both time zones.
        let [here, there] = [last.timezone(), now.timezone()].map(|zone| {
            (now.with_timezone(&zone).date_naive() - last.with_timezone(&zone).date_naive())
                .num_days()
        });
        (here.min(there) - 1).max(0)
    }

    fn lasts_until(&self, now: Moment) -> bool {
        self.days_missed(now) <= i64::from(self.in_a_row >= DAYS_FOR_REST)
    }
}

impl Record {
    pub fn streak(&self, now: Moment) -> Streak {
        let (run, now) = self.current_run(now);
        let rest = match DAYS_FOR_REST.saturating_sub(run.in_a_row) {
            _ if run.days_missed(now) > 0 => Rest::Spent,
            0 => Rest::Earned,
            days => Rest::After(days),
        };
        Streak { days: run.wins.len(), rest }
    }

    /// Counts the days of this day's streak up to the day itself. A late win is a part of none.
    pub fn streak_on(&self, date: NaiveDate) -> usize {
        let won = self.daily(date).and_then(|daily| daily.won_on_the_day);
        let place = |run: &Run| run.wins.iter().position(|&it| Some(it) == won);
        self.runs().iter().find_map(place).map_or(0, |place| place + 1)
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().iter().map(|run| run.wins.len()).max().unwrap_or(0)
    }

    /// Gives the first run that is not over, even one that a clock set back leaves in the future,
    /// and the moment that it is judged at.
    fn current_run(&self, now: Moment) -> (Run, Moment) {
        let now = self.last_midnight(now).unwrap_or(now);
        (self.runs().into_iter().find(|run| run.lasts_until(now)).unwrap_or_default(), now)
    }

    fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for won in self.dailies.iter().filter_map(|(_, it)| it.won_on_the_day) {
            let goes_on = runs.pop_if(|run| run.lasts_until(won));
            let run = runs.push_mut(goes_on.unwrap_or_default());
            run.in_a_row = if run.days_missed(won) > 0 { 1 } else { run.in_a_row + 1 };
            run.wins.push(won);
        }
        runs
    }
}
