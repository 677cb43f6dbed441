//! The saved record: everything that a player would miss.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::daily::Dailies;
use super::daily::OPENED;
use super::endless::Endless;
use super::extras::{Extras, SavedNotes};
use super::stamped::{Stamped, StampedMap, now_millis};
use crate::puzzle::{Attempt, History, Level, Notes};

const NEWEST_VERSION: u32 = 2;
/// The largest record that may be imported.
pub const MAX_RECORD_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub(super) results: BTreeMap<String, Best>,
    pub(super) attempts: StampedMap<SavedAttempt>,
    pub dailies: Dailies,
    pub endless: Stamped<Endless>,
    /// "My levels", playable or not.
    pub drafts: StampedMap<Level>,
    pub settings: Stamped<Settings>,
    /// The pieces and tools that the game has explained.
    pub lessons: BTreeSet<String>,
    /// Tells other open copies of a reset. Release 1 drops it, which loses nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) reset_at: Option<i64>,
    /// Only an export holds it: the `Saver` stores it apart.
    #[serde(skip_serializing_if = "Extras::is_empty")]
    pub(super) extras: Extras,
}

/// The name under which a level's result and unfinished board are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelKey(pub(super) String);

impl LevelKey {
    pub fn in_pack(pack: &str, slug: &str) -> Self {
        Self(format!("{pack}/{slug}"))
    }

    pub fn daily(date: NaiveDate) -> Self {
        Self(format!("daily/{date}"))
    }

    pub fn endless(slot: usize) -> Self {
        Self(format!("endless/{slot}"))
    }

    /// Any other level is known by its puzzle, wherever it came from.
    pub fn custom(level: &Level) -> Self {
        Self(format!("custom/{:08x}", level.fingerprint()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// 0 is a win on a level whose par was not known.
    pub stars: u8,
    pub moves: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedAttempt {
    pub fingerprint: u32,
    pub history: History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In tenths.
    pub volume: u8,
    pub muted: bool,
    /// These two follow the platform until the player chooses.
    pub reduced_motion: Option<bool>,
    pub bloom: Option<bool>,
    pub fullscreen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { volume: 7, muted: false, reduced_motion: None, bloom: None, fullscreen: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    progress: T,
}

impl Record {
    pub fn from_json(bytes: &[u8]) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let header: Header = serde_json::from_str(&text).map_err(|_| RecordError::Damaged)?;
        if header.version > NEWEST_VERSION {
            return Err(RecordError::Newer);
        }
        let envelope: Envelope<Self> =
            serde_json::from_str(&text).map_err(|_| RecordError::Damaged)?;
        Some(envelope.progress).filter(Self::is_sound).ok_or(RecordError::Damaged)
    }

    /// Whether the values are in the ranges that the game relies on.
    fn is_sound(&self) -> bool {
        let mut puzzles = self.dailies.levels().chain(self.endless.get().levels());
        puzzles.all(|level| level.has_legal_supply() && level.board.check_playable().is_ok())
            && self.drafts.latest_first().iter().all(|(_, draft)| draft.has_legal_supply())
            && self.results.values().all(|best| best.stars <= 3)
            && self.settings.get().volume <= 10
            && (1..=5).contains(&self.endless.get().difficulty)
    }

    /// The lowest that holds it. Release 1 would take a new piece for damage and replace the record,
    /// and would drop a tray, but it leaves a record of a newer version alone.
    fn version(&self) -> u32 {
        let drafts = self.drafts.values();
        let levels = self.dailies.levels().chain(self.endless.get().levels()).chain(drafts);
        let histories = self.attempts.values().map(|saved| saved.history.version());
        levels.map(Level::version).chain(histories).fold(1, u8::max).into()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&Envelope { version: self.version(), progress: self })
            .expect("every key is a string")
    }

    /// Forgets all play. The player's own levels and packs, and the settings, stay.
    pub(super) fn reset(&mut self) {
        let Self { drafts, settings, reset_at, extras, .. } = std::mem::take(self);
        let reset_at = Some(now_millis().max(reset_at.unwrap_or(0).saturating_add(1)));
        *self =
            Self { drafts, settings, reset_at, extras: extras.without_play(), ..Self::default() };
    }

    pub fn best(&self, key: &LevelKey) -> Option<Best> {
        self.results.get(&key.0).copied()
    }

    pub fn record_win(&mut self, key: &LevelKey, result: Best) {
        let best = self.results.entry(key.0.clone()).or_insert(result);
        *best = Best { stars: best.stars.max(result.stars), moves: best.moves.min(result.moves) };
    }

    pub fn is_begun(&self, key: &LevelKey) -> bool {
        self.attempts.get(&key.0).is_some()
    }

    /// The unfinished boards, the one that was played last first.
    pub fn begun(&self) -> impl Iterator<Item = LevelKey> {
        self.attempts.latest_first().into_iter().map(|(key, _)| LevelKey(key.into()))
    }

    /// The board that was played last, finished or not.
    pub fn last_played(&self) -> Option<LevelKey> {
        self.attempts.latest_key(|key| !key.ends_with(OPENED)).map(|key| LevelKey(key.into()))
    }

    /// Whether the unfinished board is of a level that has changed since.
    pub fn is_outdated(&self, key: &LevelKey, level: &Level) -> bool {
        self.attempts.get(&key.0).is_some_and(|saved| saved.fingerprint != level.fingerprint())
    }

    /// The saved attempt, or a fresh one if there is none that still fits the level.
    pub fn resume(&self, key: &LevelKey, level: &Level) -> Attempt {
        let fingerprint = level.fingerprint();
        let notes = self.extras.notes.get(&key.0).filter(|it| it.fingerprint == fingerprint);
        self.attempts
            .get(&key.0)
            .filter(|saved| saved.fingerprint == fingerprint)
            .and_then(|saved| Attempt::resume(level.clone(), saved.history.clone()))
            .unwrap_or_else(|| Attempt::new(level.clone()))
            .with_notes(notes.map(|saved| saved.notes.clone()).unwrap_or_default())
    }

    pub fn keep_attempt(&mut self, key: &LevelKey, attempt: &Attempt) {
        let fingerprint = attempt.level().fingerprint();
        let saved = SavedAttempt { fingerprint, history: attempt.history().clone() };
        self.attempts.set(&key.0, Some(saved).filter(|saved| !saved.history.is_empty()));
        let saved = SavedNotes { fingerprint, notes: attempt.notes().clone() };
        self.extras.notes.set(&key.0, Some(saved).filter(|saved| saved.notes != Notes::default()));
    }

    pub fn forget_attempt(&mut self, key: &LevelKey) {
        self.attempts.set(&key.0, None);
        self.extras.notes.set(&key.0, None);
    }

    /// Adds a level to "My levels", unless the same one is there, and gives its id.
    pub fn keep_level(&mut self, level: &Level) -> String {
        let level = Level { par: None, ..level.clone() };
        if let Some((id, _)) =
            self.drafts.latest_first().into_iter().find(|(_, draft)| **draft == level)
        {
            return id.into();
        }
        let id = new_draft_id(&level);
        self.drafts.set(&id, Some(level));
        id
    }
}

/// Unlikely to be the id of a draft on any other device.
fn new_draft_id(level: &Level) -> String {
    let contents = crc32fast::hash(level.to_file().as_bytes());
    format!("{:x}-{contents:08x}", chrono::Utc::now().timestamp_micros())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Pos;
    use crate::puzzle::testing::{level, with_tray};

    fn key() -> LevelKey {
        LevelKey::in_pack("lightbox", "one")
    }

    #[test]
    fn a_merge_keeps_the_best_of_both() {
        let (mut here, mut there) = (Record::default(), Record::default());
        here.record_win(&key(), Best { stars: 2, moves: 3 });
        there.record_win(&key(), Best { stars: 1, moves: 9 });
        there.record_win(&LevelKey::endless(0), Best { stars: 3, moves: 1 });
        here.merge(&there);
        there.merge(&here);
        assert_eq!(here, there);
        assert_eq!(here.best(&key()), Some(Best { stars: 2, moves: 3 }));
        assert!(here.best(&LevelKey::endless(0)).is_some());
    }

    #[test]
    fn a_board_that_no_longer_fits_is_dropped_and_its_stars_kept() {
        let (before, after) = (level("> / o", 0), level("> / # o", 0));
        let mut attempt = Attempt::new(before.clone());
        attempt.tap(Pos::new(1, 0)).unwrap();
        let mut record = Record::default();
        record.keep_attempt(&key(), &attempt);
        record.record_win(&key(), Best { stars: 3, moves: 1 });
        assert_eq!(record.resume(&key(), &before).moves(), 1);
        assert_eq!(record.resume(&key(), &after).moves(), 0);
        assert_eq!(record.best(&key()).unwrap().stars, 3);
    }

    #[test]
    fn a_merge_does_not_bring_back_a_deleted_draft() {
        let mut here = Record::default();
        let id = here.keep_level(&level("> . .", 0));
        let older = here.clone();
        here.drafts.set(&id, None);
        here.merge(&older);
        assert!(here.drafts.latest_first().is_empty());
    }

    #[test]
    fn an_import_leaves_the_settings_alone() {
        let (mut here, mut there) = (Record::default(), Record::default());
        there.settings.set(Settings { muted: true, ..Settings::default() });
        there.keep_level(&level("> o", 0));
        here.import(there);
        assert!(!here.settings.get().muted);
        assert_eq!(here.drafts.latest_first().len(), 1);
    }

    #[test]
    fn values_out_of_range_count_as_damage() {
        let json = br#"{"version":1,"progress":{"results":{"a/b":{"stars":200,"moves":1}}}}"#;
        assert_eq!(Record::from_json(json), Err(RecordError::Damaged));
    }

    #[test]
    fn a_record_is_of_version_2_only_while_it_holds_what_release_1_would_lose() {
        let is_of = |record: &Record, version: u8| {
            assert_eq!(Record::from_json(record.to_json().as_bytes()).as_ref(), Ok(record));
            record.to_json().starts_with(&format!("{{\"version\":{version},"))
        };
        let mut record = Record::default();
        for draft in [with_tray("> . o", 0, "+"), level("(>) o", 0)] {
            let id = record.keep_level(&draft);
            assert!(is_of(&record, 2));
            record.drafts.set(&id, None);
            assert!(is_of(&record, 1));
        }
        let mut attempt = Attempt::new(level("(<) o", 0));
        attempt.tap(Pos::new(0, 0)).unwrap();
        attempt.undo();
        record.keep_attempt(&key(), &attempt);
        assert!(is_of(&record, 2));
        record.forget_attempt(&key());
        assert!(is_of(&record, 1));
        let now = chrono::Utc::now().fixed_offset();
        record.open_daily(now.date_naive(), level("> s1 g1 o", 0), now);
        assert!(is_of(&record, 2));
    }

    #[test]
    fn version_2_opens_whole() {
        let fixture = include_bytes!("../../tests/fixtures/progress-v2.json");
        let record = Record::from_json(fixture).unwrap();
        let draft = with_tray("(v) s1 g1 /# \n . . . o", 1, "+ h/");
        assert_eq!(record.drafts.get("first"), Some(&draft));
        let attempt = record.resume(&LevelKey::custom(&draft), &draft);
        assert_eq!(attempt.board()[Pos::new(0, 0)].token(), "(>)");
    }

    #[test]
    fn version_1_opens_whole() {
        let fixture = include_str!("../../tests/fixtures/progress-v1.json");
        let record = Record::from_json(fixture.as_bytes()).unwrap();
        let as_value = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
        assert_eq!(as_value(&record.to_json()), as_value(fixture));
        let attempt = record.resume(&key(), &level("> / . o", 1));
        assert_eq!(attempt.board().to_string(), ">  \\  .  o\n");
        assert!(attempt.can_redo() && attempt.is_capped() && attempt.is_pinned(Pos::new(1, 0)));
    }
}
