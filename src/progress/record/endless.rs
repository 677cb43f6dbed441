//! Endless play: the puzzles in hand, and how many have been solved.

use std::cmp::Reverse;

use super::Record;
use super::boards::{EndlessPuzzle, Source};

/// This key counts the wins from saves before version 3, which do not name the puzzles won.
pub(in crate::progress) const UNNAMED_WINS: &str = "endless";

impl Record {
    /// Gives the unfinished puzzles, the one that was opened or played last first.
    pub fn endless_puzzles(&self) -> Vec<&EndlessPuzzle> {
        let mut puzzles = Vec::new();
        for (key, boards) in self.boards.iter() {
            let Some(latest) = boards.revisions().first() else { continue };
            let Some(Source::Endless(puzzle)) = &latest.value.source else { continue };
            // A puzzle that was won elsewhere is over, unless there are moves here to lose.
            if self.results.get(key).is_none() || self.is_begun(&puzzle.key(), &puzzle.level) {
                puzzles.push((latest.at, puzzle.as_ref()));
            }
        }
        puzzles.sort_by_key(|&(at, _)| Reverse(at));
        puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    /// Each puzzle counts once, on however many devices it was won.
    pub fn endless_wins(&self) -> usize {
        let named = self.results.iter().filter(|(key, _)| key.starts_with("endless/")).count();
        named.saturating_add(self.counts.get(UNNAMED_WINS).map_or(0, |&wins| wins as usize))
    }

    /// Puts this puzzle first. Of the others, the last one stays, and every one that was begun.
    pub fn open_endless(&mut self, puzzle: &EndlessPuzzle) {
        let others = self.endless_puzzles().into_iter().filter(|other| *other != puzzle).skip(1);
        let untouched = others.filter(|other| !self.is_begun(&other.key(), &other.level));
        for key in untouched.map(EndlessPuzzle::key).collect::<Vec<_>>() {
            self.boards.edit(&key.0).remove(|_| true);
        }
        let attempt = self.resume(&puzzle.key(), &puzzle.level);
        self.keep_attempt(&puzzle.key(), &attempt, Some(Source::Endless(puzzle.clone().into())));
    }
}
