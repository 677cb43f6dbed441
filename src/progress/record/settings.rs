//! The player's options. Each is an entry of its own, so that two windows can change two of them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Record;
use crate::progress::merge::Latest;
use crate::progress::table::{Table, Value};
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The volume of effects is in tenths.
    pub volume: u8,
    /// The volume of the music is in tenths.
    pub music_volume: u8,
    pub muted: bool,
    /// Reduced motion and bloom follow the platform until the player chooses.
    pub reduced_motion: Option<bool>,
    pub bloom: Option<bool>,
    pub fullscreen: bool,
    /// The size of text is in per cent.
    pub text_size: u16,
    /// It is the tag of the chosen language. Without one the game follows the system.
    pub language: Option<String>,
    /// Says whether a Daily's result says how long it took.
    pub shows_time: bool,
    /// Next and Continue then go by the packs' highlights.
    pub is_on_short_route: bool,
    /// New levels get this name as their maker's.
    pub maker: String,
    /// Without a choice, the kinds of Endless take turns and its difficulty follows the rating.
    pub endless_kind: Option<Kind>,
    pub endless_difficulty: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 7,
            music_volume: 7,
            muted: false,
            reduced_motion: None,
            bloom: None,
            fullscreen: false,
            text_size: 100,
            language: None,
            shows_time: false,
            is_on_short_route: false,
            maker: String::new(),
            endless_kind: None,
            endless_difficulty: None,
        }
    }
}

impl Settings {
    pub const TEXT_SIZES: RangeInclusive<u16> = 100..=200;
    pub const LOUDEST: u8 = 10;

    /// Says whether the setting suits a screen, a loudspeaker or a system, and so is not exported.
    pub(in crate::progress) fn is_of_device(name: &str) -> bool {
        !["shows_time", "is_on_short_route", "maker", "endless_kind", "endless_difficulty"]
            .contains(&name)
    }

    pub(in crate::progress) fn with(choices: &Table<Latest<Json>>) -> Self {
        let fields = choices.iter().map(|(name, choice)| (name, choice.value.clone()));
        Self::deserialize(Json::from_iter(fields)).unwrap_or_default()
    }
}

impl Value for Latest<Json> {
    fn is_sound(&self, name: &str) -> bool {
        Settings::deserialize(json!({ name: self.value })).is_ok_and(|settings| {
            settings.volume.max(settings.music_volume) <= Settings::LOUDEST
                && Settings::TEXT_SIZES.contains(&settings.text_size)
                && settings.endless_difficulty.is_none_or(|it| (1..=5).contains(&it))
        })
    }
}

impl Record {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let before = json!(self.settings);
        edit(&mut self.settings);
        for (name, value) in json!(self.settings).as_object().into_iter().flatten() {
            if *value != before[name] {
                self.choices.edit(name).set(value.clone());
            }
        }
    }
}
