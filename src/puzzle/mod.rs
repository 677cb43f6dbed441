//! The rules of the game and everything that reasons about them: no Bevy, no I/O, no clock, no
//! English.

pub mod advice;
mod analysis;
mod as_text;
mod attempt;
mod beginning;
mod board;
mod deduction;
mod generator;
mod grid;
mod hint;
mod level;
mod level_file;
mod light;
pub mod pack;
mod piece;
mod ray;
mod ron_file;
pub mod routes;
mod solver;
mod supply;
#[cfg(test)]
pub mod testing;
mod trace;
mod work;

pub use analysis::{Analysis, Report};
pub use attempt::{Attempt, Beat, Carry, ChalkLine, Effort, History, Notes, Refusal, Story};
pub use beginning::beginning;
pub use board::{Board, BoardError, Change, MAX_SIDE};
pub use deduction::{Case, Ending, Explanation, Fact, Picture, Reasoning, Step, Technique};
pub use generator::{GENERATOR_VERSION, Generated, Generator, Kind, NAME_WORDS, Practice, Recipe};
pub use grid::{Heading, Pos};
pub use hint::{Hint, HintSearch, Insight, Slide};
pub use level::Level;
pub use level_file::LevelError;
pub use piece::{Back, NEWEST_VERSION, Opacity, Piece, Role, Tilt};
pub use ray::{Hue, Hues, Ray};
pub use ron_file::{FileError, FileKind, MAX_FILE_BYTES, SyntaxFault, replace_hidden};
pub use solver::{Findings, Solver};
pub use supply::{MAX_STOCK, Supply, Tray};
pub use trace::{Beam, BeamEnd, Trace};
pub use work::Work;
