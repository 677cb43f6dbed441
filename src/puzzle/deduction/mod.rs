//! Solves a level as a person would: in named steps, each with its reason, and without a solution
//! to look at.
//!
//! `docs/reasons.md` lists the techniques.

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
mod refutation;
mod routes;
mod rule;
mod rule_search;
mod shielding;
mod situation;
mod step;
mod subjects;
mod techniques;
#[cfg(test)]
mod tests;
mod ways;

pub use estimate::{Estimate, Estimator};
#[cfg(test)]
pub use next_step::Deduction;
pub use reasoning::{Ending, Explanation, Reasoning, Tally};
pub use refutation::Refutation;
pub use step::{Narrowing, Premises, Step, Technique};
