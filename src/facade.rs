//! The little of the puzzle core that other programs, and the benchmarks, may use.

use std::error::Error;
use std::rc::Rc;

use crate::puzzle::{Attempt, HintSearch, Level, Reasoning, Solver, Trace, Work};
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

    /// For the benchmark, and no part of the public API. Does what the game does when a level
    /// opens, and gives the search for a hint after each possible first tap and along the way to
    /// the win.
    #[doc(hidden)]
    pub fn hint_searches(&self) -> impl Iterator<Item = impl Fn() + use<>> + use<> {
        let findings = Solver::new(&self.0).keeping(64).finish();
        let explanation = Reasoning::new(&self.0, &findings).finish();
        let studied = Rc::new((findings, explanation));
        let hint =
            move |attempt: &Attempt| HintSearch::new(attempt, &studied.0, &studied.1).finish();
        let start = Attempt::new(self.0.clone());
        let tapped = |(at, _)| {
            let mut attempt = start.clone();
            attempt.tap(at).ok().map(|()| attempt)
        };
        let first_taps: Vec<Attempt> = self.0.board.cells().filter_map(tapped).collect();
        let next = hint.clone();
        let way = std::iter::successors(Some(start), move |attempt| {
            let (hint, mut attempt) = (next(attempt)?, attempt.clone());
            hint.follow(&mut attempt);
            Some(attempt)
        });
        way.chain(first_taps).map(move |attempt| {
            let hint = hint.clone();
            move || _ = std::hint::black_box(hint(&attempt))
        })
    }
}
