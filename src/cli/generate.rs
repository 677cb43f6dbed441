//! `lightbox-cli generate`.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValue;

use super::{Failure, Outcome};
use crate::puzzle::{Generator, Kind, Practice, Recipe, Technique, Work};
use crate::text::say;

/// A technique may have no place in the kind or difficulty that was asked for. The search for it
/// ends after this many slices, which take a few seconds.
const PRACTICE_SLICES: usize = 20_000;

/// Print a new puzzle as a level file
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// What the player does to solve it
    #[arg(long, required_unless_present = "technique")]
    kind: Option<Kind>,
    /// The grade that `explain` gives it, from 1, the easiest, to 5
    #[arg(long, required_unless_present = "technique", value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
    /// Any whole number from 0 up; the same options give the same puzzle on every platform, until a
    /// release changes the generator
    #[arg(long, required_unless_present = "technique")]
    seed: Option<u64>,
    /// A technique that its reasoning must use; the other options may then be left out
    #[arg(long, value_name = "NAME")]
    technique: Option<Technique>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let Self { kind, difficulty, seed, technique } = self;
        let seed = seed.unwrap_or_else(|| uuid::Uuid::new_v4().as_u64_pair().0);
        let made = match technique {
            Some(technique) => {
                let mut work =
                    Generator::for_practice(Practice { technique, kind, difficulty, seed });
                (0..PRACTICE_SLICES).find_map(|_| work.advance())
            }
            None => kind.zip(difficulty).map(|(kind, difficulty)| {
                Generator::new(Recipe { kind, difficulty, seed }).finish()
            }),
        };
        let made = made.ok_or_else(|| Failure::refused(say!("cli-no-practice")))?;
        write!(out, "{}", made.level.to_file())?;
        Ok(ExitCode::SUCCESS)
    }
}

impl clap::ValueEnum for Technique {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl clap::ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Turn => PossibleValue::new("turn").help("Turn the mirrors on the board"),
            Self::Place => PossibleValue::new("place").help("Place mirrors from a stock"),
            Self::Mixed => PossibleValue::new("mixed").help("Do both"),
        })
    }
}
