//! What a step can conclude about beams and budgets, without settling a cell.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Heading, Hue, Piece, Pos};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    /// There are at least this many changes. With a colour, only those that it meets count. The
    /// price is written by this target.
    Price { changes: u32, hue: Option<Hue>, target: Pos },
    /// Some changed piece meets two beams, because the prices add up to this many turns.
    TwoJobs { turns: u32 },
    /// At least one of these cells is changed. With a kind, it takes a piece of that kind.
    Somewhere { cells: Vec<Pos>, kind: Option<Piece> },
    /// Light enters this cell, with this heading if one is given.
    Enter { at: Pos, heading: Option<Heading> },
    /// The light of this laser enters all of these targets, in this colour if one is given.
    Owner { laser: Pos, targets: Vec<Pos>, hue: Option<Hue> },
}
