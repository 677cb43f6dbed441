//! A level: a board, the pieces to place on it and the words that go with them.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Supply, Tray};

/// The most pieces that a stock and a tray may hold together.
pub const MAX_STOCK: u8 = 99;

/// The maker's name is a second line of `name`. Release 1 would refuse a file with a field for it,
/// and drop one from a draft, but shows this as "Title by Maker".
const BEFORE_MAKER: &str = "\nby ";

/// The serde form is the one inside saved progress; `level_file` reads and writes `.ron` files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    pub tip: Option<String>,
    /// How many plain mirrors may be placed.
    pub stock: u8,
    #[serde(default, skip_serializing_if = "Tray::is_empty")]
    pub tray: Tray,
    /// As stated by whoever made the level. Only the solver's is known to be right.
    pub par: Option<u32>,
    pub board: Board,
}

impl Level {
    pub fn new(name: &str, board: Board) -> Self {
        Self { name: name.into(), tip: None, stock: 0, tray: Tray::default(), par: None, board }
    }

    /// All that may be placed: the stock and the tray.
    pub fn supply(&self) -> Supply {
        Supply::new(self.stock, self.tray)
    }

    /// What is still to place in a position of this level, or `None` if it has more than there is.
    pub fn supply_left(&self, position: &Board) -> Option<Supply> {
        let changes = self.board.changes_to(position);
        let mut placed = changes.filter(|change| self.board[change.at] == Piece::Floor);
        placed.try_fold(self.supply(), |left, change| left.without(change.piece))
    }

    /// Whether the stock and the tray together are within [`MAX_STOCK`].
    pub fn has_legal_supply(&self) -> bool {
        self.supply().total() <= MAX_STOCK.into()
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
        let least = if self.tray.is_empty() { 1 } else { 2 };
        let pieces = self.board.cells().map(|(_, piece)| piece).chain(self.tray.pieces());
        pieces.map(Piece::version).fold(least, u8::max)
    }

    /// Changes whenever the puzzle does, but not with its name, tip or par.
    pub fn fingerprint(&self) -> u32 {
        let tokens: String = self.board.cells().map(|(_, piece)| format!("{piece} ")).collect();
        let Self { board, stock, tray, .. } = self;
        // An empty tray adds nothing, so the fingerprints in release 1's progress still match.
        let tray: String = tray.pieces().map(|piece| format!(",{piece}")).collect();
        crc32fast::hash(format!("{} {stock}{tray} {tokens}", board.width()).as_bytes())
    }
}
