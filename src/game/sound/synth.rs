//! The synthesiser: every sound is a few soft, decaying sine waves.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use rodio::{ChannelCount, SampleRate, Source};

const RATE: SampleRate = SampleRate::new(44_100).unwrap();
/// A suspended chord on G, in semitones from middle C. The win resolves it to C major.
const CHORD: [f32; CHORD_NOTES] = [7.0, 12.0, 14.0, 17.0, 19.0, 24.0];
pub const CHORD_NOTES: usize = 6;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Turn,
    Place,
    Remove,
    Refuse,
    Undo,
    Note(usize),
    Win,
}

/// One struck note.
struct Strike {
    start: f32,
    seconds: f32,
    semitones: f32,
    /// How far its pitch slides, as a share of its frequency.
    slide: f32,
    gain: f32,
}

impl Cue {
    #[cfg(test)]
    fn all() -> impl Iterator<Item = Self> {
        [Self::Turn, Self::Place, Self::Remove, Self::Refuse, Self::Undo, Self::Win]
            .into_iter()
            .chain((0..CHORD_NOTES).map(Self::Note))
    }

    pub fn is_musical(self) -> bool {
        matches!(self, Self::Note(_) | Self::Win)
    }

    pub fn length(self) -> Duration {
        Duration::from_secs_f32(
            self.strikes().iter().map(|strike| strike.start + strike.seconds).fold(0.0, f32::max),
        )
    }

    pub fn samples(self) -> Samples {
        let count = (self.length().as_secs_f32() * RATE.get() as f32) as u32;
        Samples { strikes: self.strikes(), left: 0..count }
    }

    fn strikes(self) -> Vec<Strike> {
        let strike = |start, seconds, semitones, slide, gain| Strike {
            start,
            seconds,
            semitones,
            slide,
            gain,
        };
        match self {
            Self::Turn => vec![strike(0.0, 0.08, 14.0, 0.12, 0.15)],
            Self::Place => vec![strike(0.0, 0.13, 2.0, 0.3, 0.16)],
            Self::Remove => vec![strike(0.0, 0.13, 7.0, -0.3, 0.15)],
            Self::Refuse => {
                vec![strike(0.0, 0.09, -5.0, -0.1, 0.16), strike(0.09, 0.12, -6.0, -0.1, 0.15)]
            }
            Self::Undo => {
                vec![strike(0.0, 0.07, 12.0, 0.0, 0.11), strike(0.06, 0.09, 7.0, 0.0, 0.11)]
            }
            Self::Note(index) => vec![strike(0.0, 0.8, CHORD[index], 0.0, 0.15)],
            Self::Win => {
                let notes = [0.0, 7.0, 12.0, 16.0, 19.0, 24.0].into_iter().enumerate();
                notes
                    .map(|(index, semitones)| {
                        strike(index as f32 * 0.075, 1.5, semitones, 0.0, 0.05)
                    })
                    .collect()
            }
        }
    }
}

impl Strike {
    fn sample(&self, time: f32) -> f32 {
        let time = time - self.start;
        let part = time / self.seconds;
        if !(0.0..1.0).contains(&part) {
            return 0.0;
        }
        // It starts and ends at zero, so it cannot click.
        let envelope = (time / 0.006).min(1.0) * (1.0 - part).powi(3);
        let phase =
            TAU * 261.63 * (self.semitones / 12.0).exp2() * time * (1.0 + self.slide * part / 2.0);
        self.gain * envelope * (phase.sin() + 0.25 * (1.0 - part).powi(2) * (2.0 * phase).sin())
    }
}

pub struct Samples {
    strikes: Vec<Strike>,
    left: std::ops::Range<u32>,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.left.next()? as f32 / RATE.get() as f32;
        Some(self.strikes.iter().map(|strike| strike.sample(time)).sum())
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With `LIGHTBOX_SOUNDS_DIR` set, the files are kept there to be listened to.
    #[test]
    fn rendered_sounds_are_soft_short_and_free_of_clicks() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = std::env::var_os("LIGHTBOX_SOUNDS_DIR")
            .map_or(scratch.path().into(), std::path::PathBuf::from);
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: RATE.get(),
            bits_per_sample: 32,
            sample_format: hound::SampleFormat::Float,
        };
        for cue in Cue::all() {
            let path = folder.join(format!("{cue:?}.wav"));
            let mut file = hound::WavWriter::create(&path, spec).unwrap();
            cue.samples().for_each(|sample| file.write_sample(sample).unwrap());
            file.finalize().unwrap();

            let samples: Vec<f32> =
                hound::WavReader::open(path).unwrap().into_samples().map(Result::unwrap).collect();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            let seconds = samples.len() as f32 / RATE.get() as f32;
            assert!(
                peak > 0.05 && peak * (crate::game::sound::MOST_VOICES + 1) as f32 <= 1.0,
                "{cue:?} peaks at {peak}"
            );
            assert!(
                seconds > 0.05 && seconds < if cue.is_musical() { 2.0 } else { 0.25 },
                "{cue:?} lasts {seconds}"
            );
            assert!(
                samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4,
                "{cue:?} clicks at an end"
            );
            assert!(
                samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.04),
                "{cue:?} jumps"
            );
        }
    }
}
