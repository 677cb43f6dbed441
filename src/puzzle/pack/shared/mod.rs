//! A pack in one piece, as players share it, and its `.ron` file.

mod reader;
#[cfg(test)]
mod tests;

use crate::puzzle::ron_file::{self, FileError, FileKind, quoted};
use crate::puzzle::{Level, LevelError};
use reader::Reader;

pub const MAX_PACK_LEVELS: usize = 100;
/// This is the newest version of the pack file. Each level in it states its own.
pub const PACK_VERSION: u8 = 2;

/// One that has been read holds from 1 to [`MAX_PACK_LEVELS`] playable levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedPack {
    /// It stays the same through all the versions of a pack. One from release 2 has none.
    pub id: Option<String>,
    pub title: String,
    pub levels: Vec<Level>,
}

/// Says why a file is not a pack. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackError {
    File(FileError),
    NoLevels,
    TooManyLevels,
    /// `number` counts from 1.
    Level {
        number: usize,
        cause: LevelError,
    },
}

impl SharedPack {
    /// Says whether a pack may have this many levels.
    pub fn check_count(levels: usize) -> Result<(), PackError> {
        match levels {
            0 => Err(PackError::NoLevels),
            1..=MAX_PACK_LEVELS => Ok(()),
            _ => Err(PackError::TooManyLevels),
        }
    }

    /// Takes a file saved in any way that a level file may be.
    pub fn from_file(bytes: &[u8]) -> Result<Self, PackError> {
        let text = ron_file::decode(bytes).map_err(PackError::File)?;
        let mut reader = Reader::default();
        if let Err(error) = ron_file::parser().from_str_seed(&text, &mut reader) {
            // A newer version explains whatever else could not be read, wherever it stands.
            let (error, number) = match reader::version_fault(&text) {
                Some(version) => (version, None),
                None => (error, reader.open_level),
            };
            let fault = |kind| FileError::syntax(kind, &text, error);
            let Some(number) = number else { return Err(PackError::File(fault(FileKind::Pack))) };
            Self::check_count(number)?;
            return Err(PackError::Level { number, cause: fault(FileKind::Level).into() });
        }
        Self::check_count(reader.levels.len())?;
        let levels = reader.levels.into_iter().zip(1..).map(|(fields, number)| {
            fields.into_level(&text).map_err(|cause| PackError::Level { number, cause })
        });
        Ok(Self { id: reader.id, title: reader.title, levels: levels.collect::<Result<_, _>>()? })
    }

    /// Gives the lowest version of files and codes that holds it.
    pub fn version(&self) -> u8 {
        1 + u8::from(self.id.is_some())
    }

    /// The text may be too large to read back: `sharing` checks what leaves the program.
    pub fn to_file(&self) -> String {
        let title = quoted(&self.title);
        let id = self.id.iter().map(|id| format!("    id: {},\n", quoted(id))).collect::<String>();
        let mut text = format!(
            "Pack(\n    version: {},\n{id}    title: {title},\n    levels: [\n",
            self.version()
        );
        for level in &self.levels {
            text +=
                &format!("        {},\n", level.to_file().trim_end().replace('\n', "\n        "));
        }
        text + "    ],\n)\n"
    }
}
