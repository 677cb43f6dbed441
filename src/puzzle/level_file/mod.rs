//! Reading and writing `.ron` level files.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Deserializer};

use super::ron_file::{self, FileError, FileKind, SyntaxFault, out_of_range, replace_hidden};
use super::{Board, BoardError, Level, MAX_STOCK, NEWEST_VERSION, Piece, Supply, Tray};

/// Why a file is not a level. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    TooLarge,
    Syntax(FileError),
    Board(BoardError),
}

impl From<BoardError> for LevelError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<FileError> for LevelError {
    fn from(error: FileError) -> Self {
        if error == FileError::TooLarge { Self::TooLarge } else { Self::Syntax(error) }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct Fields<'a> {
    #[serde(default, rename = "version", deserialize_with = "known_version")]
    _version: (),
    name: String,
    tip: Option<String>,
    #[serde(default, deserialize_with = "stock")]
    mirrors: u8,
    #[serde(default)]
    tray: &'a str,
    par: Option<u32>,
    /// Only a string without escapes can be borrowed, so one that swallowed a backslash is refused.
    board: &'a str,
}

/// All that can be understood of a file from any version.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Header {
    #[serde(default, rename = "version", deserialize_with = "known_version")]
    _version: (),
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u64::deserialize(deserializer)? {
        known if (1..=NEWEST_VERSION.into()).contains(&known) => Ok(()),
        unknown => Err(out_of_range("version", unknown)),
    }
}

fn stock<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let written = u64::deserialize(deserializer)?;
    let stock = u8::try_from(written).ok().filter(|&stock| stock <= MAX_STOCK);
    stock.ok_or_else(|| out_of_range("mirrors", written))
}

/// `tokens` is a part of `file`, which gives each fault its place.
fn read_tray(file: &str, tokens: &str, stock: u8) -> Result<Tray, FileError> {
    let mut tray = Tray::default();
    for written in tokens.split_whitespace() {
        let token = ron_file::without_zero_width(written);
        if token.is_empty() {
            continue;
        }
        let before = &file[..written.as_ptr().addr() - file.as_ptr().addr()];
        if Supply::new(stock, tray).total() == u32::from(MAX_STOCK) {
            return Err(FileError::after(before, SyntaxFault::TrayTooLarge));
        }
        tray = Piece::from_token(&token).and_then(|piece| tray.with(piece)).ok_or_else(|| {
            FileError::after(before, SyntaxFault::NotForTray(token.chars().take(16).collect()))
        })?;
    }
    Ok(tray)
}

impl Level {
    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_file(bytes: &[u8]) -> Result<Self, LevelError> {
        let (text, ron) = (ron_file::decode(bytes)?, ron_file::parser());
        let fields: Fields = ron.from_str(&text).map_err(|error| {
            // A newer version explains whatever else could not be read, wherever it stands.
            let header = ron.from_str::<Header>(&text).err();
            let version = header.filter(|error| matches!(error.code, ron::Error::Message(_)));
            FileError::syntax(FileKind::Level, &text, version.unwrap_or(error))
        })?;
        let board: Board = ron_file::without_zero_width(fields.board).parse()?;
        board.check_playable()?;
        Ok(Self {
            name: fields.name,
            tip: fields.tip,
            stock: fields.mirrors,
            tray: read_tray(&text, fields.tray, fields.mirrors)?,
            par: fields.par,
            board,
        })
    }

    /// May be too large to read back: `sharing` checks what leaves the program.
    pub fn to_file(&self) -> String {
        let (version, name) = (self.version(), quoted(&self.name));
        let mut text = format!("(\n    version: {version},\n    name: {name},\n");
        if let Some(tip) = &self.tip {
            text += &format!("    tip: {},\n", quoted(tip));
        }
        if self.stock > 0 {
            text += &format!("    mirrors: {},\n", self.stock);
        }
        if !self.tray.is_empty() {
            text += &format!("    tray: r\"{}\",\n", self.tray);
        }
        if let Some(par) = self.par {
            text += &format!("    par: {par},\n");
        }
        let rows: String =
            self.board.to_string().lines().map(|row| format!("        {row}\n")).collect();
        format!("{text}    board: r\"\n{rows}    \",\n)\n")
    }
}

/// Not `{:?}`, which also escapes the marks and joiners of many scripts, at up to four times their size.
fn quoted(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", replace_hidden(&text, |letter| letter.escape_debug().to_string()))
}
