//! The saved form of an attempt.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ChalkLine;
use crate::puzzle::{Change, Pos};

/// Holds everything that a player has done on a level. The board and its marks follow from it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub(super) done: Vec<Deed>,
    pub(super) undone: Vec<Deed>,
    pub(super) hinted: bool,
}

/// A deed is one thing that undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deed {
    /// A move also takes away the mark on its cell.
    Move(Move),
    /// Each of these cells gains a pin or a cross, or loses the one that it has.
    Marks(BTreeSet<Pos>),
    /// Each of these lines is drawn, or rubbed out if it is there.
    Chalk {
        lines: BTreeSet<ChalkLine>,
        is_joined: bool,
    },
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    #[serde(flatten)]
    pub change: Change,
    /// It puts down the piece that the change before it took up, and the two count as one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_joined: bool,
}

impl History {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Gives what was done since the last restart.
    pub(super) fn since_restart(&self) -> &[Deed] {
        self.done.rsplit(|deed| *deed == Deed::Restart).next().unwrap_or_default()
    }

    /// Puts other deeds and a restart behind these, so that undo reaches that board too.
    pub(super) fn put_behind(&mut self, earlier: &[Deed]) {
        if !earlier.is_empty() && !self.done.windows(earlier.len()).any(|deeds| deeds == earlier) {
            self.done.splice(..0, earlier.iter().cloned().chain([Deed::Restart]));
        }
    }
}

impl Deed {
    pub(super) fn is_joined(&self) -> bool {
        matches!(
            self,
            Self::Move(Move { is_joined: true, .. }) | Self::Chalk { is_joined: true, .. }
        )
    }
}
