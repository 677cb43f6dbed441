//! Reading from a file or from standard input.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::Failure;
use crate::progress::MAX_SAVE_BYTES;
use crate::puzzle::pack::{MANIFEST_FILE, Manifest};
use crate::puzzle::{Level, LevelError, MAX_FILE_BYTES};
use crate::sharing::{ImportError, Shared};
use crate::text::{Phrase, english, say};

pub fn read_level(path: &Path) -> Result<Level, Failure> {
    if pack_folder(path).is_some() {
        return Err(fault(path, LevelError::IsPack));
    }
    Level::from_file(&read_file(path)?).map_err(|error| fault(path, error))
}

pub fn read_level_or_pack(path: &Path) -> Result<Shared, Failure> {
    Shared::from_file(&read_file(path)?).map_err(|error| fault(path, error))
}

pub fn read_manifest(path: &Path) -> Result<Manifest, Failure> {
    Manifest::from_file(&read_file(path)?).map_err(|error| fault(path, error))
}

/// Gives the folder, if `path` is a pack's folder or its manifest.
pub fn pack_folder(path: &Path) -> Option<&Path> {
    if is_manifest(path) {
        return path.parent();
    }
    (!is_standard_input(path) && path.join(MANIFEST_FILE).exists()).then_some(path)
}

/// A pack file may have been saved under a manifest's name.
pub fn is_manifest(path: &Path) -> bool {
    let is_pack = |bytes: Vec<u8>| Level::from_file(&bytes) == Err(LevelError::IsPack);
    path.ends_with(MANIFEST_FILE) && !(path.is_file() && read_file(path).is_ok_and(is_pack))
}

fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    read_bytes(path, MAX_FILE_BYTES).map_err(|error| system_fault(path, error))
}

pub fn read_code(path: &Path) -> Result<String, Failure> {
    let bytes = read_bytes(path, MAX_SAVE_BYTES).map_err(|error| system_fault(path, error))?;
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(fault(path, ImportError::TooLarge));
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

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"))
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) {
        english(say!("cli-standard-input"))
    } else {
        path.display().to_string()
    }
}

pub fn fault(path: &Path, cause: impl Into<Phrase>) -> Failure {
    Failure::Input { name: name(path), cause: english(cause) }
}

/// Reports a fault in the system's own words.
pub fn system_fault(path: &Path, error: impl Display) -> Failure {
    fault(path, Phrase::verbatim(error.to_string()))
}
