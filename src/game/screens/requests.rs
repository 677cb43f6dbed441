//! What one screen can ask of another. Each is answered by an observer beside the screen that it
//! opens.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::progress::EndlessPuzzle;
use crate::puzzle::{Level, Technique};
use crate::session::{Mode, PackId, PackLevel, Packs};
use crate::sharing::DailyLink;

/// Opens a level for play.
#[derive(Event, Clone)]
pub struct Begin {
    pub mode: Mode,
    pub level: Level,
}

impl From<&EndlessPuzzle> for Begin {
    fn from(puzzle: &EndlessPuzzle) -> Self {
        Self { mode: puzzle.into(), level: puzzle.level.clone() }
    }
}

/// Opens a level of a pack, or says why it cannot.
#[derive(Event, Clone)]
pub struct PlayLevel(pub PackLevel);

/// Opens the next puzzle of Endless, or one to practise a technique, as soon as it is made.
#[derive(Event, Clone)]
pub struct NewPuzzle(pub Option<Technique>);

/// Opens a day's Daily, as soon as it has arrived.
#[derive(Event, Clone)]
pub struct PlayDaily(pub DailyLink);

impl From<NaiveDate> for PlayDaily {
    fn from(date: NaiveDate) -> Self {
        Self(DailyLink { date, result: None })
    }
}

#[derive(Event, Clone)]
pub enum OpenEditor {
    New,
    Draft(String),
    Copy(Level),
}

/// Offers the result of this day's Daily for sharing.
#[derive(Event, Clone)]
pub struct ShareResult(pub NaiveDate);

#[derive(Event, Clone)]
pub struct ShowEnding(pub Finished);

#[derive(Clone, Copy, PartialEq)]
pub enum Finished {
    Pack(PackId),
    ShortRoute,
    Game,
}

impl Finished {
    /// The end of the secret pack is the end of the game.
    pub fn pack(packs: &Packs, pack: PackId) -> Self {
        if packs.pack(pack).is_secret { Self::Game } else { Self::Pack(pack) }
    }
}
