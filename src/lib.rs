//! Light Box, a laser-and-mirrors puzzle game with an exact solver.
//!
//! The modules are private: only what this file exports is a promise to other programs.

// The game and the command-line tool each use parts of the core that the other has no need of.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod daily;
mod facade;
#[cfg(feature = "game")]
mod game;
mod progress;
mod puzzle;
mod questions;
mod session;
mod sharing;
mod synth;
mod text;
#[cfg(all(feature = "worker", target_family = "wasm"))]
mod worker;

#[cfg(not(target_family = "wasm"))]
pub use cli::run_cli;
pub use facade::Puzzle;
#[cfg(feature = "game")]
pub use game::run_game;
