//! What a player notes down while thinking, and how much effort the attempt has taken.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Deed, Move, Story};
use crate::puzzle::{Board, Technique};

/// Undo leaves the notes alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// These moves lead to the bookmarked board.
    bookmark: Option<Vec<Move>>,
    /// The player has gone back by undo, a restart or a bookmark.
    pub(super) has_gone_back: bool,
    pub effort: Effort,
    /// Hints have shown steps of these techniques.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub hinted: BTreeSet<Technique>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    /// Every move counts, even one that was taken back.
    pub tries: u32,
    pub hints: u32,
    pub seconds: u32,
    #[serde(skip_serializing_if = "Story::is_empty")]
    pub story: Story,
}

impl Attempt {
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Leaves out what does not fit the level.
    pub fn with_notes(mut self, mut notes: Notes) -> Self {
        notes.bookmark.take_if(|moves| {
            let mut trial = Self::new(self.level.clone());
            !moves.iter().all(|it| trial.try_move(it.change))
        });
        self.notes = notes;
        self
    }

    /// Joins two attempts at one level that were made apart. Undo reaches the board, the marks and
    /// the bookmark of the earlier one.
    pub fn after(mut self, mut earlier: Self) -> Self {
        if self.history.done.is_empty() && self.history.undone.is_empty() {
            std::mem::swap(&mut self, &mut earlier);
        }
        self.history.put_behind(&earlier.history.done);
        self.history.hinted |= earlier.history.hinted;
        let (notes, Notes { bookmark, has_gone_back, effort, hinted }) =
            (&mut self.notes, earlier.notes);
        notes.has_gone_back |= has_gone_back;
        notes.hinted.extend(hinted);
        notes.effort = Effort {
            story: notes.effort.max(effort).story,
            tries: notes.effort.tries.max(effort.tries),
            hints: notes.effort.hints.max(effort.hints),
            seconds: notes.effort.seconds.max(effort.seconds),
        };
        if let Some(moves) = bookmark
            && *notes.bookmark.get_or_insert_with(|| moves.clone()) != moves
        {
            self.history.put_behind(&moves.into_iter().map(Deed::Move).collect::<Vec<_>>());
        }
        self
    }

    pub fn story_mut(&mut self) -> &mut Story {
        &mut self.notes.effort.story
    }

    pub fn note_hinted(&mut self, technique: Technique) {
        self.notes.hinted.insert(technique);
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

    /// Marks stay, except on the cells that change. Redo, or else undo, leads back.
    pub fn return_to_bookmark(&mut self) {
        let Some(bookmark) = self.notes.bookmark.clone() else { return };
        let mut undone = self.clone();
        while undone.line().len() > bookmark.len() {
            undone.undo();
        }
        if undone.line() == bookmark && (&undone.marks, &undone.chalk) == (&self.marks, &self.chalk)
        {
            return *self = undone;
        }
        let (board, mut marks, chalk) =
            (self.board.clone(), self.marks.clone(), self.chalk.clone());
        self.start_over();
        bookmark.into_iter().for_each(|it| self.record(Deed::Move(it)));
        marks.retain(|&at| self.board[at] == board[at]);
        self.toggle_marks(marks);
        self.toggle_chalk(chalk, true);
    }
}
