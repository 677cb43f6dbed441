//! `lightbox-cli decode`.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Failure, Outcome, input};
use crate::sharing::{Shared, export_level_file, export_pack_file};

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
        let file = match Shared::from_code(&text).map_err(Failure::refused)? {
            Shared::Level(level) => export_level_file(&level),
            Shared::Pack(pack) => export_pack_file(&pack),
        };
        write!(out, "{}", file.map_err(Failure::refused)?)?;
        Ok(ExitCode::SUCCESS)
    }
}
