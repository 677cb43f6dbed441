//! Endless play: the recent puzzles, and how many have been solved.

use std::cmp::Reverse;

use super::Record;
use super::boards::{EndlessPuzzle, Source};
use super::daily::Moment;
use super::rating::Outcome;
use crate::puzzle::Notes;

/// This key counts the wins from saves before version 3, which do not name the puzzles won.
pub(in crate::progress) const UNNAMED_WINS: &str = "endless";

/// This many puzzles can be opened again, and so can every older one that was begun.
pub(super) const RECENT_PUZZLES: usize = 20;

impl Record {
    /// Gives the puzzles that are kept, won or not, the one that was opened or played last first.
    pub fn endless_puzzles(&self) -> Vec<&EndlessPuzzle> {
        let mut puzzles = Vec::new();
        for latest in self.boards.iter().filter_map(|(_, boards)| boards.revisions().first()) {
            if let Some(Source::Endless(puzzle)) = &latest.value.source {
                puzzles.push((latest.at, puzzle.as_ref()));
            }
        }
        puzzles.sort_by_key(|&(at, _)| Reverse(at));
        puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
    }

    /// Gives the last puzzle, unless it is won and has no new moves.
    pub fn endless_in_hand(&self) -> Option<&EndlessPuzzle> {
        let last = self.endless_puzzles().into_iter().next()?;
        (self.best(&last.key()).is_none() || self.is_begun(&last.key(), &last.level))
            .then_some(last)
    }

    /// Leaving the puzzle in hand for a new one counts against the rating, once it has been tried.
    pub fn give_up_endless(&mut self, now: Moment) {
        let Some(puzzle) = self.endless_in_hand().cloned() else { return };
        let notes = self.resume(&puzzle.key(), &puzzle.level).notes().clone();
        if notes.effort.tries.max(notes.effort.hints) > 0 {
            self.record_round(&puzzle, Outcome::GaveUp, notes.hinted, now);
        }
    }

    /// The puzzle stays among the recent ones.
    pub fn win_endless(&mut self, puzzle: &EndlessPuzzle, notes: &Notes, now: Moment) {
        let outcome = if notes.effort.hints > 0 { Outcome::Hinted } else { Outcome::Unaided };
        self.record_round(puzzle, outcome, notes.hinted.clone(), now);
        self.open_endless(puzzle);
    }

    /// Each puzzle counts once, on however many devices it was won.
    pub fn endless_wins(&self) -> usize {
        let named = self.results.iter().filter(|(key, _)| key.starts_with("endless/")).count();
        named.saturating_add(self.counts.get(UNNAMED_WINS).map_or(0, |&wins| wins as usize))
    }

    /// Puts this puzzle first, and drops those that are neither recent nor begun.
    pub fn open_endless(&mut self, puzzle: &EndlessPuzzle) {
        let others = self
            .endless_puzzles()
            .into_iter()
            .filter(|other| *other != puzzle)
            .skip(RECENT_PUZZLES - 1);
        let untouched = others.filter(|other| !self.is_begun(&other.key(), &other.level));
        for key in untouched.map(EndlessPuzzle::key).collect::<Vec<_>>() {
            self.boards.edit(&key.0).remove(|_| true);
        }
        let attempt = self.resume(&puzzle.key(), &puzzle.level);
        self.keep_attempt(&puzzle.key(), &attempt, Some(Source::Endless(puzzle.clone().into())));
    }
}
