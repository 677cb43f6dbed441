//! The pieces that a player may place: the stock of plain mirrors, and the tray.

use std::fmt;

use super::Piece;
use super::as_text::serde_as_text;
use super::piece::KINDS;

/// A stock and a tray may hold this many pieces together.
pub const MAX_STOCK: u8 = 99;

/// Counts the pieces to place, by kind. A kind is a piece in any of its poses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply([u8; Supply::KINDS.len()]);

impl Supply {
    /// Lists each kind in its first pose: the stock's mirror, then [`Tray::KINDS`].
    pub const KINDS: [Piece; KINDS.len()] = KINDS;

    pub fn new(stock: u8, tray: Tray) -> Self {
        let Tray(Self(mut counts)) = tray;
        counts[0] = stock;
        Self(counts)
    }

    /// Gives the index in [`Supply::KINDS`] of a piece in any pose, if it is one that can be
    /// placed.
    pub fn kind_of(piece: Piece) -> Option<usize> {
        piece.kind()
    }

    /// Gives the counts in the order of [`Supply::KINDS`].
    pub fn counts(self) -> [u8; Self::KINDS.len()] {
        self.0
    }

    /// Counts the pieces of this piece's kind.
    pub fn count(self, piece: Piece) -> u8 {
        Self::kind_of(piece).map_or(0, |kind| self.0[kind])
    }

    pub fn total(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// Gives the kinds of which there are any, each in its first pose and with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Piece, u8)> {
        Self::KINDS.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// Adds plain mirrors, if there are any already.
    pub fn with_more_stock(mut self, more: u8) -> Self {
        self.0[0] += if self.0[0] > 0 { more } else { 0 };
        self
    }

    /// Gives what is left once `piece` is placed, or `None` if there is no such piece.
    pub fn without(mut self, piece: Piece) -> Option<Self> {
        let count = &mut self.0[Self::kind_of(piece)?];
        *count = count.checked_sub(1)?;
        Some(self)
    }

    /// Gives all that one change can make of a cell that starts with `piece`: on floor, any pose of
    /// a piece that there is, and elsewhere any other pose.
    #[cfg(test)]
    pub fn replacements(self, piece: Piece) -> impl Iterator<Item = Piece> {
        let placed = self.kinds().filter(move |_| piece == Piece::Floor);
        placed.flat_map(|(kind, _)| kind.poses()).chain(piece.other_poses())
    }
}

/// A tray is what a level offers besides its stock. It keeps neither order nor poses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tray(Supply);

impl Tray {
    /// Lists each kind that a tray may hold, in its first pose.
    pub const KINDS: &[Piece] = Supply::KINDS.split_at(1).1;

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds one piece. Gives `None` if no tray holds such a piece, or if this one is full.
    pub fn with(mut self, piece: Piece) -> Option<Self> {
        let kind = Supply::kind_of(piece).filter(|&kind| kind > 0)?;
        self.0.0[kind] += 1;
        (self.0.total() <= MAX_STOCK.into()).then_some(self)
    }

    /// Takes one piece out, or gives `None` if the tray has no such piece.
    pub fn without(self, piece: Piece) -> Option<Self> {
        self.0.without(piece).map(Self)
    }

    /// Gives every piece in its first pose, in the order of [`Tray::KINDS`].
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        self.0.kinds().flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()))
    }

    /// Reads what [`Display`](fmt::Display) writes, with the pieces in any order and pose.
    pub fn from_tokens(text: &str) -> Option<Self> {
        let mut tokens = text.split_whitespace();
        tokens.try_fold(Self::default(), |tray, token| tray.with(Piece::from_token(token)?))
    }
}

/// A tray is written as a token for each piece.
impl fmt::Display for Tray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.pieces().map(Piece::token).collect::<Vec<_>>().join(" "))
    }
}

serde_as_text!(Tray, "tray", Tray::from_tokens);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::{board, with_tray};

    fn tokens(pieces: impl Iterator<Item = Piece>) -> String {
        pieces.map(Piece::token).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_tray_holds_only_its_own_kinds_in_any_pose() {
        let held = Piece::all().filter(|&piece| Tray::default().with(piece).is_some());
        assert_eq!(tokens(held), r"# + * h/ h\ fr fg fb /# \# #/ #\ tr/ tr\ tg/ tg\ tb/ tb\ c");
        let tray = Tray::from_tokens(r"FR #\ + h\ +").unwrap();
        assert_eq!(tray.to_string(), "+ + h/ /# fr");
        assert_eq!(tray.without(Piece::Prism).unwrap().to_string(), "+ h/ /# fr");
        assert_eq!(tray.without(Piece::Wall), None);
        assert!(Tray::from_tokens(&"+ ".repeat(99)).is_some());
        assert_eq!(Tray::from_tokens(&"+ ".repeat(100)), None);
    }

    #[test]
    fn one_change_places_any_pose_or_turns_a_piece() {
        let supply = with_tray("> o", 1, "h/ #").supply();
        assert_eq!(tokens(supply.replacements(Piece::Floor)), r"/ \ h/ h\ #");
        assert_eq!(tokens(supply.replacements(Supply::KINDS[4])), r"\# #/ #\");
        assert_eq!(tokens(supply.replacements(Piece::Wall)), "");
        assert_eq!(tokens(Supply::default().replacements(Piece::Floor)), "");
    }

    #[test]
    fn only_placed_pieces_are_taken_from_the_supply() {
        let level = with_tray("> . . + / o", 1, "+ h/");
        let left = level.supply_left(&board(r"> h\ . + \ o")).unwrap();
        assert_eq!(tokens(left.kinds().map(|(kind, _)| kind)), "/ +");
        assert_eq!(level.supply_left(&board("> + + + / o")), None);
    }
}
