//! The rules of the game and everything that reasons about them: no Bevy, no I/O, no clock.

mod analysis;
mod attempt;
mod board;
mod generator;
mod grid;
mod hint;
mod level;
mod level_file;
mod light;
#[cfg(test)]
mod pack_rules;
mod piece;
mod solver;
#[cfg(test)]
pub mod testing;
mod trace;
mod work;

pub use analysis::{Analysis, Report};
pub use attempt::{Attempt, History, Refusal};
pub use board::{Board, BoardError, Change, MAX_SIDE};
pub use generator::{GENERATOR_VERSION, Generator, Kind, Recipe};
pub use grid::{Heading, Pos};
pub use hint::Hint;
pub use level::{Level, MAX_STOCK};
pub use level_file::{LevelError, MAX_FILE_BYTES, replace_hidden};
pub use light::{Hue, Hues, Ray};
pub use piece::{Piece, Tilt};
pub use solver::{Findings, Solver};
pub use trace::{Beam, BeamEnd, Trace};
pub use work::Work;
