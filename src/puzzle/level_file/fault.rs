//! Why a file is not a level, in plain words.

use ron::Error;
use ron::error::{Position, SpannedError};

use crate::puzzle::BoardError;

/// A cause may quote the file, which can hold a word of any length.
const MAX_CAUSE_CHARS: usize = 160;

/// The caller adds the file's name. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error("line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl LevelError {
    /// Points at the first character that was not text.
    pub(super) fn not_text(text: &str) -> Self {
        let before = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
        Self::Syntax {
            line: before.split('\n').count(),
            column: before.chars().rev().take_while(|&letter| letter != '\n').count() + 1,
            cause: "this is not UTF-8 text; save the file as UTF-8".into(),
        }
    }

    pub(super) fn syntax(text: &str, error: SpannedError) -> Self {
        // UTF-16 without its byte-order mark reads as valid UTF-8 that is full of these.
        if text.contains('\0') {
            return Self::not_text(text);
        }
        let Position { line, col: column } = error.span.start;
        let from_line = text.splitn(line, '\n').last().unwrap_or(text);
        let cause = cause(error.code, from_line).chars().take(MAX_CAUSE_CHARS).collect();
        Self::Syntax { line, column, cause }
    }
}

/// `from_line` is the file from the line of the error onward.
fn cause(error: Error, from_line: &str) -> String {
    const LACKS_R: &str =
        "a backslash needs an `r` before the opening quote of its string, as in `board: r\"`";
    match error {
        Error::NoSuchStructField { found, expected, .. } => {
            format!("unknown field `{found:.32}`; the fields are {}", expected.join(", "))
        }
        Error::MissingStructField { field, .. } => format!("the field `{field}` is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field `{field}` appears twice"),
        Error::InvalidEscape(_) | Error::InvalidValueForType { .. } => LACKS_R.into(),
        Error::ExpectedStringEnd if from_line.contains("\\\"") => LACKS_R.into(),
        Error::ExpectedStringEnd => "this string has no closing quote".into(),
        Error::ExpectedString => "expected text in straight double quotes".into(),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => {
            "expected a whole number".into()
        }
        Error::IntegerOutOfBounds => "this number is negative or far too large".into(),
        Error::ExpectedComma | Error::ExpectedStructLikeEnd => {
            "expected a comma, or the `)` that ends the level".into()
        }
        Error::ExpectedIdentifier => {
            "expected a field's name, or the `)` that ends the level".into()
        }
        Error::ExpectedMapColon => "expected a colon after the field's name".into(),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            "expected the `(` that begins a level".into()
        }
        Error::Eof => "the file stops before the `)` that ends the level".into(),
        Error::TrailingCharacters => "there is more text after the `)` that ends the level".into(),
        other => other.to_string(),
    }
}
