//! A rectangle of pieces.

mod tokens;

use std::collections::BTreeSet;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Heading, Piece, Pos, Ray, Role};

/// A board has at most this many cells a side.
pub const MAX_SIDE: u8 = 64;

/// A change is a cell and the piece that it ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Change {
    pub at: Pos,
    pub piece: Piece,
}

/// A board is any arrangement of pieces, playable or not: the editor's drafts are boards too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    pieces: Vec<Piece>,
    // Listed apart, so that tracing never has to scan the dark part of a board.
    lasers: BTreeSet<Pos>,
    targets: BTreeSet<Pos>,
    portals: BTreeSet<Pos>,
    switches_and_gates: BTreeSet<Pos>,
}

impl Board {
    /// Makes a board that is all floor. The sides are held to 1..=[`MAX_SIDE`].
    pub fn new(width: u8, height: u8) -> Self {
        let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        Self {
            width,
            height,
            pieces: vec![Piece::Floor; usize::from(width) * usize::from(height)],
            lasers: BTreeSet::new(),
            targets: BTreeSet::new(),
            portals: BTreeSet::new(),
            switches_and_gates: BTreeSet::new(),
        }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.pieces.len()
    }

    pub fn contains(&self, at: Pos) -> bool {
        at.x < self.width && at.y < self.height
    }

    /// Gives the cell's number in reading order.
    pub fn index_of(&self, at: Pos) -> usize {
        usize::from(at.y) * usize::from(self.width) + usize::from(at.x)
    }

    pub fn get(&self, at: Pos) -> Option<Piece> {
        self.contains(at).then(|| self[at])
    }

    /// Gives every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Piece)> + '_ {
        (0..self.height)
            .flat_map(move |y| (0..self.width).map(move |x| Pos::new(x, y)))
            .map(|at| (at, self[at]))
    }

    /// Puts `piece` on a cell, which must be on the board.
    pub fn set(&mut self, at: Pos, piece: Piece) {
        let index = self.index_of(at);
        let old = std::mem::replace(&mut self.pieces[index], piece);
        if let Some(list) = self.list_of(old) {
            list.remove(&at);
        }
        if let Some(list) = self.list_of(piece) {
            list.insert(at);
        }
    }

    fn list_of(&mut self, piece: Piece) -> Option<&mut BTreeSet<Pos>> {
        match piece.role() {
            Role::Laser(..) => Some(&mut self.lasers),
            Role::Portal => Some(&mut self.portals),
            Role::Target(_) => Some(&mut self.targets),
            Role::Switch(_) | Role::Gate(_) => Some(&mut self.switches_and_gates),
            _ => None,
        }
    }

    pub fn with_changes<'a>(&self, changes: impl IntoIterator<Item = &'a Change>) -> Self {
        let mut board = self.clone();
        for change in changes {
            board.set(change.at, change.piece);
        }
        board
    }

    /// Gives what turns this board into `other`, which is of the same size.
    pub fn changes_to<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Change> + 'a {
        other
            .cells()
            .filter(|&(at, piece)| self[at] != piece)
            .map(|(at, piece)| Change { at, piece })
    }

    /// Gives the next cell that way, or `None` at the edge.
    pub fn step(&self, from: Pos, heading: Heading) -> Option<Pos> {
        let (dx, dy) = heading.offset();
        let next = Pos::new(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
        self.contains(next).then_some(next)
    }

    /// Gives the light that leaves each laser.
    pub fn sources(&self) -> impl Iterator<Item = Ray> + '_ {
        self.lasers
            .iter()
            .filter_map(|&at| self[at].emits().map(|(heading, hue)| Ray { at, heading, hue }))
    }

    /// Gives the cells of the targets, in reading order.
    pub fn targets(&self) -> impl ExactSizeIterator<Item = Pos> + '_ {
        self.targets.iter().copied()
    }

    /// Gives the switches and gates in reading order.
    pub fn switches_and_gates(&self) -> impl Iterator<Item = (Pos, Piece)> + '_ {
        self.switches_and_gates.iter().map(|&at| (at, self[at]))
    }

    /// Gives the cell from which light that enters `at` leaves: a portal's twin, else `at` itself.
    #[inline]
    pub fn exit(&self, at: Pos) -> Pos {
        if self[at].role() == Role::Portal { self.twins(at).next().unwrap_or(at) } else { at }
    }

    fn twins(&self, portal: Pos) -> impl Iterator<Item = Pos> + '_ {
        self.portals
            .iter()
            .copied()
            .filter(move |&other| other != portal && self[other] == self[portal])
    }

    /// Says why this board cannot be a level, if it cannot.
    pub fn check_playable(&self) -> Result<(), BoardError> {
        for &at in &self.portals {
            let (row, column, piece) = (usize::from(at.y) + 1, usize::from(at.x) + 1, self[at]);
            match self.twins(at).count() {
                0 => return Err(BoardError::LonePortal { row, column, piece }),
                1 => {}
                twins => {
                    return Err(BoardError::CrowdedPortal { row, column, piece, count: twins + 1 });
                }
            }
        }
        let present: BTreeSet<Piece> = self.switches_and_gates().map(|(_, piece)| piece).collect();
        let lacks = |role| present.iter().all(|piece| piece.role() != role);
        for (at, piece) in self.switches_and_gates() {
            let (row, column) = (usize::from(at.y) + 1, usize::from(at.x) + 1);
            match piece.role() {
                Role::Switch(number) if lacks(Role::Gate(number)) => {
                    return Err(BoardError::LoneSwitch { row, column, number });
                }
                Role::Gate(number) if lacks(Role::Switch(number)) => {
                    return Err(BoardError::LoneGate { row, column, number });
                }
                _ => {}
            }
        }
        if self.lasers.is_empty() {
            return Err(BoardError::NoLaser);
        }
        if self.targets.is_empty() {
            return Err(BoardError::NoTarget);
        }
        Ok(())
    }
}

impl Index<Pos> for Board {
    type Output = Piece;

    fn index(&self, at: Pos) -> &Piece {
        &self.pieces[self.index_of(at)]
    }
}

/// Says what is wrong with a board. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    Empty,
    TooTall,
    TooWide { row: usize },
    Ragged { row: usize, found: usize, expected: usize },
    UnknownToken { row: usize, column: usize, token: String },
    LonePortal { row: usize, column: usize, piece: Piece },
    CrowdedPortal { row: usize, column: usize, piece: Piece, count: usize },
    LoneSwitch { row: usize, column: usize, number: u8 },
    LoneGate { row: usize, column: usize, number: u8 },
    NoLaser,
    NoTarget,
}
