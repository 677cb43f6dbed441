//! The record of everything that a player would miss, as entries that each merge on their own.

pub mod boards;
pub mod daily;
pub mod drafts;
pub mod endless;
pub mod own_packs;
pub mod rating;
pub mod results;
pub mod settings;
pub mod streak;

use crate::progress::merge::{Latest, Millis, Register, Writer};
use crate::progress::table::{AnyTable, Table, Unsound};
use boards::SavedBoard;
use daily::Daily;
use drafts::Draft;
use own_packs::SavedPack;
use rating::Round;
use results::LevelResult;
use settings::Settings;

/// The first part of an entry's key names its table. They are in the order of [`Record::tables`].
const TABLES: [&str; 9] =
    ["result", "board", "daily", "round", "lesson", "count", "draft", "pack", "setting"];
/// The first so many tables hold play, which a reset erases.
const TABLES_OF_PLAY: usize = 6;

/// This lesson says that every level of release 2 was won with it, which opened its ending.
pub(in crate::progress) const EARLIER_ENDING: &str = "Ending";

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub(in crate::progress) results: Table<LevelResult>,
    pub(in crate::progress) boards: Table<Register<SavedBoard>>,
    pub(in crate::progress) dailies: Table<Daily>,
    pub(in crate::progress) rounds: Table<Round>,
    /// The game has explained these pieces and tools.
    pub(in crate::progress) lessons: Table<bool>,
    pub(in crate::progress) counts: Table<u32>,
    pub(in crate::progress) drafts: Table<Register<Draft>>,
    pub(in crate::progress) packs: Table<SavedPack>,
    pub(in crate::progress) choices: Table<Latest<serde_json::Value>>,
    /// These are the player's choices, laid over the defaults.
    pub(in crate::progress) settings: Settings,
    pub(in crate::progress) writer: Writer,
    /// This device's play was last erased at this time.
    reset_at: Millis,
}

/// An entry is the unit of saving, merging and damage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    pub json: String,
}

/// Holds some of a record's entries, on their way to or from a store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// They follow the reset at this time. An export has none, because a reset stays on its device.
    pub(in crate::progress) reset_at: Option<Millis>,
    pub(in crate::progress) entries: Vec<Entry>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.whole().entries == other.whole().entries
    }
}

/// Gives the place of an entry's table in [`TABLES`], and its key within that table.
fn locate(key: &str) -> Option<(usize, &str)> {
    let (name, key) = key.split_once('/')?;
    Some((TABLES.iter().position(|&table| table == name)?, key))
}

impl Record {
    fn tables(&self) -> [&dyn AnyTable; TABLES.len()] {
        let Self {
            results, boards, dailies, rounds, lessons, counts, drafts, packs, choices, ..
        } = self;
        [results, boards, dailies, rounds, lessons, counts, drafts, packs, choices]
    }

    fn tables_mut(&mut self) -> [&mut dyn AnyTable; TABLES.len()] {
        let Self {
            results, boards, dailies, rounds, lessons, counts, drafts, packs, choices, ..
        } = self;
        [results, boards, dailies, rounds, lessons, counts, drafts, packs, choices]
    }

    pub fn has_learned(&self, lesson: &str) -> bool {
        self.lessons.get(lesson).is_some()
    }

    pub fn has_earlier_ending(&self) -> bool {
        self.has_learned(EARLIER_ENDING)
    }

    pub fn learn(&mut self, lesson: &str) {
        self.lessons.add(lesson, true);
    }

    /// Gives the entries with these keys, as they now stand.
    pub(in crate::progress) fn select(&self, keys: impl IntoIterator<Item = String>) -> Changes {
        let entry = |key: String| {
            let (table, within) = locate(&key)?;
            Some(Entry { json: self.tables()[table].json(within)?, key })
        };
        Changes {
            reset_at: Some(self.reset_at),
            entries: keys.into_iter().filter_map(entry).collect(),
        }
    }

    pub(in crate::progress) fn whole(&self) -> Changes {
        self.select(TABLES.iter().zip(self.tables()).flat_map(|(name, table)| {
            table.keys().into_iter().map(move |key| format!("{name}/{key}"))
        }))
    }

    /// Gives all but what belongs to this device alone.
    pub(in crate::progress) fn for_another_device(&self) -> Changes {
        let mut entries = self.whole().entries;
        entries.retain(|it| !it.key.strip_prefix("setting/").is_some_and(Settings::is_of_device));
        Changes { reset_at: None, entries }
    }

    /// Takes this copy's changes since it was last asked, whose size is not tied to the record's.
    pub fn take_changes(&mut self) -> Changes {
        let mut keys = Vec::new();
        for (name, table) in TABLES.iter().zip(self.tables_mut()) {
            keys.extend(std::mem::take(table.changed()).iter().map(|key| format!("{name}/{key}")));
        }
        self.select(keys)
    }

    /// Takes in what this device has stored, and follows a reset that was made there.
    pub fn catch_up(&mut self, changes: &Changes) {
        self.merge(changes);
    }

    /// Takes in the record of another device, whose own settings were chosen for that device.
    pub fn import(&mut self, other: &Self) {
        for key in self.merge(&other.for_another_device()).news {
            if let Some((table, key)) = locate(&key) {
                self.tables_mut()[table].changed().insert(key.into());
            }
        }
    }

    pub(in crate::progress) fn merge(&mut self, changes: &Changes) -> Merged {
        let reset_at = changes.reset_at.unwrap_or(self.reset_at);
        let mut merged = Merged { is_reset: reset_at > self.reset_at, ..Merged::default() };
        if merged.is_reset {
            self.reset_at = reset_at;
            // What this writer does from now on must not replace what it did before, which an export may bring back.
            self.writer = self.writer.clone();
            self.tables_mut()[..TABLES_OF_PLAY].iter_mut().for_each(|table| table.clear());
        }
        for Entry { key, json } in &changes.entries {
            let is_news = match locate(key) {
                Some((..TABLES_OF_PLAY, _)) if reset_at < self.reset_at => Ok(false),
                Some((table, key)) => self.tables_mut()[table].merge_json(key, json),
                None => Err(Unsound),
            };
            match is_news {
                Ok(is_news) => merged.news.extend(is_news.then(|| key.clone())),
                Err(Unsound) => merged.is_damaged = true,
            }
        }
        self.settings = Settings::with(&self.choices);
        merged
    }

    /// Forgets all play. The player's own levels and packs, and the settings, stay.
    pub(in crate::progress) fn reset(&mut self) {
        let at = chrono::Utc::now().timestamp_millis().max(self.reset_at.saturating_add(1));
        self.merge(&Changes { reset_at: Some(at), entries: Vec::new() });
    }
}

/// Says what a merge came to.
#[derive(Default)]
pub(in crate::progress) struct Merged {
    /// The merge changed the entries with these keys.
    pub news: Vec<String>,
    pub is_reset: bool,
    /// Some entries were left out.
    pub is_damaged: bool,
}
