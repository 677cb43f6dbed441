//! The key, mode, timbre and pace of each pack.
//!
//! A pitch is a MIDI note number. A degree counts steps of the scale from the tonic, which is 0,
//! so 7 is the octave above and -7 the octave below.

use serde::{Deserialize, Serialize};

use super::tone::Timbre;
use crate::puzzle::pack::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Theme", into = "Theme")]
pub struct Scale {
    theme: Theme,
    /// It lies between 57 and 65, or the effects get too low for a phone or too shrill.
    tonic: i32,
    pub(super) mode: &'static Mode,
    pub(super) timbre: Timbre,
    pub(super) beats_a_minute: u8,
}

impl From<Theme> for Scale {
    fn from(theme: Theme) -> Self {
        let (tonic, mode, timbre, beats_a_minute) = match theme {
            Theme::Classic => (60, &MAJOR, Timbre::Felt, 66),
            Theme::Spectrum => (65, &LYDIAN, Timbre::Glass, 72),
            Theme::Dusk => (57, &MINOR, Timbre::Tine, 56),
            Theme::Slate => (62, &MAJOR, Timbre::Wood, 76),
            Theme::Brass => (63, &MAJOR, Timbre::Tine, 80),
            Theme::Sea => (58, &LYDIAN, Timbre::Felt, 54),
            Theme::Circuit => (64, &MINOR, Timbre::Glass, 84),
            Theme::Night => (61, &LYDIAN, Timbre::Tine, 52),
        };
        Self { theme, tonic, mode, timbre, beats_a_minute }
    }
}

impl From<Scale> for Theme {
    fn from(scale: Scale) -> Self {
        scale.theme
    }
}

impl Scale {
    pub(super) fn pitch(self, degree: i32) -> i32 {
        self.tonic + 12 * degree.div_euclid(7) + self.mode.semitones[degree.rem_euclid(7) as usize]
    }
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Mode {
    semitones: [i32; 7],
    /// Tunes are made of these degrees. No two are a semitone apart, so they can ring together.
    pub tune: [i32; 5],
    /// The bass moves between these degrees.
    pub roots: [i32; 5],
}

const MAJOR: Mode =
    Mode { semitones: [0, 2, 4, 5, 7, 9, 11], tune: [0, 1, 2, 4, 5], roots: [0, 1, 3, 4, 5] };
const LYDIAN: Mode =
    Mode { semitones: [0, 2, 4, 6, 7, 9, 11], tune: [1, 2, 4, 5, 6], roots: [0, 1, 2, 4, 5] };
const MINOR: Mode =
    Mode { semitones: [0, 2, 3, 5, 7, 8, 10], tune: [0, 2, 3, 4, 6], roots: [0, 2, 3, 5, 6] };
