//! The boards that a player has begun and not finished.

use std::cmp::Reverse;

use chrono::{TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::Record;
use super::daily::Daily;
use super::results::LevelKey;
use crate::progress::merge::Register;
use crate::progress::table::Value;
use crate::puzzle::{Attempt, History, Kind, Level, Notes, Technique};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::progress) struct SavedBoard {
    /// It tells whether the level has been redrawn since.
    pub fingerprint: u32,
    pub history: History,
    pub notes: Notes,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// Says where a board is from, if its key does not tell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The board is from the player's pack with this id.
    OwnPack(String),
    /// An Endless puzzle is kept nowhere but with its board.
    Endless(Box<EndlessPuzzle>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndlessPuzzle {
    pub kind: Kind,
    pub difficulty: u8,
    /// The puzzle was made to practise this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Technique>,
    pub level: Level,
}

impl EndlessPuzzle {
    pub fn key(&self) -> LevelKey {
        LevelKey::endless(&self.level)
    }

    fn is_sound(&self) -> bool {
        (1..=5).contains(&self.difficulty) && self.level.is_playable()
    }
}

impl Value for Register<SavedBoard> {
    fn is_sound(&self, _: &str) -> bool {
        self.revisions().iter().all(|revision| match &revision.value.source {
            Some(Source::Endless(puzzle)) => puzzle.is_sound(),
            _ => true,
        })
    }
}

/// A board is begun when it has a move or a mark on it.
pub struct Begun<'a> {
    pub key: LevelKey,
    pub source: Option<&'a Source>,
    /// No board has been finished since this one was played.
    pub is_fresh: bool,
}

impl Record {
    /// Gives the saved boards of a level as it is now drawn, the latest first.
    fn boards_of(&self, key: &LevelKey, level: &Level) -> impl Iterator<Item = &SavedBoard> {
        let revisions = self.boards.get(&key.0).map_or(&[][..], Register::revisions);
        let fingerprint = (!revisions.is_empty()).then(|| level.fingerprint());
        revisions.iter().map(|it| &it.value).filter(move |it| Some(it.fingerprint) == fingerprint)
    }

    pub fn is_begun(&self, key: &LevelKey, level: &Level) -> bool {
        self.boards_of(key, level).any(|board| !board.history.is_empty())
    }

    /// Says whether the unfinished board is of a level that has been redrawn since.
    pub fn is_outdated(&self, key: &LevelKey, level: &Level) -> bool {
        self.boards.get(&key.0).and_then(Register::latest).is_some()
            && self.boards_of(key, level).next().is_none()
    }

    /// The one that was played last comes first. Ask `is_begun` whether it still fits its level.
    pub fn begun(&self) -> Vec<Begun<'_>> {
        // A won Endless puzzle keeps an empty board, so that it can be opened again.
        let (finished, mut open): (Vec<_>, Vec<_>) =
            self.boards.iter().partition(|(key, boards)| {
                boards
                    .latest()
                    .is_none_or(|it| it.history.is_empty() && self.results.get(key).is_some())
            });
        // A finish under a clock that was set ahead would outdate every board until then.
        let soon = (Utc::now() + TimeDelta::minutes(1)).timestamp_millis();
        let finishes = finished.iter().map(|(_, boards)| boards.changed_at());
        let last_finish = finishes.filter(|&at| at < soon).max();
        open.retain(|(_, boards)| boards.revisions().iter().any(|it| !it.value.history.is_empty()));
        open.sort_by_key(|(_, boards)| Reverse(boards.changed_at()));
        let begun = open.into_iter().map(|(key, boards)| Begun {
            key: LevelKey(key.into()),
            source: boards.latest().and_then(|board| board.source.as_ref()),
            is_fresh: Some(boards.changed_at()) > last_finish,
        });
        begun.collect()
    }

    /// Gives the saved attempt, or a fresh one if there is none that still fits the level.
    pub fn resume(&self, key: &LevelKey, level: &Level) -> Attempt {
        let attempts = self.boards_of(key, level).filter_map(|board| {
            Some(
                Attempt::resume(level.clone(), board.history.clone())?
                    .with_notes(board.notes.clone()),
            )
        });
        attempts.reduce(Attempt::after).unwrap_or_else(|| Attempt::new(level.clone()))
    }

    pub fn keep_attempt(&mut self, key: &LevelKey, attempt: &Attempt, source: Option<Source>) {
        let (history, notes) = (attempt.history().clone(), attempt.notes().clone());
        let board =
            SavedBoard { fingerprint: attempt.level().fingerprint(), history, notes, source };
        self.replace_board(key, attempt.level(), Some(board));
    }

    pub fn forget_attempt(&mut self, key: &LevelKey, level: &Level) {
        self.replace_board(key, level, None);
    }

    /// Moves on a Daily's other boards stay, to be played next.
    fn replace_board(&mut self, key: &LevelKey, level: &Level, board: Option<SavedBoard>) {
        let levels =
            key.date().and_then(|date| self.daily(date)).into_iter().flat_map(Daily::levels);
        let begun = levels.filter(|other| self.is_begun(key, other)).map(Level::fingerprint);
        let others: Vec<u32> = begun.filter(|&other| other != level.fingerprint()).collect();
        let boards = self.boards.edit(&key.0);
        if others.is_empty() {
            return boards.set(&mut self.writer, board);
        }
        boards.remove(|it| !others.contains(&it.value.fingerprint));
        if let Some(board) = board {
            boards.add(&mut self.writer, board);
        }
    }
}
