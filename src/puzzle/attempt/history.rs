//! The saved form of an attempt.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Change, Pos};

/// Everything that a player has done on a level. The board follows from it, so this is what is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub(super) done: Vec<Entry>,
    pub(super) undone: Vec<Entry>,
    pub(super) pins: BTreeSet<Pos>,
    pub(super) hinted: bool,
}

impl History {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The lowest version of saved progress that holds it.
    pub fn version(&self) -> u8 {
        self.done.iter().chain(&self.undone).fold(1, |version, entry| match entry {
            Entry::Move(it) => version.max(it.change.piece.version()),
            Entry::Restart(_) => version,
        })
    }

    /// This history with `earlier` and a restart behind it, so that undo reaches both boards.
    pub fn after(&self, earlier: &Self) -> Self {
        let mut joined = Self { hinted: self.hinted || earlier.hinted, ..self.clone() };
        let is_included = earlier.done.is_empty()
            || self.done.windows(earlier.done.len()).any(|entries| entries == earlier.done);
        if !is_included {
            let restart = Entry::Restart(earlier.pins.clone());
            joined.done.splice(..0, earlier.done.iter().cloned().chain([restart]));
        }
        joined
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Entry {
    Move(Move),
    /// With the pins on its other side: those from before it or, once undone, from after it.
    Restart(BTreeSet<Pos>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    #[serde(flatten)]
    pub change: Change,
    /// It puts down the piece that the change before it took up, and the two count as one.
    /// Release 1 reads them as two moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_joined: bool,
}

impl Entry {
    pub(super) fn is_joined(&self) -> bool {
        matches!(self, Self::Move(it) if it.is_joined)
    }
}
