//! The best that a player has done on each level.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::progress::merge::Merge;
use crate::progress::table::Value;
use crate::puzzle::{Effort, Level};

/// A level's result and unfinished board are kept under this name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelKey(pub(in crate::progress) String);

impl LevelKey {
    pub fn in_pack(pack: &str, slug: &str) -> Self {
        Self(format!("{pack}/{slug}"))
    }

    /// The map is a puzzle too.
    pub fn house() -> Self {
        Self("house/map".into())
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self(format!("daily/{date}"))
    }

    pub fn endless(level: &Level) -> Self {
        Self(format!("endless/{:08x}", level.fingerprint()))
    }

    /// Any other level is known by its puzzle, wherever it came from.
    pub fn custom(level: &Level) -> Self {
        Self(format!("custom/{:08x}", level.fingerprint()))
    }

    /// Gives the day, if it is a Daily's.
    pub fn date(&self) -> Option<NaiveDate> {
        self.0.strip_prefix("daily/")?.parse().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// 0 is a win on a level whose par was not known.
    pub stars: u8,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::progress) struct LevelResult {
    #[serde(flatten)]
    pub best: Best,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_flawless: bool,
    /// This is what the first win took. Only a Daily has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// The win that took that effort earned these. A save of version 2 does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_stars: Option<u8>,
}

impl Merge for LevelResult {
    fn merge(&mut self, other: Self) {
        self.best.stars = self.best.stars.max(other.best.stars);
        self.best.moves = self.best.moves.min(other.best.moves);
        self.is_flawless.merge(other.is_flawless);
        let first_wins = [&*self, &other].map(|it| Some((it.effort?, it.first_stars)));
        let (effort, stars) = first_wins.into_iter().flatten().min().unzip();
        (self.effort, self.first_stars) = (effort, stars.flatten());
    }
}

impl Value for LevelResult {
    fn is_sound(&self, _: &str) -> bool {
        self.best.stars <= 3
    }
}

/// Says how far a player has come on some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub levels: usize,
    pub won: usize,
    pub stars: usize,
    pub flawless: usize,
}

impl Tally {
    pub fn most_stars(self) -> usize {
        3 * self.levels
    }

    pub fn is_complete(self) -> bool {
        self.won == self.levels && self.levels > 0
    }
}

impl Record {
    pub fn best(&self, key: &LevelKey) -> Option<Best> {
        Some(self.results.get(&key.0)?.best)
    }

    pub fn is_flawless(&self, key: &LevelKey) -> bool {
        self.results.get(&key.0).is_some_and(|result| result.is_flawless)
    }

    pub fn effort(&self, key: &LevelKey) -> Option<Effort> {
        self.results.get(&key.0)?.effort
    }

    pub fn record_win(&mut self, key: &LevelKey, best: Best) {
        self.results
            .add(&key.0, LevelResult { best, is_flawless: false, effort: None, first_stars: None });
    }

    /// Only a level that has been won can be flawless.
    pub fn record_flawless(&mut self, key: &LevelKey) {
        if let Some(result) = self.results.get(&key.0) {
            self.results.add(&key.0, LevelResult { is_flawless: true, ..*result });
        }
    }

    /// Records a win with its effort, unless it is a replay, which says nothing about that.
    pub fn record_timed_win(&mut self, key: &LevelKey, best: Best, effort: Effort) {
        let effort = self.best(key).is_none().then_some(effort);
        let first_stars = effort.map(|_| best.stars);
        self.results.add(&key.0, LevelResult { best, is_flawless: false, effort, first_stars });
    }

    pub fn tally<'a>(&self, keys: impl IntoIterator<Item = &'a LevelKey>) -> Tally {
        let mut tally = Tally::default();
        for key in keys {
            let best = self.best(key);
            tally.levels += 1;
            tally.won += usize::from(best.is_some());
            tally.stars += best.map_or(0, |best| best.stars.into());
            tally.flawless += usize::from(self.is_flawless(key));
        }
        tally
    }
}
