//! Chalk: the beams that a player plans, drawn from cell to cell.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attempt, Deed};
use crate::puzzle::{Hue, Pos};

/// A line joins two cells that touch, the lesser first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ChalkLine(pub Pos, pub Pos, pub Hue);

/// A stroke is one drag. It rubs out if it begins along a line of its own colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    last: Pos,
    is_rubbing: Option<bool>,
}

impl Attempt {
    pub fn chalk(&self) -> &BTreeSet<ChalkLine> {
        &self.chalk
    }

    /// Goes on with the stroke, or begins one. Undo takes back a whole stroke.
    pub fn chalk_to(&mut self, to: Pos, hue: Hue) {
        if !self.board.contains(to) {
            return;
        }
        self.open_move = None;
        let mut stroke = self.stroke.unwrap_or(Stroke { last: to, is_rubbing: None });
        while stroke.last != to {
            let from = stroke.last;
            let towards = |a: u8, b: u8| a.saturating_add_signed(b.cmp(&a) as i8);
            stroke.last = match from.x == to.x {
                true => Pos::new(from.x, towards(from.y, to.y)),
                false => Pos::new(towards(from.x, to.x), from.y),
            };
            let line = ChalkLine(from.min(stroke.last), from.max(stroke.last), hue);
            let (is_joined, is_there) = (stroke.is_rubbing.is_some(), self.chalk.contains(&line));
            if *stroke.is_rubbing.get_or_insert(is_there) == is_there {
                self.toggle_chalk([line].into(), is_joined);
            }
        }
        self.stroke = Some(stroke);
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Takes away every pin, cross and line, as one step of undo.
    pub fn clear_notes(&mut self) {
        self.close_move();
        let has_marks = !self.marks.is_empty();
        self.toggle_marks(self.marks.clone());
        self.toggle_chalk(self.chalk.clone(), has_marks);
    }

    pub(super) fn toggle_chalk(&mut self, lines: BTreeSet<ChalkLine>, is_joined: bool) {
        if !lines.is_empty() {
            self.history.undone.clear();
            self.record(Deed::Chalk { lines, is_joined });
        }
    }
}
