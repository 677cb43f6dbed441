//! A level: a board, the pieces to place on it and the words that go with them.

use serde::{Deserialize, Serialize};

use super::{Board, MAX_STOCK, Piece, Supply, Tray};

/// Share codes, and files before version 3, give the maker as a second line of the name.
const BEFORE_MAKER: &str = "\nby ";

/// The serde form is the one inside saved progress; `level_file` reads and writes `.ron` files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub name: String,
    /// It is empty if the level names no maker.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub maker: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tip: Option<String>,
    /// This many plain mirrors may be placed.
    pub stock: u8,
    #[serde(default, skip_serializing_if = "Tray::is_empty")]
    pub tray: Tray,
    /// Whoever made the level has stated this. Only the solver's par is known to be right.
    pub par: Option<u32>,
    pub board: Board,
}

impl Level {
    pub fn new(name: &str, board: Board) -> Self {
        let (maker, tray) = Default::default();
        Self { name: name.into(), maker, tip: None, stock: 0, tray, par: None, board }
    }

    /// Gives all that may be placed: the stock and the tray.
    pub fn supply(&self) -> Supply {
        Supply::new(self.stock, self.tray)
    }

    /// Gives what is still to place in a position, or `None` if it has more than the level allows.
    pub fn supply_left(&self, position: &Board) -> Option<Supply> {
        let changes = self.board.changes_to(position);
        let mut placed = changes.filter(|change| self.board[change.at] == Piece::Floor);
        placed.try_fold(self.supply(), |left, change| left.without(change.piece))
    }

    /// Puts a piece into the stock or the tray, if either can take it.
    pub fn add_to_supply(&mut self, piece: Piece) -> Option<()> {
        match Supply::kind_of(piece).filter(|_| self.supply().total() < MAX_STOCK.into())? {
            0 => self.stock += 1,
            _ => self.tray = self.tray.with(piece)?,
        }
        Some(())
    }

    pub fn take_from_supply(&mut self, piece: Piece) {
        match Supply::kind_of(piece) {
            Some(0) => self.stock = self.stock.saturating_sub(1),
            _ => self.tray = self.tray.without(piece).unwrap_or(self.tray),
        }
    }

    /// Gives the pieces on the board, and then those in the tray.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.board.cells().map(|(_, piece)| piece).chain(self.tray.pieces())
    }

    /// Says whether the stock and the tray together are within [`MAX_STOCK`].
    pub fn has_legal_supply(&self) -> bool {
        self.supply().total() <= MAX_STOCK.into()
    }

    pub fn is_playable(&self) -> bool {
        self.has_legal_supply() && self.board.check_playable().is_ok()
    }

    /// Takes the maker from the name's second line, unless the level names one already.
    pub fn with_maker_apart(mut self) -> Self {
        if let Some((name, maker)) = self.name.split_once(BEFORE_MAKER)
            && self.maker.is_empty()
        {
            (self.name, self.maker) = (name.into(), maker.into());
        }
        self
    }

    /// Gives the name with the maker as its second line.
    pub fn name_and_maker(&self) -> String {
        match self.maker.as_str() {
            "" => self.name.clone(),
            maker => [&self.name, maker].join(BEFORE_MAKER),
        }
    }

    /// Gives the lowest version of level files and share codes that holds its board and its tray.
    pub fn version(&self) -> u8 {
        let least = if self.tray.is_empty() { 1 } else { 2 };
        let pieces = self.pieces();
        pieces.map(Piece::version).fold(least, u8::max)
    }

    /// Changes whenever the puzzle does, but not with its name, tip or par.
    pub fn fingerprint(&self) -> u32 {
        let tokens: String = self.board.cells().map(|(_, piece)| format!("{piece} ")).collect();
        let Self { board, stock, tray, .. } = self;
        // An empty tray adds nothing, so fingerprints that were saved without one still match.
        let tray: String = tray.pieces().map(|piece| format!(",{piece}")).collect();
        crc32fast::hash(format!("{} {stock}{tray} {tokens}", board.width()).as_bytes())
    }
}
