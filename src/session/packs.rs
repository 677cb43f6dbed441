//! The packs of levels: the game's own, and the player's pack that is open.

use std::fmt;

use crate::progress::{LevelKey, Record, Tally};
use crate::puzzle::pack::{SharedPack, Theme};
use crate::puzzle::{Level, Piece, Technique};
use crate::text::level::players_name;
use crate::text::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PackId {
    /// The game's own packs go by their place in playing order.
    Shipped(usize),
    /// It is the player's pack that is open.
    Own,
}

impl fmt::Display for PackId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shipped(index) => index.fmt(out),
            Self::Own => out.write_str("own"),
        }
    }
}

/// Holds every shipped level, or the reason why it did not load.
#[derive(Default)]
pub struct Packs {
    pub shipped: Vec<Pack>,
    pub own: Option<Pack>,
    /// Each says why a whole pack is missing.
    pub faults: Vec<Phrase>,
}

pub struct Pack {
    /// It is the folder's name or, for a player's pack, its id in My levels if it is kept there.
    pub id: String,
    pub title: Phrase,
    pub blurb: Phrase,
    pub theme: Theme,
    pub difficulty: Option<u8>,
    pub gift: Option<Piece>,
    pub is_secret: bool,
    /// Each band has its title and its number of levels.
    pub bands: Vec<(Phrase, usize)>,
    pub levels: Vec<Listing>,
}

/// Describes a level as its pack lists it.
pub struct Listing {
    pub key: LevelKey,
    pub level: Result<Level, Phrase>,

    pub name: Phrase,
    pub tip: Option<Phrase>,
    /// Its tip gives its idea away.
    pub is_spoiler: bool,
    /// It is on the short route.
    pub is_highlight: bool,
    /// Its tip is the lesson of this technique.
    pub teaches: Option<Technique>,
}

/// Gives a level's place among the packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackLevel {
    pub pack: PackId,
    pub index: usize,
}

impl Packs {
    /// `Own` may be asked for only once a pack has been opened.
    pub fn pack(&self, id: PackId) -> &Pack {
        match id {
            PackId::Shipped(index) => &self.shipped[index],
            PackId::Own => self.own.as_ref().expect("a player's pack is opened before it is shown"),
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = PackId> + use<> {
        (0..self.shipped.len()).map(PackId::Shipped)
    }

    pub fn listing(&self, at: PackLevel) -> &Listing {
        &self.pack(at.pack).levels[at.index]
    }

    pub fn levels_of(&self, pack: PackId) -> impl Iterator<Item = PackLevel> + use<> {
        (0..self.pack(pack).levels.len()).map(move |index| PackLevel { pack, index })
    }

    /// Gives every shipped level, in playing order.
    pub fn listings(&self) -> impl Iterator<Item = (PackLevel, &Listing)> {
        self.ids().flat_map(|pack| self.levels_of(pack)).map(|at| (at, self.listing(at)))
    }

    /// A secret pack opens with the map's puzzle, and no other is ever shut.
    pub fn is_open(&self, pack: PackId, record: &Record) -> bool {
        !self.pack(pack).is_secret || record.best(&LevelKey::house()).is_some()
    }

    /// Gives the levels of the open packs, or only those of the short route.
    pub fn in_order(
        &self,
        record: &Record,
        is_short: bool,
    ) -> impl Iterator<Item = (PackLevel, &Listing)> {
        let open = self.ids().filter(|&pack| self.is_open(pack, record));
        open.flat_map(move |pack| self.route_through(pack, is_short))
            .map(|at| (at, self.listing(at)))
    }

    /// Gives a pack's levels, or those on the short route. That takes all of a pack without highlights.
    pub fn route_through(&self, pack: PackId, is_short: bool) -> impl Iterator<Item = PackLevel> {
        let is_short = is_short && self.pack(pack).levels.iter().any(|it| it.is_highlight);
        self.levels_of(pack).filter(move |&at| !is_short || self.listing(at).is_highlight)
    }

    /// Gives the first level not yet won. On the short route, its levels come before the others.
    pub fn next_unsolved(&self, record: &Record, is_short: bool) -> Option<PackLevel> {
        let mut listings = self.in_order(record, is_short).chain(self.in_order(record, false));
        listings
            .find(|(_, listing)| listing.level.is_ok() && record.best(&listing.key).is_none())
            .map(|(at, _)| at)
    }

    pub fn tally_of(&self, record: &Record, levels: impl Iterator<Item = PackLevel>) -> Tally {
        record.tally(levels.map(|at| &self.listing(at).key))
    }

    /// The game ends with the secret pack. Whoever reached the ending of release 2 keeps it.
    pub fn has_ended(&self, record: &Record) -> bool {
        let mut secret = self.ids().filter(|&pack| self.pack(pack).is_secret);
        record.has_earlier_ending()
            || secret.any(|pack| self.tally(record, Some(pack)).is_complete())
    }

    /// Finds the level whose tip is the lesson of a technique.
    pub fn lesson_on(&self, technique: Technique) -> Option<PackLevel> {
        self.listings().find(|(_, it)| it.teaches == Some(technique)).map(|(at, _)| at)
    }

    /// Counts the wins in one pack, or in all the open ones.
    pub fn tally(&self, record: &Record, pack: Option<PackId>) -> Tally {
        match pack {
            Some(pack) => record.tally(self.pack(pack).levels.iter().map(|listing| &listing.key)),
            None => record.tally(self.in_order(record, false).map(|(_, listing)| &listing.key)),
        }
    }

    /// Names a level by its place, as in "Lumen 7".
    pub fn place_of(&self, at: PackLevel) -> Phrase {
        say!("levels-place", pack = &self.pack(at.pack).title, number = at.index + 1)
    }
}

impl Pack {
    /// Makes a player's pack. Its levels have the same stars as in My levels.
    pub fn from_shared(id: String, SharedPack { title, levels, .. }: SharedPack) -> Self {
        let listing = |level: Level| Listing {
            key: LevelKey::custom(&level),
            name: players_name(&level.name),
            tip: None,
            is_spoiler: false,
            is_highlight: false,
            teaches: None,
            level: Ok(Level { par: None, ..level }),
        };
        Self {
            id,
            title: players_name(&title),
            blurb: say!("pack-own-blurb"),
            theme: Theme::Spectrum,
            difficulty: None,
            gift: None,
            is_secret: false,
            bands: vec![(say!("pack-own-size", count = levels.len()), levels.len())],
            levels: levels.into_iter().map(listing).collect(),
        }
    }
}
