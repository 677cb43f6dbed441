//! `lightbox-cli decode`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Outcome, input};
use crate::sharing::decode_level;

/// Print the level file that a share code holds
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A share code or a whole link, in any number of pieces, or - for standard input
    #[arg(required = true, allow_hyphen_values = true)]
    code: Vec<String>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut text = self.code.concat();
        if input::is_standard_input(Path::new(&text)) {
            text = input::read_text(Path::new(&text))?;
        }
        write!(out, "{}", decode_level(&text)?.to_file())?;
        Ok(ExitCode::SUCCESS)
    }
}
