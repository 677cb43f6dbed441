//! Solves a level as a person would: in named steps, each with its reason and its picture.
//!
//! `docs/reasons.md` lists the techniques.

mod agreement;
mod argument;
mod effort;
mod explanation;
mod fact;
mod failure;
mod knowledge;
mod ladder;
mod picture;
mod preface;
mod reasoner;
mod reasoning;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod trimming;
mod ways;

pub use argument::Argument;
pub use explanation::{Ending, Explanation};
pub use fact::Fact;
pub use picture::{Case, Picture};
pub use reasoning::Reasoning;
pub use step::{Step, Technique};
