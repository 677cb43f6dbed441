//! The settings that release 1 does not know. They have a store of their own, which it cannot erase.

use std::io;

use serde::{Deserialize, Serialize};

use super::Store;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// In per cent.
    text_size: u16,
    /// In tenths.
    music_volume: u8,
    /// Whether a Daily's result says how long it took.
    pub shows_time: bool,
    /// Next and Continue then go by the packs' highlights.
    pub is_on_short_route: bool,
    /// The name that new levels get as their maker's.
    pub maker: String,
    /// The tag of the chosen language. Without one the game follows the system.
    pub language: Option<String>,
    /// What a later release has stored, which goes back as it came.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            text_size: 100,
            music_volume: 7,
            shows_time: false,
            is_on_short_route: false,
            maker: String::new(),
            language: None,
            unknown: serde_json::Map::new(),
        }
    }
}

impl Preferences {
    pub const TEXT_SIZES: std::ops::RangeInclusive<u16> = 100..=200;

    /// The defaults, where nothing readable is stored.
    pub fn load(store: &dyn Store) -> Self {
        let Ok(Some(bytes)) = store.read() else { return Self::default() };
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).unwrap_or_else(|_| {
            store.set_aside(&bytes).ok();
            Self::default()
        })
    }

    /// Stores only what has changed since `before`, because another open copy may have changed the rest.
    pub fn save(&self, before: &Self, store: &dyn Store) -> io::Result<()> {
        let _lock = store.lock()?;
        let [ours, before, stored] = [self, before, &Self::load(store)].map(serde_json::to_value);
        let (ours, before, mut stored) = (ours?, before?, stored?);
        for (field, value) in ours.as_object().into_iter().flatten() {
            if *value != before[field] {
                stored[field] = value.clone();
            }
        }
        store.write(&serde_json::to_string(&Self::deserialize(stored)?)?)
    }

    pub fn text_size(&self) -> u16 {
        self.text_size.clamp(*Self::TEXT_SIZES.start(), *Self::TEXT_SIZES.end())
    }

    pub fn music_volume(&self) -> u8 {
        self.music_volume.min(10)
    }

    pub fn step_music_volume(&mut self, steps: i8) {
        self.music_volume = self.music_volume().saturating_add_signed(steps).min(10);
    }

    pub fn step_text_size(&mut self, steps: i8) {
        self.text_size = self.text_size().saturating_add_signed(25 * i16::from(steps));
        self.text_size = self.text_size();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::FileStore;

    fn store_with(text: &str) -> (tempfile::TempDir, FileStore) {
        let folder = tempfile::tempdir().unwrap();
        let store = FileStore::named(folder.path().into(), "preferences");
        store.write(text).unwrap();
        (folder, store)
    }

    #[test]
    fn the_released_format_opens() {
        let (_folder, store) = store_with(include_str!("../../tests/fixtures/preferences-v1.json"));
        let loaded = Preferences::load(&store);
        assert_eq!(
            (loaded.text_size(), loaded.music_volume(), loaded.maker.as_str()),
            (150, 3, "Ada")
        );
        assert_eq!(loaded.language.as_deref(), Some("pt-BR"));
        assert!(loaded.shows_time && loaded.is_on_short_route);
    }

    #[test]
    fn what_a_later_release_has_stored_is_kept() {
        let (_folder, store) = store_with("\u{feff}{\"text_size\": 900, \"music\": [3]}");
        let before = Preferences::load(&store);
        let mut preferences = before.clone();
        preferences.step_text_size(-1);
        preferences.save(&before, &store).unwrap();
        let stored = String::from_utf8(store.read().unwrap().unwrap()).unwrap();
        assert!(stored.starts_with(r#"{"text_size":175,"#) && stored.ends_with(r#""music":[3]}"#));
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        let (folder, store) = store_with("{ text");
        assert_eq!(Preferences::load(&store), Preferences::default());
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
