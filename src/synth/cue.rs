//! The effects: a few notes each, in the pack's key.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::room::Room;
use super::scale::Scale;
use super::tone::Tone;
use super::{BLOCK, SAMPLES_A_SECOND, ease};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cue {
    Turn,
    Place,
    Remove,
    Refuse,
    Undo,
    /// A gate opens or shuts.
    Gate,
    /// A target lights, while this many others are lit.
    Note(usize),
    Hint,
    Win,
    /// It marks the end of a pack.
    Finale,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub cue: Cue,
    pub scale: Scale,
    /// The samples are multiplied by this, which runs from 0 to 1.
    pub volume: f32,
}

impl Effect {
    /// The samples are mono, at `SAMPLE_RATE`.
    pub fn samples(self) -> Vec<f32> {
        self.cue.samples(self.scale).into_iter().map(|it| it * self.volume).collect()
    }
}

/// A strike is a start in seconds, a degree, a gain beside the other notes, and a freedom to ring.
type Strike = (f32, i32, f32, f32);

/// Targets play these notes. The chord has a second in place of its third, so it waits for the win.
const RISING: [i32; 6] = [4, 7, 8, 11, 14, 15];

/// A win is a rolled chord, in which the second gives way to the third.
#[rustfmt::skip]
const WIN: &[Strike] = &[
    (0.0, -7, 0.35, 1.0), (0.02, 0, 0.4, 1.0), (0.1, 4, 0.6, 1.0), (0.19, 7, 0.65, 1.0),
    (0.28, 8, 0.7, 0.2), (0.46, 9, 1.0, 1.2), (0.48, 11, 0.4, 1.0), (0.72, 14, 0.7, 1.2),
];

/// The finale is three chords: on the sixth, on the fifth, and home.
#[rustfmt::skip]
const FINALE: &[Strike] = &[
    (0.0, -2, 0.4, 0.25), (0.2, 2, 0.45, 0.25), (0.4, 7, 0.65, 0.4), (0.6, 9, 0.75, 0.25),
    (0.8, 11, 0.8, 0.4),
    (1.25, -3, 0.4, 0.3), (1.45, 4, 0.5, 0.3), (1.65, 8, 0.7, 0.25), (1.87, 14, 0.8, 0.3),
    (2.13, 15, 0.85, 0.2),
    (2.65, -7, 0.4, 1.4), (2.69, 0, 0.4, 1.4), (2.74, 9, 0.7, 1.4), (2.8, 16, 0.9, 1.6),
    (3.3, 11, 0.6, 1.4), (3.75, 14, 0.75, 1.6),
];

impl Cue {
    /// Says whether it answers the light, rather than the player's hand.
    pub fn is_musical(self) -> bool {
        matches!(self, Self::Note(_) | Self::Win | Self::Finale)
    }

    pub fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::Turn => 160,
            Self::Place | Self::Remove | Self::Refuse | Self::Undo | Self::Gate => 240,
            Self::Hint => 1_000,
            Self::Note(_) => 1_600,
            Self::Win => 2_800,
            Self::Finale => 6_000,
        })
    }

    pub(super) fn samples(self, scale: Scale) -> Vec<f32> {
        let mut samples = vec![0.0; (self.length().as_secs_f32() * SAMPLES_A_SECOND) as usize];
        for (start, degree, gain, ring) in self.strikes() {
            let mut tone = Tone::struck(scale.timbre, scale.pitch(degree), 0.1 * gain, ring);
            for block in samples[(start * SAMPLES_A_SECOND) as usize..].chunks_mut(BLOCK) {
                if !tone.add_to(block) {
                    break;
                }
            }
        }

        let mut room = Room::new(self.length().as_secs_f32().clamp(0.4, 2.0), 0.3);
        let mut peak = 0.0;
        for sample in &mut samples {
            *sample = room.hear(*sample)[0];
            if sample.abs() > peak {
                peak = sample.abs();
            }
        }

        // The last third fades, so that the cue ends at zero however long its notes ring.
        let gain = self.peak() / peak;
        let (mut left, fade) = (samples.len() as f32, samples.len() as f32 / 3.0);
        for sample in &mut samples {
            left -= 1.0;
            *sample *= if left < fade { gain * ease(left / fade) } else { gain };
        }
        samples
    }

    /// It is the same in every scale. Four effects and a win leave music a quarter of the range.
    fn peak(self) -> f32 {
        if matches!(self, Self::Win | Self::Finale) { 0.25 } else { 0.125 }
    }

    fn strikes(self) -> Vec<Strike> {
        match self {
            Self::Turn => vec![(0.0, 11, 1.0, 0.03), (0.0, 4, 0.5, 0.03)],
            Self::Place => vec![(0.0, 4, 0.7, 0.04), (0.045, 7, 1.0, 0.05)],
            Self::Remove => vec![(0.0, 7, 1.0, 0.04), (0.045, 4, 0.8, 0.05)],
            Self::Refuse => vec![
                (0.0, 1, 1.0, 0.02),
                (0.0, 4, 0.8, 0.02),
                (0.1, 1, 0.9, 0.025),
                (0.1, 4, 0.7, 0.025),
            ],
            Self::Undo => vec![(0.0, 11, 1.0, 0.03), (0.04, 8, 0.85, 0.03), (0.08, 7, 0.7, 0.04)],
            Self::Gate => vec![(0.0, 0, 1.0, 0.03), (0.05, 7, 0.7, 0.02), (0.09, 14, 0.8, 0.04)],
            Self::Hint => vec![(0.0, 8, 0.7, 0.25), (0.13, 11, 0.8, 0.3), (0.26, 15, 1.0, 0.4)],
            Self::Note(index) => {
                // Past the top, the highest three go round.
                let degree = RISING.get(index).unwrap_or(&RISING[3 + index % 3]);
                vec![(0.0, *degree, 1.0, 0.7)]
            }
            Self::Win => WIN.to_vec(),
            Self::Finale => FINALE.to_vec(),
        }
    }
}
