//! A level: a board, a stock of mirrors and the words that go with them.

use serde::{Deserialize, Serialize};

use super::Board;

/// The most mirrors that a stock may hold.
pub const MAX_STOCK: u8 = 99;

/// The serde form is the one inside saved progress; `level_file` reads and writes `.ron` files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub tip: Option<String>,
    pub stock: u8,
    /// As stated by whoever made the level. Only the solver's is known to be right.
    pub par: Option<u32>,
    pub board: Board,
}

impl Level {
    pub fn new(name: &str, board: Board) -> Self {
        Self { name: name.into(), tip: None, stock: 0, par: None, board }
    }

    /// The lowest version of level files and share codes that holds this level.
    pub fn version(&self) -> u8 {
        self.board.cells().map(|(_, piece)| piece.version()).fold(1, u8::max)
    }

    /// Changes whenever the puzzle does, but not with its name, tip or par.
    pub fn fingerprint(&self) -> u32 {
        let tokens: String = self.board.cells().map(|(_, piece)| format!("{piece} ")).collect();
        crc32fast::hash(format!("{} {} {tokens}", self.board.width(), self.stock).as_bytes())
    }
}
