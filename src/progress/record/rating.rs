//! How well the player does at Endless, and so which puzzle suits them.
//!
//! Only the rounds are saved, and the rating is worked out from them, so that saves merge.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use super::Record;
use super::boards::EndlessPuzzle;
use super::daily::Moment;
use super::endless::RECENT_PUZZLES;
use crate::progress::merge::{Merge, Millis};
use crate::progress::table::Value;
use crate::puzzle::Technique;

/// Puzzles are picked so that the player wins this share of them unaided.
const WINS_WANTED: f64 = 0.75;
/// A newcomer starts at about difficulty 2. With the usual deviation and volatility, a strong player
/// would be bored for 30 puzzles.
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1500.0, deviation: 600.0, volatility: 0.25 };
/// Older rounds are left out, so that the rating follows a player who learns.
const RATED_ROUNDS: usize = 60;

/// A puzzle's rating is an assumption: each grade is about four times as hard to win as the last.
fn opponent(difficulty: u8) -> Glicko2Rating {
    Glicko2Rating { rating: 750.0 + 250.0 * f64::from(difficulty), deviation: 50.0, ..NEWCOMER }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::progress) enum Outcome {
    Unaided,
    Hinted,
    GaveUp,
}

/// A round is the player's go at one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::progress) struct Round {
    at: Millis,
    difficulty: u8,
    outcome: Outcome,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    hinted: BTreeSet<Technique>,
}

/// The first win counts. It also replaces giving up, which may have been a slip.
impl Merge for Round {
    fn merge(&mut self, other: Self) {
        if (other.outcome == Outcome::GaveUp, &other) < (self.outcome == Outcome::GaveUp, self) {
            *self = other;
        }
    }
}

impl Value for Round {
    fn is_sound(&self, _: &str) -> bool {
        (1..=5).contains(&self.difficulty)
    }
}

impl Record {
    pub(in crate::progress) fn record_round(
        &mut self,
        puzzle: &EndlessPuzzle,
        outcome: Outcome,
        hinted: BTreeSet<Technique>,
        now: Moment,
    ) {
        let (at, difficulty) = (now.timestamp_millis(), puzzle.difficulty);
        let key = format!("{:08x}", puzzle.level.fingerprint());
        self.rounds.add(&key, Round { at, difficulty, outcome, hinted });
    }

    /// The latest comes first.
    fn last_rounds(&self, count: usize) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds.iter().map(|(_, round)| round).k_largest(count)
    }

    /// It foretells unaided wins, so both a hint and giving up count as a loss.
    pub fn rating(&self) -> f64 {
        let after = |player, round: &Round| {
            let won =
                if round.outcome == Outcome::Unaided { Outcomes::WIN } else { Outcomes::LOSS };
            glicko2(&player, &opponent(round.difficulty), &won, &Glicko2Config::new()).0
        };
        self.last_rounds(RATED_ROUNDS).rev().fold(NEWCOMER, after).rating
    }

    /// A player between two difficulties gets some of each, as `roll`, from 0 to 1, decides.
    pub fn fitting_difficulty(&self, roll: f64) -> u8 {
        let player = Glicko2Rating { rating: self.rating(), ..opponent(0) };
        let chance = |difficulty| expected_score(&player, &opponent(difficulty)).0;
        let fits = |&it: &u8| chance(it + 1) + roll * (chance(it) - chance(it + 1)) < WINS_WANTED;
        (1..5).find(fits).unwrap_or(5)
    }

    /// Counts the recent puzzles in which each technique took a hint. The most come first.
    pub fn hinted_techniques(&self) -> Vec<(Technique, usize)> {
        let all = self.last_rounds(RECENT_PUZZLES).flat_map(|round| &round.hinted);
        let counted = all.sorted().dedup_with_count().map(|(count, &it)| (it, count));
        counted.sorted_by_key(|&(_, count)| Reverse(count)).collect()
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;
    use crate::puzzle::testing::{level, seeded};
    use crate::puzzle::{Kind, Level};

    /// Each simulated player wins with the chance that Elo's formula gives for their strength.
    #[test]
    fn players_of_three_strengths_win_three_in_four_after_15_puzzles() {
        const PLAYERS: usize = 200;
        let start: Moment = "2027-01-01T00:00:00Z".parse().unwrap();
        for strength in [1300.0, 1650.0, 2000.0] {
            let (mut chances, mut errors) = (0.0, Vec::new());
            for mut rng in seeded(PLAYERS as _) {
                let mut record = Record::default();
                for round in 0..=15 {
                    let difficulty = record.fitting_difficulty(rng.rand_float().into());
                    let odds = 10_f64.powf((strength - opponent(difficulty).rating) / 400.0);
                    let chance = odds / (1.0 + odds);
                    if round == 15 {
                        chances += chance / PLAYERS as f64;
                        errors.push((record.rating() - strength).abs() as u32);
                    }
                    let outcome = match f64::from(rng.rand_float()) < chance {
                        true => Outcome::Unaided,
                        false if round % 2 == 0 => Outcome::Hinted,
                        false => Outcome::GaveUp,
                    };
                    let level = Level { stock: round, ..level("> o", 0) };
                    let puzzle =
                        EndlessPuzzle { kind: Kind::Place, difficulty, practice: None, level };
                    let now = start + TimeDelta::minutes(round.into());
                    record.record_round(&puzzle, outcome, BTreeSet::new(), now);
                }
            }
            errors.sort_unstable();
            let error = errors[PLAYERS / 2];
            println!("strength {strength}: wins {chances:.2}, median error {error}");
            assert!(
                (0.69..0.81).contains(&chances) && error < 100,
                "{strength}: {chances} {error}"
            );
        }
    }
}
