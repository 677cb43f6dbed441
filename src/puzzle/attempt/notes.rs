//! What a player notes down while thinking, and how much effort the attempt has taken.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Entry, Move};
use crate::puzzle::{Board, Pos};

/// Apart from `History`, because release 1 rewrites that without the fields that it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub(super) crosses: BTreeSet<Pos>,
    /// The moves that lead to the bookmarked board.
    bookmark: Option<Vec<Move>>,
    /// By undo, a restart or a bookmark.
    pub(super) has_gone_back: bool,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    /// Every move, those that were taken back included.
    pub tries: u32,
    pub hints: u32,
    pub seconds: u32,
}

impl Attempt {
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Leaves out what does not fit the level.
    pub fn with_notes(mut self, mut notes: Notes) -> Self {
        notes.crosses.retain(|&at| self.can_cross(at));
        notes.bookmark.take_if(|moves| {
            let mut trial = Self::new(self.level.clone());
            !moves.iter().all(|it| trial.try_move(it.change))
        });
        self.notes = notes;
        self
    }

    /// A cross says that no piece belongs on this floor.
    pub fn is_crossed(&self, at: Pos) -> bool {
        self.notes.crosses.contains(&at) && !self.is_placed(at)
    }

    /// Every pin and cross.
    pub fn marks(&self) -> Vec<Pos> {
        self.history.pins.union(&self.notes.crosses).copied().collect()
    }

    pub fn add_seconds(&mut self, seconds: u32) {
        self.notes.effort.seconds = self.notes.effort.seconds.saturating_add(seconds);
    }

    pub fn bookmarked_board(&self) -> Option<Board> {
        Some(
            self.level
                .board
                .with_changes(self.notes.bookmark.as_ref()?.iter().map(|it| &it.change)),
        )
    }

    pub fn set_bookmark(&mut self) {
        self.close_move();
        self.notes.bookmark = Some(self.line());
    }

    pub fn clear_bookmark(&mut self) {
        self.notes.bookmark = None;
    }

    /// Redo, or else undo, leads back to the board that is left.
    pub fn return_to_bookmark(&mut self) {
        let Some(bookmark) = self.notes.bookmark.clone() else { return };
        let line = self.line();
        if line.starts_with(&bookmark) {
            return line[bookmark.len()..]
                .iter()
                .filter(|it| !it.is_joined)
                .for_each(|_| self.undo());
        }
        self.close_move();
        self.notes.has_gone_back = true;
        self.history.undone.clear();
        self.history.done.push(Entry::Restart(self.history.pins.clone()));
        self.history.done.extend(bookmark.into_iter().map(Entry::Move));
        self.replay();
    }
}
