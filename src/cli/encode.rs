//! `lightbox-cli encode`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Failure, Outcome, input};
use crate::sharing::{
    Shared, export_level_code, export_level_file, export_pack_code, export_pack_file,
    read_pack_folder,
};

/// Print the share code of a level or a pack
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, a pack file, a pack's folder, or - for standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let shared = match input::pack_folder(&self.file) {
            Some(folder) => Shared::Pack(read_pack_folder(folder).map_err(Failure::refused)?),
            None => input::read_level_or_pack(&self.file)?,
        };
        // What `decode` prints of it must be a file that opens.
        let code = match &shared {
            Shared::Level(level) => export_level_file(level).and_then(|_| export_level_code(level)),
            Shared::Pack(pack) => export_pack_file(pack).and_then(|_| export_pack_code(pack)),
        };
        writeln!(out, "{}", code.map_err(|error| input::fault(&self.file, error))?)?;
        Ok(ExitCode::SUCCESS)
    }
}
