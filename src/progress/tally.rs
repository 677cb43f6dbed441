//! How far a player has come on some levels.

use super::{LevelKey, Record};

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
