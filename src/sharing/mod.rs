//! Levels and progress on their way between people and devices. No Bevy.

mod code;
mod level_code;

pub use code::CodeError;
pub use level_code::{decode_level, encode_level};

use crate::progress::{MAX_RECORD_BYTES, Record, RecordError};
use crate::puzzle::{Level, LevelError};
use code::Format;

const PROGRESS: Format = Format { prefix: "LBP", version: 1, limit: MAX_RECORD_BYTES };

pub fn encode_progress(record: &Record) -> String {
    PROGRESS.pack(record.to_json().as_bytes())
}

/// Whatever a player pasted, opened or dropped.
#[derive(Debug, PartialEq)]
pub enum Parcel {
    Level(Level),
    Progress(Box<Record>),
}

#[derive(Debug, thiserror::Error)]
pub enum ParcelError {
    #[error("it is larger than 8 MiB")]
    TooLarge,
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Parcel {
    /// Takes a level file, a level code or link, a progress file or a progress code.
    pub fn open(bytes: &[u8]) -> Result<Self, ParcelError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(ParcelError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let progress = |json: &[u8]| Ok(Self::Progress(Box::new(Record::from_json(json)?)));
        if text.trim_start().starts_with('{') {
            return progress(bytes);
        }
        let file_fault = match Level::from_file(bytes) {
            Ok(level) => return Ok(Self::Level(level)),
            Err(fault) => fault,
        };
        match PROGRESS.unpack(&text) {
            Err(CodeError::NotACode) => {}
            unpacked => return progress(&unpacked?),
        }
        match decode_level(&text) {
            Err(CodeError::NotACode) if text.contains('(') && text.contains(':') => {
                Err(file_fault.into())
            }
            decoded => Ok(Self::Level(decoded?)),
        }
    }
}

/// A name for a level's file that is safe on every system, whatever the level is called.
pub fn level_file_name(level: &Level) -> String {
    let name: String = level.name.to_lowercase().chars().take(48).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // The first word keeps the name from being empty or one that Windows reserves.
    format!("{}.ron", std::iter::once("level").chain(words).collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::level;

    #[test]
    fn a_parcel_is_known_by_its_contents() {
        let level = level("> . o", 1);
        let mut record = Record::default();
        record.keep_level(&level);
        for text in [
            level.to_file(),
            encode_level(&level),
            format!("Try this board: (page/#level={}).", encode_level(&level)),
        ] {
            assert_eq!(Parcel::open(text.as_bytes()).unwrap(), Parcel::Level(level.clone()));
        }
        for text in [
            record.to_json(),
            format!("\u{feff}{}\r\n", record.to_json()),
            encode_progress(&record),
        ] {
            assert_eq!(
                Parcel::open(text.as_bytes()).unwrap(),
                Parcel::Progress(Box::new(record.clone()))
            );
        }
    }

    #[test]
    fn a_parcel_that_cannot_be_opened_is_explained_as_what_it_looks_like() {
        let progress = encode_progress(&Record::default());
        for (text, expected) in [
            ("hello", "not a Light Box level, code or link"),
            ("(name: \"Cut\", boa", "line 1, column 15"),
            ("(name: \"\", board: r\"> q\")", "unknown token `q`"),
            ("This board (page/#level=LB1-abcd)", "the code is cut off"),
            (&progress[..progress.len() - 4], "the code is cut off"),
            (&progress.replacen('1', "2", 1), "the code is from a newer version"),
            ("{\"version\":1,", "this progress is damaged"),
            (&" ".repeat(MAX_RECORD_BYTES + 1), "larger than 8 MiB"),
        ] {
            let message = Parcel::open(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(expected), "{text:.40}: {message}");
        }
    }

    #[test]
    fn a_version_1_progress_code_opens_whole() {
        let record =
            Record::from_json(include_bytes!("../../tests/fixtures/progress-v1.json")).unwrap();
        let parcel =
            Parcel::open(include_bytes!("../../tests/fixtures/progress-code-v1.txt")).unwrap();
        assert_eq!(parcel, Parcel::Progress(Box::new(record)));
    }

    #[test]
    fn a_level_name_stays_text_in_a_file_name() {
        for (name, file) in
            [("../../Été: 1", "level-été-1.ron"), ("CON", "level-con.ron"), ("\0", "level.ron")]
        {
            assert_eq!(level_file_name(&Level { name: name.into(), ..level("> o", 0) }), file);
        }
    }
}
