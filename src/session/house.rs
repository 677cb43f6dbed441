//! The map as a puzzle: a board whose targets are the packs' rooms, and whose pieces are their gifts.

use std::cmp::Reverse;
use std::sync::LazyLock;

use itertools::Itertools;

use super::{PackId, PackLevel, Packs};
use crate::progress::{Best, LevelKey, Record};
use crate::puzzle::{Attempt, Board, Level, Piece, Pos, Refusal, Trace, Tray};

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    Level::from_file(include_bytes!("house.ron")).expect("the map is well formed")
});

pub struct House {
    /// Its stock and tray hold only what has been earned.
    pub attempt: Attempt,
    /// The rooms are in playing order.
    pub rooms: Vec<(PackId, Pos)>,
    /// It has a wall for each room that does not pass light on yet.
    pub board: Board,
}

impl House {
    pub fn of(packs: &Packs, record: &Record) -> Self {
        let is_won = |at| record.best(&packs.listing(at).key).is_some();
        let mut level = Level { stock: 0, tray: Tray::default(), ..LEVEL.clone() };
        for gift in packs.ids().filter_map(|pack| Self::gift(packs, pack, is_won)) {
            match level.tray.with(gift) {
                Some(tray) => level.tray = tray,
                None => level.stock += 1,
            }
        }
        let saved = record.resume(&LevelKey::house(), &LEVEL);
        let attempt = Attempt::resume(level, saved.history().clone()).unwrap_or(saved);
        let places = LEVEL.board.targets().sorted_by_key(|at| (Reverse(at.y), at.x));
        let rooms = packs.ids().zip(places).collect_vec();
        let mut board = attempt.board().clone();
        for &(pack, at) in &rooms {
            // A room's highlights are among its last levels, so either route opens it near its end.
            if !packs.pack(pack).is_secret && !packs.route_through(pack, true).all(is_won) {
                board.set(at, Piece::Wall);
            }
        }
        Self { attempt, rooms, board }
    }

    /// A pack yields its gift for any one band, or for its part of the short route.
    pub fn gift(packs: &Packs, pack: PackId, is_won: impl Fn(PackLevel) -> bool) -> Option<Piece> {
        let mut levels = packs.levels_of(pack);
        let mut bands = packs.pack(pack).bands.iter().map(|&(_, length)| length);
        let has_band = bands
            .any(|length| levels.by_ref().take(length).filter(|&at| is_won(at)).count() == length);
        packs.pack(pack).gift.filter(|_| has_band || packs.route_through(pack, true).all(&is_won))
    }

    /// Gives the cells on which a piece can be set.
    pub fn sockets() -> impl Iterator<Item = Pos> {
        LEVEL.board.cells().filter(|it| it.1 == Piece::Floor).map(|it| it.0)
    }

    pub fn tap(&mut self, at: Pos, record: &mut Record) -> Result<(), Refusal> {
        self.attempt.tap(at)?;
        if let Some(whole) = Attempt::resume(LEVEL.clone(), self.attempt.history().clone()) {
            record.keep_attempt(&LevelKey::house(), &whole, None);
        }

        Ok(())
    }

    /// The last room that the light needs may also be won after the pieces are set.
    pub fn open_if_solved(packs: &Packs, record: &mut Record) {
        let Self { attempt, board, .. } = Self::of(packs, record);
        if board == *attempt.board() && Trace::of(&board).is_solved() {
            record.record_win(&LevelKey::house(), Best { stars: 0, moves: attempt.moves() });
        }
    }
}
