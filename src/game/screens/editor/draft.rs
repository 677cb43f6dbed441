//! A level being edited, with undo.

use crate::puzzle::{Board, Level, Piece, Pos};

const MOST_UNDO_STEPS: usize = 500;

pub struct Draft {
    level: Level,
    done: Vec<Level>,
    undone: Vec<Level>,
    /// Further edits belong to the last step, as in a drag or in typing.
    is_step_open: bool,
}

impl Draft {
    pub fn new(level: Level) -> Self {
        Self { level, done: vec![], undone: vec![], is_step_open: false }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Edits are one step of undo until `close_step`.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level != before && !std::mem::replace(&mut self.is_step_open, true) {
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDO_STEPS));
            self.done.push(before);
            self.undone.clear();
        }
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    pub fn put(&mut self, at: Pos, piece: Piece) {
        if self.level.board.contains(at) {
            self.edit(|level| level.board.set(at, piece));
        }
    }

    /// Adds or cuts columns on the right, and rows at the bottom.
    pub fn resize(&mut self, columns: i8, rows: i8) {
        self.edit(|Level { board, .. }| {
            let mut resized = Board::new(
                board.width().saturating_add_signed(columns),
                board.height().saturating_add_signed(rows),
            );
            for (at, piece) in board.cells() {
                if resized.contains(at) {
                    resized.set(at, piece);
                }
            }
            *board = resized;
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.close_step();
        self.undone.extend(self.done.pop().map(|level| std::mem::replace(&mut self.level, level)));
    }

    pub fn redo(&mut self) {
        self.close_step();
        self.done.extend(self.undone.pop().map(|level| std::mem::replace(&mut self.level, level)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{board, level};

    #[test]
    fn a_stroke_is_one_step_and_a_cut_column_comes_back() {
        let mut draft = Draft::new(level("> . . o", 0));
        draft.put(Pos::new(1, 0), Piece::Wall);
        draft.put(Pos::new(2, 0), Piece::Wall);
        draft.close_step();
        draft.resize(-1, 1);
        assert_eq!(draft.level().board, board("> # # \n . . ."));
        draft.undo();
        assert_eq!(draft.level().board, board("> # # o"));
        draft.undo();
        assert_eq!(draft.level().board, board("> . . o"));
        assert!(!draft.can_undo());
        draft.redo();
        assert_eq!(draft.level().board, board("> # # o"));
    }
}
