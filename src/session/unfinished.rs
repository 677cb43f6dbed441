//! The board that Continue goes back to.

use super::{Mode, PackLevel, Packs};
use crate::progress::{LevelKey, Record, Source};
use crate::puzzle::Level;

#[derive(Clone, Debug, PartialEq)]
pub enum Unfinished {
    Shipped(PackLevel),
    /// The level has this index in the player's pack with this id.
    InOwnPack {
        id: String,
        index: usize,
    },
    Alone(Mode, Box<Level>),
}

impl Unfinished {
    /// Finds the last played board that is begun and fits its level. One from outside the game's
    /// own packs counts only until another has been finished.
    pub fn find(packs: &Packs, record: &Record) -> Option<Self> {
        record.begun().into_iter().find_map(|begun| {
            let fits = |level: &Level| record.is_begun(&begun.key, level);
            if let Some((at, listing)) = packs.listings().find(|(_, it)| it.key == begun.key) {
                return listing.level.as_ref().is_ok_and(fits).then_some(Self::Shipped(at));
            }
            begun.is_fresh.then(|| Self::outside_packs(&begun.key, begun.source, record))?
        })
    }

    fn outside_packs(key: &LevelKey, source: Option<&Source>, record: &Record) -> Option<Self> {
        let in_own_pack = |id: &String| {
            let levels = record.shared_pack(id)?.levels;
            let index = levels.iter().position(|level| LevelKey::custom(level) == *key)?;
            Some(Self::InOwnPack { id: id.clone(), index })
        };
        let (mode, level) = match (source, key.date()) {
            (Some(Source::Endless(puzzle)), _) => (puzzle.as_ref().into(), &puzzle.level),
            (Some(Source::OwnPack(id)), _) if let Some(found) = in_own_pack(id) => {
                return Some(found);
            }
            (_, Some(date)) => (Mode::Daily(date), record.daily_level(date)?),
            (_, None) => {
                let mut levels = record.drafts().into_iter().map(|(_, level)| level);
                (Mode::MyLevels, levels.find(|level| LevelKey::custom(level) == *key)?)
            }
        };
        record.is_begun(key, level).then(|| Self::Alone(mode, level.clone().into()))
    }
}
