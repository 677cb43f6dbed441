//! What a win is worth.

use super::{Attempt, Deed};
use crate::puzzle::Trace;

impl Attempt {
    /// Counts the changes that light touches. Stars judge these, and never the search for them.
    pub fn lit_changes(&self) -> u32 {
        let light = Trace::of(&self.board);
        let changes = self.level.board.changes_to(&self.board);
        changes.filter(|change| light.touches(&self.board, change.at)).count() as u32
    }

    /// Gives the stars for winning with this board, on a level of this par.
    pub fn stars(&self, par: u32) -> u8 {
        let changes = self.lit_changes();
        if changes <= par && !self.is_capped() {
            3
        } else if changes <= par.saturating_mul(2) {
            2
        } else {
            1
        }
    }

    /// Says whether a win now would be in par moves, with no undo, restart or hint.
    pub fn is_flawless(&self, par: u32) -> bool {
        // Joining two attempts puts a restart between them.
        let has_restarted = self.history.done.contains(&Deed::Restart);
        let had_help = self.is_capped() || self.notes.effort.hints > 0;
        self.moves() <= par && !(had_help || has_restarted || self.notes.has_gone_back)
    }

    /// Says whether a hint has made a move, which allows two stars at most.
    pub fn is_capped(&self) -> bool {
        self.history.hinted
    }

    /// Counts a hint's first press.
    pub fn count_hint(&mut self) {
        self.close_move();
        self.notes.effort.hints = self.notes.effort.hints.saturating_add(1);
    }
}
