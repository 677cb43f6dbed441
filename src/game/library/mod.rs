//! The packs of levels: the game's own, and the player's pack that is open.

mod loading;

use bevy::prelude::*;

use super::ui::shorten;
use crate::progress::{LevelKey, Record, Tally};
use crate::puzzle::Level;
use crate::puzzle::pack::{Bundle, Theme};
use crate::text::{Phrase, say};
pub use loading::plugin;

/// The index of the player's pack that is open.
pub const OWN_PACK: usize = usize::MAX;

/// Every shipped level, or the reason why it did not load.
#[derive(Resource, Default)]
pub struct Library {
    pub packs: Vec<Pack>,
    pub own: Option<Pack>,
    /// Why a whole pack is missing.
    pub faults: Vec<Phrase>,
    pub is_loaded: bool,
}

pub struct Pack {
    /// The name of its folder.
    pub id: String,
    pub title: Phrase,
    pub blurb: Phrase,
    pub theme: Theme,
    /// The title of each band, and its number of levels.
    pub bands: Vec<(Phrase, usize)>,
    pub levels: Vec<Entry>,
}

pub struct Entry {
    pub key: LevelKey,
    pub level: Result<Level, Phrase>,
    /// In the player's language.
    pub name: Phrase,
    pub tip: Option<Phrase>,
    /// Its tip gives its idea away.
    pub is_spoiler: bool,
    /// It is on the short route.
    pub is_highlight: bool,
}

/// A level's place in the library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackLevel {
    pub pack: usize,
    pub index: usize,
}

impl Library {
    pub fn pack(&self, index: usize) -> &Pack {
        self.own.as_ref().filter(|_| index == OWN_PACK).unwrap_or_else(|| &self.packs[index])
    }

    pub fn entry(&self, at: PackLevel) -> &Entry {
        &self.pack(at.pack).levels[at.index]
    }

    pub fn levels_of(&self, pack: usize) -> impl Iterator<Item = PackLevel> + use<> {
        (0..self.pack(pack).levels.len()).map(move |index| PackLevel { pack, index })
    }

    /// Every shipped level, in playing order.
    pub fn entries(&self) -> impl Iterator<Item = (PackLevel, &Entry)> {
        self.packs.iter().enumerate().flat_map(|(pack, Pack { levels, .. })| {
            levels.iter().enumerate().map(move |(index, entry)| (PackLevel { pack, index }, entry))
        })
    }

    /// Every level, or only those of the short route.
    pub fn route(&self, is_short: bool) -> impl Iterator<Item = (PackLevel, &Entry)> {
        self.entries().filter(move |(_, entry)| entry.is_highlight || !is_short)
    }

    /// On the short route, for as long as that has one.
    pub fn next_unsolved(&self, record: &Record, is_short: bool) -> Option<PackLevel> {
        let mut entries = self.route(is_short).chain(self.entries());
        entries
            .find(|(_, entry)| entry.level.is_ok() && record.best(&entry.key).is_none())
            .map(|(at, _)| at)
    }

    /// Of one pack, or of all the shipped ones.
    pub fn tally(&self, record: &Record, pack: Option<usize>) -> Tally {
        match pack {
            Some(pack) => record.tally(self.pack(pack).levels.iter().map(|entry| &entry.key)),
            None => record.tally(self.entries().map(|(_, entry)| &entry.key)),
        }
    }

    /// "Lumen 7".
    pub fn place_of(&self, at: PackLevel) -> Phrase {
        say!("levels-place", pack = &self.pack(at.pack).title, number = at.index + 1)
    }
}

impl Pack {
    /// A player's pack. Its levels have the same stars as in My levels.
    pub fn from_bundle(Bundle { title, levels }: Bundle) -> Self {
        let has_colour = levels.iter().any(|level| Theme::for_level(level) == Theme::Spectrum);
        let entry = |level: Level| Entry {
            key: LevelKey::custom(&level),
            name: Phrase::verbatim(shorten(level.title(), 40)),
            tip: None,
            is_spoiler: false,
            is_highlight: false,
            level: Ok(Level { par: None, ..level }),
        };
        Self {
            id: String::new(),
            title: pack_title(&title),
            blurb: say!("pack-own-blurb"),
            theme: if has_colour { Theme::Spectrum } else { Theme::Classic },
            bands: vec![(say!("pack-own-size", count = levels.len()), levels.len())],
            levels: levels.into_iter().map(entry).collect(),
        }
    }
}

/// What to call a player's pack.
pub fn pack_title(title: &str) -> Phrase {
    Some(shorten(title, 40))
        .filter(|it| !it.is_empty())
        .map_or(say!("editor-untitled"), Phrase::verbatim)
}
