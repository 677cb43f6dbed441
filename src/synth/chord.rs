//! The held chord: one voice for each lit target, each swelling and sinking in its own time.

use oorandom::Rand32;

use super::mood::Mood;
use super::tone::{Tone, hertz};
use super::{BLOCK_SECONDS, random_between};

/// These are `Cue::Note`'s notes in the same order, in octaves that can be held without tiring.
const WAITING: [i32; 6] = [4, 7, 1, 11, 0, 8];
const RESOLVED: [i32; 6] = [4, 7, 2, 11, 0, 9];
const GAIN: f32 = 0.018;

pub struct Chord {
    /// A pitch has one voice at most: a voice that is wanted again while it fades is taken back.
    voices: Vec<Voice>,
    random: Rand32,
}

struct Voice {
    pitch: i32,
    tone: Tone,
    is_wanted: bool,
    seconds_to_swell: f32,
}

impl Chord {
    pub fn new(seed: u64) -> Self {
        Self { voices: Vec::with_capacity(32), random: Rand32::new_inc(seed, 1) }
    }

    pub fn follow(&mut self, mood: Mood) {
        // It takes three voices to make a chord, even on a board with one target.
        let (degrees, count) =
            if mood.is_solved { (RESOLVED, mood.voices.max(3)) } else { (WAITING, mood.voices) };
        let pitches = degrees.map(|degree| mood.scale.pitch(degree));
        let pitches = &pitches[..count.min(pitches.len())];
        for &pitch in pitches {
            if self.voices.iter().all(|voice| voice.pitch != pitch) {
                let tone = Tone::held(pitch);
                self.voices.push(Voice { pitch, tone, is_wanted: false, seconds_to_swell: 0.0 });
            }
        }
        for voice in &mut self.voices {
            let is_wanted = pitches.contains(&voice.pitch);
            if is_wanted != voice.is_wanted {
                voice.is_wanted = is_wanted;
                voice.seconds_to_swell = random_between(&mut self.random, 3.0, 6.0);
                let (gain, seconds) = if is_wanted { (voice.fullest(), 0.6) } else { (0.0, 0.25) };
                voice.tone.glide(gain, seconds);
            }
        }
    }

    pub fn pitches(&self) -> impl Iterator<Item = i32> + Clone {
        self.voices.iter().filter(|voice| voice.is_wanted).map(|voice| voice.pitch)
    }

    pub fn add_to(&mut self, block: &mut [f32]) {
        self.voices.retain_mut(|voice| {
            voice.seconds_to_swell -= BLOCK_SECONDS;
            if voice.is_wanted && voice.seconds_to_swell < 0.0 {
                voice.seconds_to_swell = random_between(&mut self.random, 3.0, 8.0);
                // Mostly low, because a steady tone soon tires the ear.
                let share = random_between(&mut self.random, 0.35, 1.0).powi(2);
                voice.tone.glide(voice.fullest() * share, 1.8);
            }
            voice.tone.add_to(block)
        });
    }
}

impl Voice {
    fn fullest(&self) -> f32 {
        GAIN * (392.0 / hertz(self.pitch)).min(1.0)
    }
}
