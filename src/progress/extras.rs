//! The part of the record that release 1 does not know. It has a store of its own, which release 1
//! cannot erase.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::own_packs::SavedPack;
use super::stamped::StampedMap;
use super::{LevelKey, Record};
use crate::puzzle::{Effort, Notes};

/// Each map and set goes by level key, except for the packs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Extras {
    flawless: BTreeSet<String>,
    pub notes: StampedMap<SavedNotes>,
    /// What the first win of each Daily took.
    efforts: BTreeMap<String, Effort>,
    /// The player's own, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub packs: BTreeMap<String, SavedPack>,
    /// What a later release has stored, which goes back as it came.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedNotes {
    pub fingerprint: u32,
    pub notes: Notes,
}

impl Extras {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// What a reset leaves.
    pub fn without_play(self) -> Self {
        Self { packs: self.packs, ..Self::default() }
    }

    pub fn merge(&mut self, other: &Self) {
        self.flawless.extend(other.flawless.iter().cloned());
        self.notes.merge_latest(&other.notes);
        for (key, &theirs) in &other.efforts {
            let ours = self.efforts.entry(key.clone()).or_insert(theirs);
            *ours = theirs.min(*ours);
        }
        for (id, theirs) in &other.packs {
            self.packs.entry(id.clone()).or_default().merge(theirs);
        }
        self.unknown.extend(other.unknown.clone());
    }
}

impl Record {
    /// False once the win itself is gone, as after a reset by release 1.
    pub fn is_flawless(&self, key: &LevelKey) -> bool {
        self.best(key).is_some() && self.extras.flawless.contains(&key.0)
    }

    pub fn record_flawless(&mut self, key: &LevelKey) {
        self.extras.flawless.insert(key.0.clone());
    }

    pub fn effort(&self, key: &LevelKey) -> Option<Effort> {
        self.best(key).and(self.extras.efforts.get(&key.0).copied())
    }

    /// Call it before the win is recorded: a replay of a known board says nothing about effort.
    pub fn record_effort(&mut self, key: &LevelKey, effort: Effort) {
        if self.best(key).is_none() {
            self.extras.efforts.insert(key.0.clone(), effort);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::progress::{Best, Saver};
    use crate::puzzle::Pos;
    use crate::puzzle::testing::level;

    const PROGRESS: &str = include_str!("../../tests/fixtures/progress-v1.json");
    const EXTRAS: &str = include_str!("../../tests/fixtures/extras-v1.json");

    fn key() -> LevelKey {
        LevelKey::in_pack("lightbox", "one")
    }

    fn opened(extras: &str) -> (tempfile::TempDir, Saver, Record) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("progress.json"), PROGRESS).unwrap();
        fs::write(folder.path().join("extras.json"), extras).unwrap();
        let (mut saver, mut record) = (Saver::in_folder(folder.path()), Record::default());
        assert_eq!(saver.sync(&mut record), None);
        record.record_win(&key(), Best { stars: 3, moves: 1 });
        (folder, saver, record)
    }

    #[test]
    fn version_1_opens_whole_and_keeps_what_a_later_release_adds() {
        let later = EXTRAS.replacen('{', r#"{"trophies":[1],"#, 1);
        let (_folder, _, record) = opened(&later);
        assert!(record.is_flawless(&key()));
        assert_eq!(record.effort(&key()), Some(Effort { tries: 9, hints: 1, seconds: 75 }));
        let attempt = record.resume(&key(), &level("> / . o", 1));
        assert!(attempt.is_crossed(Pos::new(2, 0)) && attempt.bookmarked_board().is_some());
        let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
        assert_eq!(serde_json::to_value(&record.extras).unwrap(), as_value(&later));
    }

    #[test]
    fn they_go_with_an_export_but_stay_out_of_the_file_that_release_1_rewrites() {
        let (folder, mut saver, mut record) = opened(EXTRAS);
        saver.sync(&mut record);
        let stored = fs::read_to_string(folder.path().join("progress.json")).unwrap();
        assert!(!stored.contains("flawless"));
        let mut elsewhere = Record::default();
        elsewhere.import(Record::from_json(record.to_json().as_bytes()).unwrap());
        assert_eq!(elsewhere.extras, record.extras);
    }

    #[test]
    fn a_reset_erases_them_in_another_open_copy_too() {
        let (folder, mut saver, mut record) = opened(EXTRAS);
        let (mut other_saver, mut other) = (Saver::in_folder(folder.path()), Record::default());
        other_saver.sync(&mut other);
        saver.reset(&mut record).unwrap();
        other_saver.sync(&mut other);
        saver.sync(&mut record);
        assert!(record.extras.is_empty() && other.extras.is_empty());
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_the_stars_stay() {
        let (folder, mut saver, mut record) = opened("{}");
        fs::write(folder.path().join("extras.json"), "{\"flaw").unwrap();
        let problem = crate::text::english(saver.sync(&mut record).unwrap());
        assert!(problem.contains("extras-damaged") && record.best(&key()).is_some(), "{problem}");
    }
}
