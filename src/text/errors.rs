//! The core's errors as sentences.

use super::{Phrase, say};
use crate::progress::{Repair, SaveError, SaveFault};
use crate::puzzle::pack::{MAX_PACK_LEVELS, PackError};
use crate::puzzle::{BoardError, FileError, LevelError, MAX_SIDE};
use crate::sharing::{CodeError, ExportError, ImportError};

macro_rules! also_by_reference {
    ($($error:ty),+) => {
        $(impl From<&$error> for Phrase {
            fn from(error: &$error) -> Self {
                error.clone().into()
            }
        })+
    };
}

also_by_reference!(BoardError, FileError, LevelError, CodeError, ImportError, ExportError);
also_by_reference!(PackError, SaveError, SaveFault);

impl From<BoardError> for Phrase {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::Empty => say!("error-board-empty"),
            BoardError::TooTall => say!("error-board-too-tall", most = MAX_SIDE),
            BoardError::TooWide { row } => say!("error-board-too-wide", row = row, most = MAX_SIDE),
            BoardError::Ragged { row, found, expected } => {
                say!("error-board-ragged", row = row, found = found, expected = expected)
            }
            BoardError::UnknownToken { row, column, token } => {
                in_cell(row, column, say!("error-unknown-token", token = token))
            }
            BoardError::LonePortal { row, column, piece } => {
                in_cell(row, column, say!("error-lone-portal", token = piece.token()))
            }
            BoardError::CrowdedPortal { row, column, piece, count } => {
                let cause = say!("error-crowded-portal", token = piece.token(), count = count);
                in_cell(row, column, cause)
            }
            BoardError::LoneSwitch { row, column, number } => {
                in_cell(row, column, say!("error-lone-switch", number = number))
            }
            BoardError::LoneGate { row, column, number } => {
                in_cell(row, column, say!("error-lone-gate", number = number))
            }
            BoardError::NoLaser => say!("error-no-laser"),
            BoardError::NoTarget => say!("error-no-target"),
        }
    }
}

fn in_cell(row: usize, column: usize, cause: Phrase) -> Phrase {
    say!("error-in-cell", row = row, column = column, cause = cause)
}

impl From<FileError> for Phrase {
    fn from(error: FileError) -> Self {
        match error {
            FileError::TooLarge => say!("error-file-too-large"),
            FileError::Syntax { line, column, cause } => {
                say!("error-in-file", line = line, column = column, cause = cause)
            }
        }
    }
}

impl From<LevelError> for Phrase {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::TooLarge => FileError::TooLarge.into(),
            LevelError::IsPack => say!("error-is-pack"),
            LevelError::Syntax(error) => error.into(),
            LevelError::Board(error) => error.into(),
        }
    }
}

impl From<PackError> for Phrase {
    fn from(error: PackError) -> Self {
        match error {
            PackError::File(error) => error.into(),
            PackError::NoLevels => say!("error-pack-no-levels"),
            PackError::TooManyLevels => say!("error-pack-too-many-levels", most = MAX_PACK_LEVELS),
            PackError::Level { number, cause } => in_level(number, cause.into()),
        }
    }
}

fn in_level(number: usize, cause: Phrase) -> Phrase {
    say!("error-in-level", number = number, cause = cause)
}

#[cfg(not(target_family = "wasm"))]
impl From<crate::sharing::FolderError> for Phrase {
    fn from(error: crate::sharing::FolderError) -> Self {
        use crate::sharing::FolderFault;
        let cause = match error.cause {
            FolderFault::Missing => say!("error-folder-missing"),
            FolderFault::NotAFile => say!("error-folder-not-a-file"),
            FolderFault::Unreadable(text) => Self::verbatim(text),
            FolderFault::Manifest(error) => error.into(),
            FolderFault::Outside(path) => say!("error-folder-outside", path = path),
            FolderFault::Pack(error) => error.into(),
            FolderFault::Level(error) => error.into(),
            FolderFault::TooLarge => say!("error-folder-too-large"),
        };
        say!("error-in-folder", file = error.file.display().to_string(), cause = cause)
    }
}

impl From<CodeError> for Phrase {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::NotACode => say!("error-not-a-code"),
            CodeError::Damaged => say!("error-code-damaged"),
            CodeError::Newer => say!("error-code-newer"),
            CodeError::UnknownPiece => say!("error-code-unknown-piece"),
            CodeError::TooLarge => say!("error-code-too-large"),
            CodeError::Unplayable(cause) => say!("error-code-unplayable", cause = cause),
            CodeError::Pack(error) => error.into(),
            CodeError::InLevel { number, cause } => in_level(number, (*cause).into()),
        }
    }
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLarge => say!("error-import-too-large"),
            ImportError::Code(error) => error.into(),
            ImportError::Level(error) => error.into(),
            ImportError::Pack(error) => error.into(),
            ImportError::Progress(error) => error.into(),
            ImportError::NotText => say!("error-import-not-text"),
            ImportError::Manifest => say!("error-import-manifest"),
        }
    }
}

impl From<ExportError> for Phrase {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::LevelTooLarge => say!("error-export-level-too-large"),
            ExportError::PackTooLarge => say!("error-export-pack-too-large"),
            ExportError::ProgressTooLarge => say!("error-export-progress-too-large"),
            ExportError::Unreadable(error) => error.into(),
        }
    }
}

impl From<SaveError> for Phrase {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::NotASave | SaveError::Foreign => say!("error-not-progress"),
            SaveError::Damaged => say!("error-progress-damaged"),
            SaveError::Newer => say!("error-progress-newer"),
        }
    }
}

impl From<Repair> for Phrase {
    fn from(repair: Repair) -> Self {
        match repair {
            Repair::SetAside(file) => say!("error-save-set-aside", file = file),
            Repair::FromCopy => say!("error-save-from-copy"),
        }
    }
}

impl From<SaveFault> for Phrase {
    fn from(fault: SaveFault) -> Self {
        let cause = match fault {
            SaveFault::Newer => return say!("error-save-newer"),
            SaveFault::Full => say!("error-storage-full"),
            SaveFault::ReadOnly => say!("error-storage-read-only"),
            SaveFault::Blocked => say!("error-storage-blocked"),
            SaveFault::Other(text) => Self::verbatim(text),
        };
        say!("error-save-unavailable", cause = cause)
    }
}
