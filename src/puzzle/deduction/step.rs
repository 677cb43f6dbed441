//! One step of reasoning, as its readers see it.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::picture::Picture;
use crate::puzzle::as_text::serde_as_text;
use crate::puzzle::{Board, Change, Pos};

/// A step weighs no more cases than this, and settles no more cells.
pub const MOST_CASES: usize = 4;
/// A plain step rests on no more clues than this, and on no more facts.
pub const MOST_PREMISES: usize = 3;
/// A step of grade 1 to 4 takes at most this much effort.
const GRADES: [u32; 4] = [4, 6, 9, 12];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub premises: Premises,
    pub fact: Option<Fact>,
    /// These cells must end with these pieces, which for some is how they start.
    pub settled: Vec<Change>,
    pub picture: Picture,
    /// Par allows this many more changes before the step is taken.
    pub changes_left: u32,
    /// Its count holds only because some of those changes are kept for its facts.
    pub has_reserve: bool,
    /// The step supposes this pose, takes the steps of its chain, and fails as its picture shows.
    pub assumption: Option<Change>,
    pub chain: Vec<Step>,
    /// Says how much the reader must see at once. It picks between steps, and gives the grade.
    pub effort: u32,
}

/// The premises are all that a step relies on beyond the board, the stock and the tray.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Premises {
    /// These targets must be lit, and these sensors must stay dark.
    pub clues: BTreeSet<Pos>,
    /// Earlier steps have settled these cells.
    pub cells: BTreeSet<Pos>,
    pub facts: Vec<Fact>,
    /// The step holds only within par changes of the start.
    pub at_par: bool,
}

impl Step {
    /// Makes a step that rests on these clues and rings them, and has no conclusion yet.
    pub(super) fn new(technique: Technique, effort: u32, clues: BTreeSet<Pos>) -> Self {
        Self {
            technique,
            premises: Premises { clues: clues.clone(), ..Premises::default() },
            fact: None,
            settled: Vec::new(),
            picture: Picture { clues, ..Picture::default() },
            changes_left: 0,
            has_reserve: false,
            assumption: None,
            chain: Vec::new(),
            effort,
        }
    }

    pub fn grade(&self) -> u8 {
        1 + GRADES.into_iter().filter(|&most| self.effort > most).count() as u8
    }

    /// Gives the settled cells that do not stay as they start.
    pub fn changes<'a>(&'a self, start: &'a Board) -> impl Iterator<Item = Change> + 'a {
        self.settled.iter().copied().filter(|it| start[it.at] != it.piece)
    }

    pub fn is_move(&self, start: &Board) -> bool {
        self.changes(start).next().is_some()
    }

    pub fn is_plain(&self) -> bool {
        self.premises.clues.len().max(self.premises.facts.len()) <= MOST_PREMISES
    }

    /// Says whether it relies on something that the earlier step concludes.
    pub fn rests_on(&self, earlier: &Self) -> bool {
        earlier.settled.iter().any(|it| self.premises.cells.contains(&it.at))
            || earlier.fact.as_ref().is_some_and(|it| self.premises.facts.contains(it))
    }
}

/// Gives the effort that a step of this grade may take.
pub fn most_effort(grade: u8) -> u32 {
    GRADES.get(usize::from(grade) - 1).copied().unwrap_or(u32::MAX - 1)
}

macro_rules! techniques {
    ($($name:literal, $technique:ident;)*) => {
        /// The techniques are in the order that School teaches them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique { $($technique),* }

        impl Technique {
            pub const ALL: &[Self] = &[$(Self::$technique),*];

            /// Other programs rely on the name, so it never changes.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

techniques! {
    "only-way-in",      OnlyWayIn;
    "dead-end",         DeadEnd;
    "into-sensor",      IntoSensor;
    "last-mirror",      LastMirror;
    "spent",            Spent;
    "enter",            Enter;
    "price",            Price;
    "within-par",       WithinPar;
    "every-route",      EveryRoute;
    "competing-routes", CompetingRoutes;
    "somewhere",        Somewhere;
    "two-jobs",         TwoJobs;
    "choice",           Choice;
    "before",           Before;
    "owner",            Owner;
    "what-if",          WhatIf;
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

serde_as_text!(Technique, "technique", |name| Technique::ALL
    .iter()
    .copied()
    .find(|it| it.name() == name));
