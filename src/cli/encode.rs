//! `lightbox-cli encode`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, input};
use crate::sharing::{export_level_code, export_level_file};

/// Print a level's share code
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let level = input::read_level(&self.file)?;
        // `decode` must be able to print it.
        let code = export_level_file(&level).and_then(|_| export_level_code(&level));
        writeln!(out, "{}", code.map_err(|error| input::fault(&self.file, error))?)?;
        Ok(ExitCode::SUCCESS)
    }
}
