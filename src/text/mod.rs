//! Turns the core's enums into sentences, through the Fluent files of `assets/locales`. No Bevy.

pub mod advice;
mod catalogue;
mod clues;
pub mod date;
mod errors;
pub mod hint;
pub mod language;
pub mod level;
mod phrase;
mod pseudo;
pub mod reason;
mod shorten;
mod syntax;
#[cfg(test)]
mod tests;
mod words;

pub use catalogue::{Catalogue, english};
pub(crate) use phrase::say;
pub use phrase::{Argument, Phrase};
pub use shorten::shorten;
