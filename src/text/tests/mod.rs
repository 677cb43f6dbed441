//! The catalogue, and the Fluent files against the code and the levels.

mod files;
mod formatting;
mod scan;
mod sentences;
mod slides;
mod translations;
