//! Endless play: the puzzle in hand, and the one before it.

use serde::{Deserialize, Serialize};

use super::{LevelKey, Record};
use crate::puzzle::{Kind, Level, Recipe};

pub(super) const SLOTS: [usize; 2] = [0, 1];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endless {
    /// What the player chose for the next puzzle.
    pub kind: Kind,
    pub difficulty: u8,
    pub(super) puzzles: [Option<EndlessPuzzle>; 2],
    on_second: bool,
    pub solved: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EndlessPuzzle {
    pub kind: Kind,
    pub difficulty: u8,
    pub level: Level,
}

impl Default for Endless {
    fn default() -> Self {
        Self { kind: Kind::Turn, difficulty: 2, puzzles: [None, None], on_second: false, solved: 0 }
    }
}

impl Endless {
    pub(super) fn slot(&self) -> usize {
        self.on_second.into()
    }

    pub fn key(&self) -> LevelKey {
        LevelKey::endless(self.slot())
    }

    pub(super) fn slot_of(&self, level: &Level) -> Option<usize> {
        self.puzzles.iter().position(|held| held.as_ref().is_some_and(|held| held.level == *level))
    }

    /// `None` once the puzzle is won or pushed out.
    pub fn key_of(&self, level: &Level) -> Option<LevelKey> {
        self.slot_of(level).map(LevelKey::endless)
    }

    pub fn current(&self) -> Option<&EndlessPuzzle> {
        self.puzzles[self.slot()].as_ref()
    }

    /// The unfinished puzzle that "New puzzle" put aside.
    pub fn previous(&self) -> Option<&EndlessPuzzle> {
        self.puzzles[1 - self.slot()].as_ref()
    }

    pub fn levels(&self) -> impl Iterator<Item = &Level> {
        self.puzzles.iter().flatten().map(|puzzle| &puzzle.level)
    }

    pub fn swap_with_previous(&mut self) {
        self.on_second = !self.on_second;
    }

    /// Counts a win, once, and lets the puzzle go.
    pub fn record_win(&mut self, level: &Level) {
        if let Some(slot) = self.slot_of(level) {
            self.puzzles[slot] = None;
            self.solved = self.solved.saturating_add(1);
        }
    }
}

impl Record {
    pub fn edit_endless(&mut self, edit: impl FnOnce(&mut Endless)) {
        let mut endless = self.endless.get().clone();
        edit(&mut endless);
        self.endless.set(endless);
    }

    /// Makes this the current puzzle and puts the last one aside.
    pub fn begin_endless(&mut self, Recipe { kind, difficulty, .. }: Recipe, level: Level) {
        let mut endless = self.endless.get().clone();
        // A second slip must not push out a puzzle with moves in favour of one without.
        let guards_previous = !self.is_begun(&endless.key())
            && endless.previous().is_some()
            && self.is_begun(&LevelKey::endless(1 - endless.slot()));
        if endless.current().is_some() && !guards_previous {
            endless.swap_with_previous();
        }
        endless.puzzles[endless.slot()] = Some(EndlessPuzzle { kind, difficulty, level });
        self.forget_attempt(&endless.key());
        self.endless.set(endless);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::level;
    use crate::puzzle::{Attempt, Generator, Pos, Work};

    #[test]
    fn a_puzzle_of_generator_1_outlasts_a_new_one() {
        let fixture = include_bytes!("../../tests/fixtures/progress-v1.json");
        let mut record = Record::from_json(fixture).unwrap();
        let recipe = Recipe { kind: Kind::Turn, difficulty: 1, seed: 0 };
        record.begin_endless(recipe, Generator::new(recipe).finish());
        let endless = record.endless.get();
        assert_eq!(endless.previous().unwrap().level.board.to_string(), ">  /\n.  o\n");
        assert_eq!(endless.solved, 7);
    }

    #[test]
    fn slips_onto_new_puzzle_can_be_taken_back() {
        let recipe = Recipe { kind: Kind::Turn, difficulty: 1, seed: 0 };
        let begun = level("> / o", 0);
        let mut attempt = Attempt::new(begun.clone());
        attempt.tap(Pos::new(1, 0)).unwrap();
        let mut record = Record::default();
        record.begin_endless(recipe, begun.clone());
        record.keep_attempt(&record.endless.get().key(), &attempt);
        for board in ["> / . o", "> / . . o"] {
            record.begin_endless(recipe, level(board, 0));
        }
        record.edit_endless(Endless::swap_with_previous);
        let endless = record.endless.get();
        assert_eq!(endless.current().unwrap().level, begun);
        assert_eq!(record.resume(&endless.key(), &begun).moves(), 1);
    }
}
