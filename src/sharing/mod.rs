//! Levels, packs and progress on their way between people and devices. No Bevy.

mod code;
mod daily_link;
mod export;
mod flaws;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod level_code;
mod limits;
mod pack_code;
mod pasted;
#[cfg(test)]
mod pasted_tests;
mod shared;

pub use code::CodeError;
pub use daily_link::DailyLink;
pub use export::{
    ExportError, export_level_code, export_level_file, export_pack_code, export_pack_file,
    export_progress_code, export_progress_file,
};
pub use flaws::{Flaw, FlawSearch};
#[cfg(not(target_family = "wasm"))]
pub use folder::{FolderError, FolderFault, read_pack_folder};
pub use level_code::{decode_level, encode_level};
pub use limits::{MAX_NAME_LENGTH, MAX_TIP_LENGTH};
pub use shared::Shared;

use crate::progress::{MAX_SAVE_BYTES, Opened, Record, SaveError};
use crate::puzzle::pack::{PackError, SharedPack};
use crate::puzzle::{Level, LevelError, beginning};
use code::Format;

const PROGRESS: Format = Format { prefix: "LBP", version: 1, limit: MAX_SAVE_BYTES };

fn encode_progress(record: &Record) -> String {
    PROGRESS.pack(record.to_json().as_bytes())
}

/// Holds whatever a player pasted, opened or dropped.
#[derive(Debug, PartialEq)]
pub enum Import {
    Level(Level),
    Pack(SharedPack),
    Progress(Box<Opened>),
    Daily(DailyLink),
}

impl From<Shared> for Import {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Level(level) => Self::Level(level),
            Shared::Pack(pack) => Self::Pack(pack),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// It is a picture, or another file that holds no text.
    NotText,
    /// It lists the levels of a pack's folder, and holds none of them.
    Manifest,
    Code(CodeError),
    Level(LevelError),
    Pack(PackError),
    Progress(SaveError),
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

impl From<SaveError> for ImportError {
    fn from(error: SaveError) -> Self {
        Self::Progress(error)
    }
}

impl Import {
    /// Takes a level, a pack or progress, as a file, a code or a link.
    pub fn open(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(ImportError::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let is_json = text.trim_start().starts_with('{');
        let file =
            if is_json { Self::progress(bytes) } else { Shared::from_file(bytes).map(Into::into) };
        if file.is_ok() || is_meant_as_file(&text) {
            return file;
        }
        let is_markup = text.trim_start().starts_with('<');
        let may_be_file = is_json || text.contains('(') && text.contains(':') && !is_markup;
        match Self::from_code(&text) {
            Err(_) if is_garbled && text.contains('\0') => Err(ImportError::NotText),
            Err(ImportError::Code(CodeError::NotACode)) if may_be_file => file,
            opened => opened,
        }
    }

    /// Takes any text that holds a code or a link.
    pub fn from_code(text: &str) -> Result<Self, ImportError> {
        let progress_fault = match PROGRESS.unpack(text) {
            Ok(json) => return Self::progress(&json),
            Err(fault) => fault,
        };
        match Shared::from_code(text) {
            Ok(shared) => Ok(shared.into()),
            Err(_) if progress_fault != CodeError::NotACode => Err(progress_fault.into()),
            Err(fault) => DailyLink::find(text).map(Self::Daily).ok_or(fault.into()),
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

/// Gives a file name that is safe on every system, whatever the level is called.
pub fn level_file_name(level: &Level) -> String {
    file_name("level", &level.name)
}

/// Gives a file name that is safe on every system, and is never that of a manifest.
pub fn pack_file_name(pack: &SharedPack) -> String {
    file_name("level-pack", &pack.title)
}

/// `kind` keeps the name from being empty or one that Windows reserves.
fn file_name(kind: &str, title: &str) -> String {
    let title = beginning(title, 48).to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.ron", std::iter::once(kind).chain(words).collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
fn progress(record: &Record) -> Import {
    Import::Progress(Box::new(Opened { record: record.clone(), is_damaged: false }))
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
            assert_eq!(Import::open(text.as_bytes()).unwrap(), progress(&record));
        }
    }

    #[test]
    fn an_import_that_cannot_be_opened_is_explained_as_what_it_looks_like() {
        let progress = encode_progress(&Record::default());
        let manifest = include_str!("../../levels/lumen/pack.ron");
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
            (&" ".repeat(MAX_SAVE_BYTES + 1), "larger than 16 MiB"),
            (manifest, "only lists the levels"),
            ("{\"name\": \"app\", \"version\": \"1.0\"}", "is not Light Box progress"),
            ("{\"version\": 1, \"items\": []}", "is not Light Box progress"),
            ("{\"version\": 7, \"items\": []}", "is not Light Box progress"),
            (include_str!("../../assets/icon.svg"), "not a Light Box level, code or link"),
        ] {
            let message = english(Import::open(text.as_bytes()).unwrap_err());
            assert!(message.contains(expected), "{text:.40}: {message}");
        }
    }

    #[test]
    fn a_picture_is_refused_as_one() {
        let picture = include_bytes!("../../platforms/web/icons/192.png");
        assert_eq!(Import::open(picture), Err(ImportError::NotText));
    }

    #[test]
    fn the_export_codes_of_every_release_open_whole() {
        let fixture = |name: &str| std::fs::read(format!("tests/fixtures/{name}")).unwrap();
        for (save, code) in [
            ("progress-v1.json", "progress-code-v1.txt"),
            ("release-1/progress.json", "release-1/export.txt"),
        ] {
            let record = Record::from_json(&fixture(save)).unwrap().record;
            assert_eq!(Import::open(&fixture(code)), Ok(progress(&record)));
        }
    }

    #[test]
    fn a_level_name_stays_text_in_a_file_name() {
        for (name, file) in
            [("../../Été: 1", "level-été-1.ron"), ("CON", "level-con.ron"), ("\0", "level.ron")]
        {
            assert_eq!(level_file_name(&Level { name: name.into(), ..level("> o", 0) }), file);
            let pack = SharedPack { id: None, title: name.into(), levels: Vec::new() };
            assert_eq!(pack_file_name(&pack), file.replace("level", "level-pack"));
        }
    }
}
