//! Reading from a file or from standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use crate::puzzle::{Level, MAX_FILE_BYTES};

/// Base64 makes the largest level a third longer, and a mail adds its line breaks.
const MAX_CODE_BYTES: usize = 2 * MAX_FILE_BYTES;

pub fn read_level(path: &Path) -> Result<Level, Failure> {
    let bytes = read_bytes(path, MAX_FILE_BYTES).map_err(|error| fault(path, error))?;
    Level::from_file(&bytes).map_err(|error| fault(path, error))
}

pub fn read_code(path: &Path) -> Result<String, Failure> {
    let bytes = read_bytes(path, MAX_CODE_BYTES).map_err(|error| fault(path, error))?;
    if bytes.len() > MAX_CODE_BYTES {
        return Err(fault(
            path,
            "over 2 MiB is too long for a code: no level is larger than 1 MiB",
        ));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Reads just past the limit, so that an endless input is refused like any other that is too large.
fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn is_standard_input(path: &Path) -> bool {
    path == "-"
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

pub fn fault(path: &Path, cause: impl Display) -> Failure {
    Failure::Input { name: name(path), cause: cause.to_string() }
}
