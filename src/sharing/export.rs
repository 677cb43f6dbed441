//! Files and codes on their way out. Each is read back first, and refused if that fails.

use super::level_code::{decode_level, encode_level};
use super::pack_code::{decode_pack, encode_pack};
use super::{CodeError, Import, ImportError, encode_progress};
use crate::progress::Record;
use crate::puzzle::pack::{PackError, SharedPack};
use crate::puzzle::{FileError, Level, LevelError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExportError {
    LevelTooLarge,
    PackTooLarge,
    ProgressTooLarge,
    Unreadable(ImportError),
}

pub fn export_level_code(level: &Level) -> Result<String, ExportError> {
    let code = encode_level(level);
    match decode_level(&code) {
        Ok(_) => Ok(code),
        Err(CodeError::TooLarge) => Err(ExportError::LevelTooLarge),
        Err(other) => Err(ExportError::Unreadable(other.into())),
    }
}

pub fn export_level_file(level: &Level) -> Result<String, ExportError> {
    let file = level.to_file();
    match Level::from_file(file.as_bytes()) {
        Ok(_) => Ok(file),
        Err(LevelError::TooLarge) => Err(ExportError::LevelTooLarge),
        Err(other) => Err(ExportError::Unreadable(other.into())),
    }
}

pub fn export_pack_code(pack: &SharedPack) -> Result<String, ExportError> {
    let code = encode_pack(pack);
    match decode_pack(&code) {
        Ok(_) => Ok(code),
        Err(CodeError::TooLarge) => Err(ExportError::PackTooLarge),
        Err(other) => Err(ExportError::Unreadable(other.into())),
    }
}

pub fn export_pack_file(pack: &SharedPack) -> Result<String, ExportError> {
    let file = pack.to_file();
    match SharedPack::from_file(file.as_bytes()) {
        Ok(_) => Ok(file),
        Err(PackError::File(FileError::TooLarge)) => Err(ExportError::PackTooLarge),
        Err(other) => Err(ExportError::Unreadable(other.into())),
    }
}

pub fn export_progress_code(record: &Record) -> Result<String, ExportError> {
    importable(encode_progress(record))
}

pub fn export_progress_file(record: &Record) -> Result<String, ExportError> {
    importable(record.to_json())
}

fn importable(progress: String) -> Result<String, ExportError> {
    match Import::open(progress.as_bytes()) {
        Ok(_) => Ok(progress),
        Err(ImportError::TooLarge | ImportError::Code(CodeError::TooLarge)) => {
            Err(ExportError::ProgressTooLarge)
        }
        Err(other) => Err(ExportError::Unreadable(other)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::MAX_SAVE_BYTES;
    use crate::puzzle::MAX_FILE_BYTES;
    use crate::puzzle::testing::{level, pick, random_board, random_level, seeded};
    use crate::text::english;

    fn open(export: Result<String, ExportError>) -> Import {
        Import::open(export.unwrap().as_bytes()).unwrap()
    }

    fn named(name: String) -> Level {
        Level { name, ..level("> o", 0) }
    }

    #[test]
    fn every_export_reads_back_whatever_its_words() {
        let code = encode_level(&level("> . o", 3));
        let odd = [
            "\"",
            "\\",
            "'",
            "r#\"",
            "\"#",
            "//",
            "/*",
            "*/",
            "\r\n",
            "\r",
            "\0",
            "\u{1b}",
            "\u{85}",
            "\u{a0}",
            "\u{200b}",
            "\u{200d}",
            "\u{2028}",
            "\u{feff}",
            "\u{fffd}",
            "\u{301}",
            "🏴",
            "\u{e0067}",
            "\\u{41}",
            "%41",
            "{",
            "#level=",
            "LBP1-",
            "LBK1-",
            &code,
        ];
        for mut rng in seeded(200) {
            let mut words = || -> String {
                let word = |_| match rng.rand_range(0..4) {
                    0 => char::from_u32(rng.rand_range(0..0x11_0000)).unwrap_or('a').to_string(),
                    _ => pick(&mut rng, &odd).into(),
                };
                (0..12).map(word).collect()
            };
            let title = words();
            let level = Level { name: words(), tip: Some(words()), ..random_level(&mut rng) };
            let pack =
                SharedPack { id: None, title, levels: vec![level.clone(), random_level(&mut rng)] };
            for export in [export_pack_code, export_pack_file] {
                assert_eq!(open(export(&pack)), Import::Pack(pack.clone()));
            }
            let mut record = Record::default();
            record.receive_pack(&pack);
            for export in [export_level_code, export_level_file] {
                assert_eq!(open(export(&level)), Import::Level(level.clone()));
            }
            for export in [export_progress_code, export_progress_file] {
                assert_eq!(open(export(&record)), super::super::progress(&record));
            }
        }
    }

    #[test]
    fn a_name_and_a_tip_of_50_000_characters_each_always_fit() {
        let longest_escape = "\u{e0001}".repeat(50_000);
        let board = random_board(&mut oorandom::Rand32::new(0), 64, 64);
        let level = Level { tip: Some(longest_escape.clone()), board, ..named(longest_escape) };
        for export in [export_level_code, export_level_file] {
            assert!(open(export(&level)) == Import::Level(level.clone()));
        }
    }

    #[test]
    fn a_level_is_written_up_to_the_last_byte_that_is_read() {
        let file_room = MAX_FILE_BYTES - named(String::new()).to_file().len();
        let code_room = MAX_FILE_BYTES - 5;
        let exports: [fn(&Level) -> _; 2] = [export_level_file, export_level_code];
        for (export, room) in exports.into_iter().zip([file_room, code_room]) {
            let level = named("a".repeat(room));
            assert!(open(export(&level)) == Import::Level(level));
            let refusal = export(&named("a".repeat(room + 1)));
            assert!(matches!(refusal, Err(ExportError::LevelTooLarge)));
        }
    }

    #[test]
    fn a_draft_that_could_not_be_opened_is_refused_with_the_cause() {
        for export in [export_level_code, export_level_file] {
            let message = english(export(&level("> .", 0)).unwrap_err());
            assert!(message.ends_with("the board has no target"), "{message}");
        }
    }

    #[test]
    fn a_pack_past_a_limit_is_refused_with_the_cause() {
        for (levels, expected) in [
            (vec![], "the pack has no levels"),
            (vec![named("a".into()); 101], "the pack has more than 100 levels"),
            (vec![named("a".repeat(MAX_FILE_BYTES / 2)); 2], "a pack may take 1 MiB at most"),
        ] {
            let pack = SharedPack { id: None, title: String::new(), levels };
            for export in [export_pack_code, export_pack_file] {
                let message = english(export(&pack).unwrap_err());
                assert!(message.contains(expected), "{message}");
            }
        }
    }

    #[test]
    fn progress_that_is_too_large_to_import_is_refused() {
        let mut record = Record::default();
        record.keep_level(&named("a".repeat(MAX_SAVE_BYTES)));
        for export in [export_progress_code, export_progress_file] {
            assert!(matches!(export(&record), Err(ExportError::ProgressTooLarge)));
        }
    }
}
