//! `lightbox-cli decode`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Failure, Outcome, input};
use crate::sharing::{decode_level, export_level_file};

/// Print the level file that a share code holds
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Any text that holds a share code or a link, in any number of pieces, or - for standard input
    #[arg(required = true, allow_hyphen_values = true)]
    code: Vec<String>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut text = self.code.join(" ");
        if input::is_standard_input(Path::new(&text)) {
            text = input::read_code(Path::new(&text))?;
        }
        let level = decode_level(&text).map_err(Failure::refused)?;
        write!(out, "{}", export_level_file(&level).map_err(Failure::refused)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
