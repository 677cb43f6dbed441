//! A level being edited, with undo.

use crate::puzzle::{Board, Carry, Heading, Level, Piece, Pos};

const MOST_UNDO_STEPS: usize = 500;

pub struct EditedLevel {
    level: Level,
    done: Vec<Level>,
    undone: Vec<Level>,
    /// Further edits belong to the last step, as in a drag or in typing.
    is_step_open: bool,
}

impl EditedLevel {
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

    /// Makes one step of undo of a whole other level.
    pub fn replace(&mut self, new: Level) {
        self.close_step();
        self.edit(|level| *level = new);
        self.close_step();
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    pub fn put(&mut self, at: Pos, piece: Piece) {
        if self.level.board.contains(at) {
            self.edit(|level| level.board.set(at, piece));
        }
    }

    /// Adds or cuts a row or a column on one side.
    pub fn move_edge(&mut self, side: Heading, step: i8) {
        self.edit(|Level { board, .. }| {
            let (across, down) = side.offset();
            let mut resized = Board::new(
                board.width().saturating_add_signed(step * across.abs()),
                board.height().saturating_add_signed(step * down.abs()),
            );
            let grown = |new: u8, old: u8, way: i8| if way < 0 { new as i8 - old as i8 } else { 0 };
            let dx = grown(resized.width(), board.width(), across);
            let dy = grown(resized.height(), board.height(), down);
            for (at, piece) in board.cells() {
                let to = Pos::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
                if resized.contains(to) {
                    resized.set(to, piece);
                }
            }
            *board = resized;
        });
    }

    /// Moves every piece one cell. What leaves at one edge comes back at the other, so none is
    /// lost.
    pub fn slide(&mut self, way: Heading) {
        self.edit(|Level { board, .. }| {
            let ((dx, dy), before) = (way.offset(), board.clone());
            let wrap = |at: u8, step: i8, side: u8| (at + side).wrapping_add_signed(step) % side;
            for (at, piece) in before.cells() {
                let to = Pos::new(wrap(at.x, dx, before.width()), wrap(at.y, dy, before.height()));
                board.set(to, piece);
            }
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

/// A piece changes places with what it is put on. Off the board, it goes into the stock or the tray
/// if it can, and is erased if not.
pub fn put_down(level: &mut Level, Carry { piece, from, over }: Carry) {
    if let (None, Some(over)) = (from, over.filter(|&at| level.board.contains(at))) {
        level.board.set(over, piece);
    }
    let Some((from, piece)) = from.and_then(|at| Some((at, level.board.get(at)?))) else { return };
    match over.and_then(|at| Some((at, level.board.get(at)?))) {
        Some((over, other)) => {
            level.board.set(from, other);
            level.board.set(over, piece);
        }
        None => {
            level.board.set(from, Piece::Floor);
            level.add_to_supply(piece);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{board, level};

    #[test]
    fn the_top_and_left_edges_move_and_stop_at_the_limits() {
        let mut draft = EditedLevel::new(level("> o", 0));
        for (side, step, expected) in [
            (Heading::Up, -1, "> o"),
            (Heading::Left, 1, ". > o"),
            (Heading::Up, 1, ". . . \n . > o"),
            (Heading::Left, -1, ". . \n > o"),
            (Heading::Up, -1, "> o"),
        ] {
            draft.move_edge(side, step);
            assert_eq!(draft.level().board, board(expected));
        }
        (0..70).for_each(|_| draft.move_edge(Heading::Left, 1));
        assert_eq!(draft.level().board, board(&format!("{} > o", ". ".repeat(62))));
    }

    #[test]
    fn sliding_loses_no_piece() {
        let mut draft = EditedLevel::new(level("> . o \n # . .", 0));
        for (way, expected) in [
            (Heading::Right, "o > . \n . # ."),
            (Heading::Up, ". # . \n o > ."),
            (Heading::Left, "# . . \n > . o"),
            (Heading::Down, "> . o \n # . ."),
        ] {
            draft.slide(way);
            assert_eq!(draft.level().board, board(expected));
        }
    }

    #[test]
    fn a_stroke_is_one_step_and_a_cut_column_comes_back() {
        let mut draft = EditedLevel::new(level("> . . o", 0));
        draft.put(Pos::new(1, 0), Piece::Wall);
        draft.put(Pos::new(2, 0), Piece::Wall);
        draft.close_step();
        draft.move_edge(Heading::Right, -1);
        draft.move_edge(Heading::Down, 1);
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
