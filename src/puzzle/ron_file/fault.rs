//! Why a file cannot be read.

use crate::puzzle::beginning;
use ron::Error;
use ron::error::{Position, SpannedError};
use serde::de;

/// A cause may quote the file, which can hold a word of any length.
const MAX_WORD_CHARS: usize = 32;
const MAX_CAUSE_CHARS: usize = 160;

/// Says what a file should hold, which some causes name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Manifest,
    Pack,
}

/// The caller adds the file's name. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Syntax { line: usize, column: usize, cause: SyntaxFault },
}

/// Says what is wrong at one place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxFault {
    NotText,
    VersionZero,
    NewerVersion(u64),
    NewerPackVersion(u64),
    StockTooLarge,
    TrayTooLarge,
    /// The token may be of no piece at all.
    NotForTray(String),
    UnknownValue {
        found: String,
        known: &'static [&'static str],
    },
    UnknownField {
        found: String,
        known: &'static [&'static str],
    },
    MissingField(&'static str),
    RepeatedField(&'static str),
    /// This kind of file would write the backslash in another way.
    Backslash(FileKind),
    UnclosedString,
    NumberOutOfRange,
    ExpectedString,
    ExpectedNumber,
    ExpectedList,
    ExpectedBand,
    ExpectedColon,
    ExpectedComma(FileKind),
    ExpectedName(FileKind),
    ExpectedOpening(FileKind),
    EndsEarly(FileKind),
    TrailingText(FileKind),
    /// These are the parser's own words.
    Other(String),
}

impl FileError {
    /// Points at the first character that was not text.
    pub(super) fn not_text(text: &str) -> Self {
        let before = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
        Self::after(before, SyntaxFault::NotText)
    }

    /// Points at what follows `before`, which is the start of the file.
    pub fn after(before: &str, cause: SyntaxFault) -> Self {
        Self::Syntax {
            line: before.split('\n').count(),
            column: before.chars().rev().take_while(|&letter| letter != '\n').count() + 1,
            cause,
        }
    }

    pub fn syntax(kind: FileKind, text: &str, error: SpannedError) -> Self {
        // UTF-16 without its byte-order mark reads as valid UTF-8 that is full of these.
        if text.contains('\0') {
            return Self::not_text(text);
        }
        let Position { line, col: column } = error.span.start;
        let from_line = text.splitn(line, '\n').last().unwrap_or(text);
        Self::Syntax { line, column, cause: cause(kind, error.code, from_line) }
    }
}

/// Refuses a field's number where it stands, so that the parser adds the place.
/// Serde carries only text, which [`cause`] reads back.
pub fn out_of_range<E: de::Error>(field: &str, number: u64) -> E {
    E::custom(format_args!("{field}={number}"))
}

/// `from_line` is the file from the line of the error onward.
fn cause(kind: FileKind, error: Error, from_line: &str) -> SyntaxFault {
    use SyntaxFault::*;
    let cut = |text: &str, length| beginning(text, length).into();
    match error {
        Error::Message(text) => match text.split_once('=').map(|(key, n)| (key, n.parse())) {
            Some(("version", Ok(0))) => VersionZero,
            Some(("version", Ok(newer))) if kind == FileKind::Pack => NewerPackVersion(newer),
            Some(("version", Ok(newer))) => NewerVersion(newer),
            Some(("mirrors", Ok(_))) => StockTooLarge,
            _ => Other(cut(&text, MAX_CAUSE_CHARS)),
        },
        // A level has no lists, and only a manifest has bands and a theme.
        Error::ExpectedArray => ExpectedList,
        Error::ExpectedArrayEnd if kind != FileKind::Level => ExpectedComma(kind),
        Error::ExpectedNamedStructLike("Band") => ExpectedBand,
        Error::NoSuchEnumVariant { found, expected, .. } => {
            UnknownValue { found: cut(&found, MAX_WORD_CHARS), known: expected }
        }
        Error::NoSuchStructField { found, expected, .. } => {
            UnknownField { found: cut(&found, MAX_WORD_CHARS), known: expected }
        }
        Error::MissingStructField { field, .. } => MissingField(field),
        Error::DuplicateStructField { field, .. } => RepeatedField(field),
        Error::InvalidEscape(_) => Backslash(kind),
        Error::InvalidValueForType { .. } => Backslash(FileKind::Level),
        Error::ExpectedStringEnd if from_line.contains("\\\"") => Backslash(FileKind::Level),
        Error::ExpectedStringEnd => UnclosedString,
        Error::ExpectedString => ExpectedString,
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => ExpectedNumber,
        Error::IntegerOutOfBounds => NumberOutOfRange,
        Error::ExpectedComma | Error::ExpectedStructLikeEnd => ExpectedComma(kind),
        Error::ExpectedIdentifier => ExpectedName(kind),
        Error::ExpectedMapColon => ExpectedColon,
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
            ExpectedOpening(kind)
        }
        Error::Eof => EndsEarly(kind),
        Error::TrailingCharacters => TrailingText(kind),
        other => Other(cut(&other.to_string(), MAX_CAUSE_CHARS)),
    }
}
