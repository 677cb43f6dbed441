//! Makes a puzzle from a seed, by improving a candidate until it has no flaw.

mod candidate;
mod dice;
mod foresight;
mod names;
mod pace;
mod plan;
mod review;
mod route_map;
mod symmetry;
#[cfg(test)]
mod tests;
mod trails;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use serde::{Deserialize, Serialize};

use super::{Level, Work};
use candidate::Candidate;
use dice::Dice;
pub use names::NAME_WORDS;
use pace::Pace;
use plan::Plan;
use review::{Review, Reviewer};
use symmetry::Symmetry;

/// Goes up whenever any recipe gives another puzzle than before.
pub const GENERATOR_VERSION: u32 = 1;

/// The effort that a candidate may take without getting better, before another is begun.
const PATIENCE: u64 = 10_000;

/// The effort of altering a candidate and tracing it.
const ALTERING: u64 = 6;

/// A strict pattern fails more often than a loose one, and would be rare if it had only one try.
const PLANS_PER_SYMMETRY: u32 = 4;

/// What the player does to solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Turn,
    Place,
    Mixed,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Turn, Self::Place, Self::Mixed];
}

/// Everything that decides a generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub kind: Kind,
    /// From 1 to 5; any other is taken as the nearest of those.
    pub difficulty: u8,
    pub seed: u64,
}

/// The making of one puzzle: unsolved at the start, unique at its par, with no idle piece.
pub struct Generator(Pin<Box<dyn Future<Output = Level> + Send + Sync>>);

impl Generator {
    pub fn new(recipe: Recipe) -> Self {
        Self(Box::pin(generate(recipe)))
    }
}

impl Work for Generator {
    type Output = Level;

    fn advance(&mut self) -> Option<Level> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(level) => Some(level),
            Poll::Pending => None,
        }
    }
}

async fn generate(Recipe { kind, difficulty, seed }: Recipe) -> Level {
    let difficulty = difficulty.clamp(1, 5);
    let mut dice = Dice::new(seed, kind as u64 * 5 + u64::from(difficulty));
    let name = names::draw(&mut dice);
    let mut pace = Pace::default();
    loop {
        let symmetry = Symmetry::draw(difficulty, &mut dice);
        for _ in 0..PLANS_PER_SYMMETRY {
            let plan = Plan::draw(kind, difficulty, symmetry, &mut dice);
            if let Some(level) = improve(&plan, &mut dice, &mut pace).await {
                return Level { name, ..level };
            }
        }
    }
}

/// Keeps each alteration that does little or no harm, until the candidate is flawless or stops
/// getting better.
async fn improve(plan: &Plan, dice: &mut Dice, pace: &mut Pace) -> Option<Level> {
    let mut candidate = Candidate::scatter(plan, dice)?;
    let mut review = Review::WORST;
    let (mut least_flaw, mut last_gain) = (review.flaw, pace.effort());
    while pace.effort() - last_gain < PATIENCE {
        let (altered, light) = candidate.altered(&review.rivals, dice);
        pace.spend(ALTERING).await;
        if altered.end == candidate.end && review.flaw.is_in_solution() {
            continue;
        }
        let bar = review.flaw.eased(dice);
        let reviewer =
            Reviewer { plan, candidate: &altered, light: &light, bar, rivals: &review.rivals };
        match reviewer.review(pace).await {
            Ok(level) => return Some(level),
            Err(new) if new.flaw <= bar => (candidate, review) = (altered, new),
            Err(_) => {}
        }
        if review.flaw < least_flaw {
            (least_flaw, last_gain) = (review.flaw, pace.effort());
        }
    }
    None
}
