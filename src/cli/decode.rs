//! `lightbox-cli decode`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Failure, Outcome, input};
use crate::puzzle::MAX_FILE_BYTES;
use crate::sharing::Import;
use crate::text::{english, say};

/// Print the level file or pack file that a share code holds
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
        let file = match Import::from_code(&text).map_err(Failure::refused)? {
            Import::Level(level) => level.to_file(),
            Import::Pack(pack) => pack.to_file(),
            Import::Daily(_) => return Err(Failure::refused(say!("cli-code-is-daily"))),
            Import::Progress(_) => return Err(Failure::refused(say!("cli-code-is-progress"))),
        };
        // The game opens such a code, so it is printed all the same.
        if file.len() > MAX_FILE_BYTES {
            _ = writeln!(anstream::stderr(), "{}", english(say!("cli-decoded-too-large")));
        }
        write!(out, "{file}")?;
        Ok(ExitCode::SUCCESS)
    }
}
