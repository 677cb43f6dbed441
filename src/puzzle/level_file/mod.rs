//! Reading and writing `.ron` level files.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Deserializer};

use super::ron_file::{self, FileError, FileKind, SyntaxFault, out_of_range, quoted};
use super::{Board, BoardError, Level, MAX_STOCK, NEWEST_VERSION, Piece, Supply, Tray};
use crate::puzzle::beginning;

/// Files have the field `maker` from this version on.
const MAKER_VERSION: u8 = 3;

/// Says why a file is not a level. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    TooLarge,
    IsPack,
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
pub(super) struct Fields<'a> {
    #[serde(default, rename = "version", deserialize_with = "known_version")]
    _version: (),
    name: String,
    #[serde(default)]
    maker: String,
    tip: Option<String>,
    #[serde(default, deserialize_with = "stock")]
    mirrors: u8,
    #[serde(default)]
    tray: &'a str,
    par: Option<u32>,
    /// Only a string without escapes can be borrowed, so one that swallowed a backslash is refused.
    board: &'a str,
}

/// Holds all that can be understood of a file from any version.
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
            FileError::after(before, SyntaxFault::NotForTray(beginning(&token, 16).into()))
        })?;
    }
    Ok(tray)
}

impl Fields<'_> {
    /// `file` is the text that they were read from.
    pub(super) fn into_level(self, file: &str) -> Result<Level, LevelError> {
        let board: Board = ron_file::without_zero_width(self.board).parse()?;
        board.check_playable()?;
        let tray = read_tray(file, self.tray, self.mirrors)?;
        let Self { name, maker, tip, mirrors: stock, par, .. } = self;
        Ok(Level { name, maker, tip, stock, tray, par, board }.with_maker_apart())
    }
}

/// A pack file, sound or not, starts with `Pack` or has a field `levels`.
fn is_pack(text: &str, fault_as_level: &ron::Error) -> bool {
    #[derive(Deserialize)]
    struct Probe {
        #[serde(default, rename = "levels", deserialize_with = "stop")]
        _levels: (),
    }
    fn stop<'de, D: Deserializer<'de>>(_: D) -> Result<(), D::Error> {
        Err(serde::de::Error::custom("levels"))
    }
    if let ron::Error::ExpectedDifferentStructName { found, .. } = fault_as_level {
        return found == "Pack";
    }
    let probe = ron_file::parser().from_str::<Probe>(text);
    probe.is_err_and(|error| matches!(error.code, ron::Error::Message(_)))
}

impl Level {
    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_file(bytes: &[u8]) -> Result<Self, LevelError> {
        let (text, ron) = (ron_file::decode(bytes)?, ron_file::parser());
        let fields: Fields = ron.from_str(&text).map_err(|error| {
            if is_pack(&text, &error.code) {
                return LevelError::IsPack;
            }
            // A newer version explains whatever else could not be read, wherever it stands.
            let header = ron.from_str::<Header>(&text).err();
            let version = header.filter(|error| matches!(error.code, ron::Error::Message(_)));
            FileError::syntax(FileKind::Level, &text, version.unwrap_or(error)).into()
        })?;
        fields.into_level(&text)
    }

    /// The text may be too large to read back: `sharing` checks what leaves the program.
    pub fn to_file(&self) -> String {
        let has_maker = !self.maker.is_empty();
        let version = self.version().max(if has_maker { MAKER_VERSION } else { 1 });
        let name = quoted(&self.name);
        let mut text = format!("(\n    version: {version},\n    name: {name},\n");
        if has_maker {
            text += &format!("    maker: {},\n", quoted(&self.maker));
        }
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
