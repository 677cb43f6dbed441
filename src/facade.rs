//! The little of the puzzle core that other programs, and the benchmarks, may use.

use std::error::Error;

use crate::puzzle::{Deduction, Level, Solver, Trace, Work};
use crate::text::english;

/// A level at its start.
///
/// ```
/// let file = r#"(name: "Bend", mirrors: 1, board: r"
///     .  o
///     >  .
/// ")"#;
/// let puzzle = lightbox::Puzzle::parse(file.as_bytes())?;
/// assert!(!puzzle.is_solved());
/// assert_eq!(puzzle.par(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle(Level);

impl Puzzle {
    /// Reads the contents of a level file.
    ///
    /// # Errors
    /// If it is not a level; the error gives the place and the cause in plain words.
    pub fn parse(file: &[u8]) -> Result<Self, Box<dyn Error + Send + Sync>> {
        Ok(Self(Level::from_file(file).map_err(english)?))
    }

    /// Whether every target is lit and no sensor is touched, as the board is written.
    pub fn is_solved(&self) -> bool {
        Trace::of(&self.0.board).is_solved()
    }

    /// The fewest changes that solve it, if the solver finds that any do. There is no time limit.
    pub fn par(&self) -> Option<u32> {
        Solver::new(&self.0).finish().par
    }

    /// The technique of each step of reasoning, as `lightbox-cli explain` names it. A step is found
    /// only when it is asked for. Pass [`Puzzle::par`] to allow the steps that hold only at par.
    pub fn techniques(&self, par: Option<u32>) -> impl Iterator<Item = &'static str> + use<> {
        let mut deduction = Deduction::new(&self.0, par);
        std::iter::from_fn(move || Some(deduction.finish()?.technique.name()))
    }
}
