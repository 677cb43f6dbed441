//! `lightbox-cli encode`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, input};
use crate::sharing::encode_level;

/// Print a level's share code
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        writeln!(out, "{}", encode_level(&input::read_level(&self.file)?))?;
        Ok(ExitCode::SUCCESS)
    }
}
