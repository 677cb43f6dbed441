//! Levels, packs and progress on their way between people and devices. No Bevy.

mod code;
mod export;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod level_code;
mod pack_code;
mod pasted;
#[cfg(test)]
mod pasted_tests;
mod shared;

pub use code::CodeError;
pub use export::{
    ExportError, export_level_code, export_level_file, export_pack_code, export_pack_file,
    export_progress_code, export_progress_file,
};
#[cfg(not(target_family = "wasm"))]
pub use folder::{FolderError, FolderFault, read_pack_folder};
#[cfg(test)]
pub use level_code::encode_level;
pub use shared::Shared;

use crate::progress::{MAX_RECORD_BYTES, Record, RecordError};
use crate::puzzle::pack::{Bundle, PackError};
use crate::puzzle::{Level, LevelError};
use code::Format;

const PROGRESS: Format = Format { prefix: "LBP", version: 1, limit: MAX_RECORD_BYTES };

fn encode_progress(record: &Record) -> String {
    PROGRESS.pack(record.to_json().as_bytes())
}

/// Whatever a player pasted, opened or dropped.
#[derive(Debug, PartialEq)]
pub enum Import {
    Level(Level),
    Pack(Bundle),
    Progress(Box<Record>),
}

impl From<Shared> for Import {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Level(level) => Self::Level(level),
            Shared::Pack(bundle) => Self::Pack(bundle),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Code(CodeError),
    Level(LevelError),
    Pack(PackError),
    Record(RecordError),
}

impl From<CodeError> for ImportError {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<LevelError> for ImportError {
    fn from(error: LevelError) -> Self {
        Self::Level(error)
    }
}

impl From<PackError> for ImportError {
    fn from(error: PackError) -> Self {
        Self::Pack(error)
    }
}

impl From<RecordError> for ImportError {
    fn from(error: RecordError) -> Self {
        Self::Record(error)
    }
}

impl Import {
    /// Takes a level, a pack or progress, as a file, a code or a link.
    pub fn open(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(ImportError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let is_json = text.trim_start().starts_with('{');
        let file =
            if is_json { Self::progress(bytes) } else { Shared::from_file(bytes).map(Into::into) };
        if file.is_ok() || is_meant_as_file(&text) {
            return file;
        }
        let may_be_file = is_json || text.contains('(') && text.contains(':');
        match Self::from_code(&text) {
            Err(ImportError::Code(CodeError::NotACode)) if may_be_file => file,
            opened => opened,
        }
    }

    fn from_code(text: &str) -> Result<Self, ImportError> {
        let progress_fault = match PROGRESS.unpack(text) {
            Ok(json) => return Self::progress(&json),
            Err(fault) => fault,
        };
        match Shared::from_code(text) {
            Ok(shared) => Ok(shared.into()),
            Err(_) if progress_fault != CodeError::NotACode => Err(progress_fault.into()),
            Err(fault) => Err(fault.into()),
        }
    }

    fn progress(json: &[u8]) -> Result<Self, ImportError> {
        Ok(Self::Progress(Box::new(Record::from_json(json)?)))
    }
}

/// Tells a faulty file from a message, so that a code in its comment or tip is not opened instead.
fn is_meant_as_file(text: &str) -> bool {
    const OPENINGS: [&str; 9] = ["(", "{", "//", "/*", "#!", "Level(", "Pack(", "```", "version:"];
    const FIELDS: [&str; 6] =
        ["name:\"", "tip:\"", "board:r\"", "levels:[", "(version:", "\"progress\":"];
    let marks: String = text.chars().filter(char::is_ascii_graphic).collect();
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    let has_link_below = last_line.starts_with(char::is_alphabetic)
        && last_line.contains("#level=")
        && !last_line.contains('"');
    OPENINGS.iter().any(|opening| marks.starts_with(opening))
        && FIELDS.iter().any(|field| marks.contains(field))
        && !has_link_below
}

/// A name for a level's file that is safe on every system, whatever the level is called.
pub fn level_file_name(level: &Level) -> String {
    file_name("level", level.title())
}

/// The same for a pack's file. It is never the name of a manifest.
pub fn pack_file_name(bundle: &Bundle) -> String {
    file_name("level-pack", &bundle.title)
}

/// `kind` keeps the name from being empty or one that Windows reserves.
fn file_name(kind: &str, title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(48).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.ron", std::iter::once(kind).chain(words).collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::level;
    use crate::text::english;

    #[test]
    fn an_import_is_known_by_its_contents() {
        let level = level("> . o", 1);
        let mut record = Record::default();
        record.keep_level(&level);
        for text in [
            level.to_file(),
            encode_level(&level),
            format!("Try this board: (page/#level={}).", encode_level(&level)),
        ] {
            assert_eq!(Import::open(text.as_bytes()).unwrap(), Import::Level(level.clone()));
        }
        for text in [
            record.to_json(),
            format!("\u{feff}{}\r\n", record.to_json()),
            encode_progress(&record),
        ] {
            assert_eq!(
                Import::open(text.as_bytes()).unwrap(),
                Import::Progress(Box::new(record.clone()))
            );
        }
    }

    #[test]
    fn an_import_that_cannot_be_opened_is_explained_as_what_it_looks_like() {
        let progress = encode_progress(&Record::default());
        for (text, expected) in [
            ("hello", "not a Light Box level, code or link"),
            ("(name: \"Cut\", boa", "line 1, column 15"),
            ("(name: \"\", board: r\"> q\")", "unknown token `q`"),
            (
                "Pack(title: \"\", levels: [(name: \"\", board: r\">\")])",
                "level 1: the board has no",
            ),
            ("This pack (page/#level=LBK1-abcd)", "the code is cut off"),
            ("This board (page/#level=LB1-abcd)", "the code is cut off"),
            (&progress[..progress.len() - 4], "the code is cut off"),
            (&progress.replacen('1', "2", 1), "the code is from a newer version"),
            ("{\"version\":1,", "this progress is damaged"),
            (&" ".repeat(MAX_RECORD_BYTES + 1), "larger than 8 MiB"),
        ] {
            let message = english(Import::open(text.as_bytes()).unwrap_err());
            assert!(message.contains(expected), "{text:.40}: {message}");
        }
    }

    #[test]
    fn a_version_1_progress_code_opens_whole() {
        let record =
            Record::from_json(include_bytes!("../../tests/fixtures/progress-v1.json")).unwrap();
        let import =
            Import::open(include_bytes!("../../tests/fixtures/progress-code-v1.txt")).unwrap();
        assert_eq!(import, Import::Progress(Box::new(record)));
    }

    #[test]
    fn a_level_name_stays_text_in_a_file_name() {
        for (name, file) in
            [("../../Été: 1", "level-été-1.ron"), ("CON", "level-con.ron"), ("\0", "level.ron")]
        {
            assert_eq!(level_file_name(&Level { name: name.into(), ..level("> o", 0) }), file);
            let bundle = Bundle { title: name.into(), levels: Vec::new() };
            assert_eq!(pack_file_name(&bundle), file.replace("level", "level-pack"));
        }
    }
}
