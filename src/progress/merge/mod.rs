//! Joining two records without losing what either holds.

#[cfg(test)]
mod tests;

use super::endless::{EndlessPuzzle, SLOTS};
use super::record::SavedAttempt;
use super::stamped::Stamped;
use super::{LevelKey, Record};
use crate::puzzle::Level;

impl Record {
    /// Takes in a record with which this one has no known past in common.
    pub fn merge(&mut self, other: &Self) {
        let solved = self.endless.get().solved.max(other.endless.get().solved);
        self.merge_since(other, &Self::default(), solved);
    }

    /// Merges a record from another device, whose settings were chosen for that device.
    pub fn import(&mut self, other: Self) {
        self.merge(&Self { settings: Stamped::default(), ..other });
    }

    /// Takes in what another open copy has stored. `base` is what the store held before.
    pub fn catch_up(&mut self, stored: &Self, mut base: Self) {
        if stored.reset_at > base.reset_at {
            self.reset();
            base.reset();
        }
        self.reset_at = stored.reset_at;
        let their_wins = stored.endless.get().solved.saturating_sub(base.endless.get().solved);
        self.merge_since(stored, &base, self.endless.get().solved.saturating_add(their_wins));
    }

    fn merge_since(&mut self, other: &Self, base: &Self, endless_solved: u32) {
        let in_base = base.endless_boards();
        let mut endless_boards = [self.endless_boards(), other.endless_boards()].concat();
        endless_boards.retain(|board| !in_base.contains(board));

        for (key, &best) in &other.results {
            self.record_win(&LevelKey(key.clone()), best);
        }
        self.attempts.merge(&other.attempts, &base.attempts, join_attempts);
        self.dailies.merge(&other.dailies);
        self.settings.merge(&other.settings, &base.settings);
        self.extras.merge(&other.extras);
        self.lessons.extend(other.lessons.iter().cloned());

        let mut displaced: Vec<Level> = Vec::new();
        self.drafts.merge(&other.drafts, &base.drafts, |later, earlier| {
            displaced.push_mut(earlier.clone()).set_title(&format!("{} (2)", earlier.title()));
            later.clone()
        });
        for draft in &displaced {
            self.keep_level(draft);
        }

        self.endless.merge(&other.endless, &base.endless);
        self.edit_endless(|endless| endless.solved = endless_solved);
        for slot in SLOTS {
            self.attempts.set(&LevelKey::endless(slot).0, self.endless_attempt(slot).cloned());
        }
        // Those with moves choose their place first.
        endless_boards.sort_by_key(|(_, attempt)| attempt.is_none());
        for (puzzle, attempt) in endless_boards {
            self.keep_endless_board(puzzle, attempt);
        }
    }

    /// The slot's attempt, unless a merge has left one there that belongs to another puzzle.
    fn endless_attempt(&self, slot: usize) -> Option<&SavedAttempt> {
        let puzzle = self.endless.get().puzzles[slot].as_ref()?;
        let attempt = self.attempts.get(&LevelKey::endless(slot).0)?;
        (attempt.fingerprint == puzzle.level.fingerprint()).then_some(attempt)
    }

    fn endless_boards(&self) -> Vec<(EndlessPuzzle, Option<SavedAttempt>)> {
        let board = |slot: usize| {
            Some((self.endless.get().puzzles[slot].clone()?, self.endless_attempt(slot).cloned()))
        };
        SLOTS.into_iter().filter_map(board).collect()
    }

    /// Endless holds two puzzles. A begun one that finds no room there goes to "My levels".
    fn keep_endless_board(&mut self, puzzle: EndlessPuzzle, attempt: Option<SavedAttempt>) {
        let endless = self.endless.get();
        let current_first = [endless.slot(), 1 - endless.slot()].into_iter();
        let is_spare = |&slot: &usize| attempt.is_some() && self.endless_attempt(slot).is_none();
        let slot = endless
            .slot_of(&puzzle.level)
            .or_else(|| current_first.clone().find(|&slot| endless.puzzles[slot].is_none()))
            .or_else(|| current_first.rev().find(is_spare));
        let key = slot.map_or_else(|| LevelKey::custom(&puzzle.level), LevelKey::endless);
        match slot {
            Some(slot) => self.edit_endless(|endless| endless.puzzles[slot] = Some(puzzle)),
            None if attempt.is_some() => _ = self.keep_level(&puzzle.level),
            None => {}
        }
        if let Some(attempt) = attempt {
            let joined = self.attempts.get(&key.0).map(|kept| join_attempts(kept, &attempt));
            self.attempts.set(&key.0, joined.or(Some(attempt)));
        }
    }
}

fn join_attempts(later: &SavedAttempt, earlier: &SavedAttempt) -> SavedAttempt {
    if later.fingerprint != earlier.fingerprint {
        return later.clone();
    }
    SavedAttempt { history: later.history.after(&earlier.history), ..*later }
}
