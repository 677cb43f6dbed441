//! Solves a level as a person would: in named steps, each with its reason, and without a solution
//! to look at.
//!
//! `docs/reasons.md` lists the techniques.

mod best_proof;
mod estimate;
mod gates;
mod inference;
mod joint_ways;
mod knowledge;
mod memory;
mod next_step;
mod placed;
mod premises;
mod reasoning;
mod routes;
mod rule;
mod shielding;
mod situation;
mod step;
mod subjects;
mod techniques;
#[cfg(test)]
mod tests;
mod ways;

pub use estimate::{Estimate, estimate};
pub use next_step::Deduction;
pub use reasoning::{Ending, Explanation, Reasoning, Tally};
pub use step::{Narrowing, Premises, Step, Technique};
