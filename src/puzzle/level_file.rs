//! Reading and writing `.ron` level files.

use ron::extensions::Extensions;
use serde::Deserialize;

use super::{Board, BoardError, Level, MAX_STOCK};

pub const MAX_FILE_BYTES: usize = 1 << 20;
const VERSION: u32 = 1;

/// Why a file is not a level. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("the file is larger than 1 MiB")]
    TooLarge,
    #[error("line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },
    #[error("the level has version {0}, but this program reads up to version {VERSION}")]
    Newer(u32),
    #[error("the stock is larger than {MAX_STOCK} mirrors")]
    StockTooLarge,
    #[error(transparent)]
    Board(#[from] BoardError),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    version: Option<u32>,
    name: String,
    tip: Option<String>,
    #[serde(default)]
    mirrors: u32,
    par: Option<u32>,
    board: String,
}

impl Level {
    pub fn from_file(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(LevelError::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let fields: Fields = options.from_str(&text).map_err(|error| LevelError::Syntax {
            line: error.span.start.line,
            column: error.span.start.col,
            cause: error.code.to_string(),
        })?;
        if let Some(version) = fields.version.filter(|&version| version > VERSION) {
            return Err(LevelError::Newer(version));
        }
        let stock = u8::try_from(fields.mirrors).ok().filter(|&stock| stock <= MAX_STOCK);
        let stock = stock.ok_or(LevelError::StockTooLarge)?;
        let board: Board = fields.board.parse()?;
        board.check_playable()?;
        Ok(Self { name: fields.name, tip: fields.tip, stock, par: fields.par, board })
    }

    pub fn to_file(&self) -> String {
        let mut text = format!("(\n    version: {VERSION},\n    name: {:?},\n", self.name);
        if let Some(tip) = &self.tip {
            text += &format!("    tip: {tip:?},\n");
        }
        if self.stock > 0 {
            text += &format!("    mirrors: {},\n", self.stock);
        }
        if let Some(par) = self.par {
            text += &format!("    par: {par},\n");
        }
        let rows: String =
            self.board.to_string().lines().map(|row| format!("        {row}\n")).collect();
        format!("{text}    board: r\"\n{rows}    \",\n)\n")
    }
}
