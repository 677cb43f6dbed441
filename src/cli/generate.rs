//! `lightbox-cli generate`.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValue;

use super::Outcome;
use crate::puzzle::{Generator, Kind, Recipe, Work};

/// Print a new puzzle as a level file
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// What the player does to solve it
    #[arg(long)]
    kind: Kind,
    /// The grade that `explain` gives it, from 1, the easiest, to 5
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: u8,
    /// Any whole number from 0 up; the same options give the same puzzle on every platform, until a
    /// release changes the generator
    #[arg(long)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let Self { kind, difficulty, seed } = self;
        let level = Generator::new(Recipe { kind, difficulty, seed }).finish();
        write!(out, "{}", level.to_file())?;
        Ok(ExitCode::SUCCESS)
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
