//! A level: a board, a stock of mirrors and the words that go with them.

use serde::{Deserialize, Serialize};

use super::Board;

/// The most mirrors that a stock may hold.
pub const MAX_STOCK: u8 = 99;

/// The maker's name is a second line of `name`. Release 1 would refuse a file with a field for it,
/// and drop one from a draft, but shows this as "Title by Maker".
const BEFORE_MAKER: &str = "\nby ";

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

    /// The name without its maker.
    pub fn title(&self) -> &str {
        self.name.split_once(BEFORE_MAKER).map_or(&self.name, |(title, _)| title)
    }

    /// Empty if it names none.
    pub fn maker(&self) -> &str {
        self.name.split_once(BEFORE_MAKER).map_or("", |(_, maker)| maker)
    }

    pub fn set_title_and_maker(&mut self, title: &str, maker: &str) {
        self.name = if maker.is_empty() { title.into() } else { [title, maker].join(BEFORE_MAKER) };
    }

    pub fn set_title(&mut self, title: &str) {
        let maker = self.maker().to_owned();
        self.set_title_and_maker(title, &maker);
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
