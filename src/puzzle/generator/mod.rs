//! Makes a puzzle from a seed, by improving a candidate until it has no flaw.

mod beam_map;
mod candidate;
mod dice;
mod faults;
mod flaw;
mod greedy;
mod key_pieces;
mod names;
mod pace;
mod plan;
mod review;
mod symmetry;
#[cfg(test)]
mod tests;
mod trails;
mod twist;
mod variations;

use serde::{Deserialize, Serialize};

use super::Level;
use super::work::Sliced;
use candidate::Candidate;
use dice::Dice;
use flaw::Review;
pub use names::NAME_WORDS;
use pace::Pace;
use plan::Plan;
use review::Reviewer;
use symmetry::Symmetry;
use twist::Twist;

/// Goes up whenever any recipe gives another puzzle than before.
pub const GENERATOR_VERSION: u32 = 3;

/// This is the effort of altering a candidate and tracing it.
const ALTERING: u64 = 6;

/// A strict pattern fails more often than a loose one, and would be rare if it had only one try.
const PLANS_PER_SYMMETRY: u32 = 4;

/// After this much effort, a puzzle without its variation will do.
const VARIATION_EFFORT: u64 = 80_000;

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

/// Makes one puzzle: unsolved at the start, unique at its par, with no idle piece, and solved by
/// reasoning of the grade that is its difficulty.
pub type Generator = Sliced<'static, Level>;

impl Generator {
    pub fn new(recipe: Recipe) -> Self {
        Self::of(generate(recipe))
    }
}

async fn generate(Recipe { kind, difficulty, seed }: Recipe) -> Level {
    let difficulty = difficulty.clamp(1, 5);
    let stream = kind as u64 * 5 + u64::from(difficulty);
    let mut dice = Dice::new(seed, stream);
    let twist = Twist::draw(kind, difficulty, &mut Dice::new(!seed, stream));
    let name = names::draw(&mut dice);
    let mut pace = Pace::default();
    // Without a symmetry a puzzle is several times as quick to find, which the slowest kinds need.
    let patterned_effort = match (kind, difficulty) {
        (_, 5) => 40_000,
        (Kind::Turn, _) => 70_000,
        _ => 250_000,
    };
    let mut plain = None;
    loop {
        let symmetry = Symmetry::draw(difficulty, &mut dice);
        for _ in 0..PLANS_PER_SYMMETRY {
            let symmetry = if pace.effort() < patterned_effort { symmetry } else { Symmetry::None };
            let has_tray = twist.tray_effort.contains(&pace.effort());
            let plan = Plan::draw(kind, difficulty, symmetry, has_tray, &mut dice);
            if let Some((candidate, level)) = improve(&plan, &mut dice, &mut pace).await {
                let may_vary = !has_tray && pace.effort() >= twist.least_effort;
                let Some(variation) = twist.variation.filter(|_| may_vary) else {
                    return Level { name, ..level };
                };
                if let Some(level) = candidate.varied(variation, &mut dice, &mut pace).await {
                    return Level { name, ..level };
                }
                plain = Some(level);
            }
            if let Some(level) = plain.take_if(|_| pace.effort() >= VARIATION_EFFORT) {
                return Level { name, ..level };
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
