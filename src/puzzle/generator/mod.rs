//! Makes a puzzle from a seed, by planting an idea and improving the board round it until it has
//! no flaw.

mod beam_map;
mod candidate;
mod dice;
mod faults;
mod flaw;
mod greedy;
mod idea;
mod names;
mod pace;
mod plan;
mod practice;
mod review;
mod star;
mod symmetry;
#[cfg(test)]
mod tests;
mod trails;
mod variations;

use serde::{Deserialize, Serialize};

use super::Level;
use super::work::Sliced;
use candidate::Candidate;
use dice::Dice;
use flaw::Review;
use idea::Idea;
pub use names::NAME_WORDS;
use pace::Pace;
use plan::Plan;
pub use practice::Practice;
use review::Reviewer;
use symmetry::Symmetry;
use variations::Variation;

/// Goes up whenever any recipe gives another puzzle than before.
pub const GENERATOR_VERSION: u32 = 3;

/// This is the effort of altering a candidate and tracing it.
const ALTERING: u64 = 6;

/// An idea that is hard to plant would be rare if it had only one try.
const PLANS_PER_IDEA: u32 = 3;

/// After this much effort plans have no symmetry, without which a puzzle is much quicker to find.
const PATTERNED_EFFORT: u64 = 30_000;

/// Says what the player does to solve a puzzle.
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

/// A recipe is everything that decides a generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub kind: Kind,
    /// The difficulty is from 1 to 5; any other is taken as the nearest of those.
    pub difficulty: u8,
    pub seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Generated {
    pub level: Level,
    pub kind: Kind,
    pub difficulty: u8,
    /// It is the name of the idea that the puzzle started from. Only the command line reads it.
    #[serde(skip)]
    pub idea: &'static str,
}

/// Makes one puzzle: unsolved at the start, unique at its par, with no idle piece, and solved by
/// reasoning of the grade that is its difficulty.
pub type Generator = Sliced<'static, Generated>;

impl Generator {
    pub fn new(recipe: Recipe) -> Self {
        Self::of(generate(recipe))
    }

    /// The reasoning of this puzzle uses the technique. To practise a choice, it is not unique.
    /// With a kind or a difficulty in which the technique has no place, the work never ends.
    pub fn for_practice(practice: Practice) -> Self {
        Self::of(practice.generate())
    }
}

async fn generate(Recipe { kind, difficulty, seed }: Recipe) -> Generated {
    let difficulty = difficulty.clamp(1, 5);
    let stream = kind as u64 * 5 + u64::from(difficulty);
    let mut dice = Dice::new(seed, stream);
    let (name, mut pace) = (names::draw(&mut dice), Pace::default());
    loop {
        let idea = Idea::draw(kind, difficulty, &mut dice);
        for _ in 0..PLANS_PER_IDEA {
            let symmetry = Symmetry::draw(difficulty, &mut dice);
            let symmetry = if pace.effort() < PATTERNED_EFFORT { symmetry } else { Symmetry::None };
            let plan = Plan::draw(kind, difficulty, idea, symmetry, &mut dice);
            if let Some((candidate, level)) = improve(&plan, &mut dice, &mut pace).await {
                let varied = match Variation::draw(kind, &mut dice) {
                    Some(variation) => candidate.varied(variation, &mut dice, &mut pace).await,
                    None => None,
                };
                let level = Level { name, ..varied.unwrap_or(level) };
                return Generated { level, kind, difficulty, idea: idea.name };
            }
        }
    }
}

/// Keeps each alteration that does little or no harm, until the candidate is flawless or stops
/// getting better.
async fn improve<'a>(
    plan: &'a Plan,
    dice: &mut Dice,
    pace: &mut Pace,
) -> Option<(Candidate<'a>, Level)> {
    let mut candidate = Candidate::scatter(plan, dice)?;
    let mut review = Review::WORST;
    let (mut least_flaw, mut last_gain) = (review.flaw, pace.effort());
    while pace.effort() - last_gain < least_flaw.effort_without_gain() {
        pace.spend(ALTERING).await;
        let Some((altered, light)) = candidate.altered(&review, dice) else { continue };
        let bar = review.flaw.eased(plan.ranges.fork, dice);
        let reviewer = Reviewer { candidate: &altered, light: &light, bar, rivals: &review.rivals };
        match reviewer.review(pace).await {
            Ok(level) => return Some((altered, level)),
            Err(new) if new.flaw <= bar => (candidate, review) = (altered, new),
            Err(_) => {}
        }
        if review.flaw < least_flaw {
            (least_flaw, last_gain) = (review.flaw, pace.effort());
        }
    }
    None
}
