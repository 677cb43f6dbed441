//! Random choices that come out the same on every platform.

use std::ops::RangeInclusive;

use oorandom::Rand32;

pub struct Dice(Rand32);

impl Dice {
    /// One seed gives unrelated rolls in each `stream`.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Rand32::new_inc(seed, stream))
    }

    pub fn roll(&mut self, range: RangeInclusive<u8>) -> u8 {
        self.0.rand_range(u32::from(*range.start())..u32::from(*range.end()) + 1) as u8
    }

    pub fn one_in(&mut self, odds: u8) -> bool {
        self.roll(1..=odds) == 1
    }

    /// Picks one of `choices`, of which there must be some.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.rand_range(0..choices.len() as u32) as usize]
    }

    /// Removes one of `choices`, if there are any.
    pub fn take<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        let count = choices.len() as u32;
        (count > 0).then(|| choices.swap_remove(self.0.rand_range(0..count) as usize))
    }

    pub fn among<T: Copy>(&mut self, choices: impl Iterator<Item = T>) -> Option<T> {
        let choices: Vec<T> = choices.collect();
        (!choices.is_empty()).then(|| self.pick(&choices))
    }
}
