//! What is wrong with a candidate, as a number for the search to bring down.

use std::cmp::Ordering;

use super::dice::Dice;
use crate::puzzle::{Change, Pos};

/// The checks go from the last to the first: failing a later one is being nearer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    /// The whole argument is plain, short and of the grade wanted, and turns on the idea.
    Grade,
    /// Reasoning of that grade arrives at the whole solution, and none easier does.
    Reasoning,
    /// No piece is idle.
    Idle,
    /// No other solution is as short.
    Rivals,
    /// Easier techniques leave much of the solution open.
    Ease,
    /// Lighting each target the cheapest way fails.
    Greed,
    /// The start is dark, and par is in range.
    Start,
    /// Wrong turns fail, but not at once, and each key piece has a use.
    Trails,
    /// The solution's light meets nearly every piece and one of them twice, and they fill the board.
    Outline,
    /// Light can get to each piece.
    Reach,
}

/// A flaw is the first check that a candidate fails, and by how much. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaw(pub Check, pub u32);

impl Flaw {
    /// Says whether no change to the start alone can mend it.
    pub fn is_in_solution(self) -> bool {
        self.0 > Check::Start
    }

    /// Gives the most by which a candidate may fail `check` and be no worse than this.
    pub fn allowance(self, check: Check) -> u32 {
        match self.0.cmp(&check) {
            Ordering::Less => 0,
            Ordering::Equal => self.1,
            Ordering::Greater => u32::MAX,
        }
    }

    /// Gives the effort to spend without a gain before giving up. A candidate that has come far is
    /// worth more.
    pub fn effort_without_gain(self) -> u64 {
        match self.0 {
            Check::Reach | Check::Outline => 3_000,
            Check::Trails => 10_000,
            _ => 30_000,
        }
    }

    /// Allows a little more now and then, so that the search can leave a local minimum. A flaw in
    /// the trails is on the scale of `fork`.
    pub fn eased(self, fork: u8, dice: &mut Dice) -> Self {
        let (odds, most) = if self.0 == Check::Trails { (3, fork / 2) } else { (4, 1) };
        let slack = if dice.one_in(odds) { dice.roll(0..=most) } else { 0 };
        Self(self.0, self.1.saturating_add(slack.into()))
    }
}

/// A review is a flaw, with what helps to mend it.
pub struct Review {
    pub flaw: Flaw,
    /// These other solutions are known.
    pub rivals: Vec<Vec<Change>>,
    /// Holds the pieces that need light and get none.
    pub unlit: Vec<Pos>,
}

impl Review {
    pub const WORST: Self =
        Self { flaw: Flaw(Check::Reach, u32::MAX), rivals: Vec::new(), unlit: Vec::new() };
}

pub fn require(check: Check, shortfall: u32) -> Result<(), Review> {
    match shortfall {
        0 => Ok(()),
        _ => Err(Review { flaw: Flaw(check, shortfall), ..Review::WORST }),
    }
}

/// Each piece in `unlit` adds one to the shortfall.
pub fn require_lit(check: Check, shortfall: u32, unlit: Vec<Pos>) -> Result<(), Review> {
    require(check, shortfall + unlit.len() as u32).map_err(|review| Review { unlit, ..review })
}
