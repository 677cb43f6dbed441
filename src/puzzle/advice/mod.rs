//! Help for a level's maker: why it cannot be solved, and single edits that make it better.

mod conflict;
mod edit;
mod scramble;
mod suggest;
#[cfg(test)]
mod tests;

pub use conflict::{Conflict, find_conflict};
pub use edit::Edit;
pub use suggest::{Aim, Suggestion, suggest};

use super::work::{Sliced, within};
use super::{Findings, Level, Solver};

/// Solutions are counted up to this many.
pub const MOST_COUNTED: usize = 200;

/// Lists the solutions at par, unless that takes more slices than this.
pub fn count_solutions(level: &Level, slices: u64) -> Sliced<'static, Option<Findings>> {
    Sliced::of(within(slices, Solver::new(level).keeping(MOST_COUNTED)))
}
