//! One note of the instrument: five sine waves, struck and left to ring, or held.

use std::f64::consts::TAU;

use super::SAMPLES_A_SECOND;

/// This is about -94 dB. A tone this quiet can be dropped unheard.
const SILENT: f64 = 2e-5;

pub fn hertz(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timbre {
    /// It sounds like a piano with felt over its strings.
    Felt,
    Glass,
    /// It sounds like the comb of a music box.
    Tine,
    /// It sounds like the bars of a marimba.
    Wood,
}

/// Each sine wave has a frequency as a multiple of the note's, a gain, and the seconds in
/// which it falls to 1/e at 440 Hz. The second is a little out of tune, and shimmers.
type Partials = [(f32, f32, f32); 5];

const HELD: Partials = [
    (1.0, 0.75, f32::INFINITY),
    (1.0013, 0.2, f32::INFINITY),
    (1.999, 0.14, f32::INFINITY),
    (2.0015, 0.06, f32::INFINITY),
    (3.0, 0.03, f32::INFINITY),
];

impl Timbre {
    fn attack_seconds(self) -> f32 {
        match self {
            Self::Felt => 0.007,
            Self::Glass | Self::Wood => 0.004,
            Self::Tine => 0.003,
        }
    }

    #[rustfmt::skip]
    fn partials(self) -> Partials {
        match self {
            Self::Felt => [
                (1.0, 0.6, 0.6), (1.0011, 0.25, 1.5),
                (2.001, 0.36, 0.6), (3.004, 0.16, 0.35), (4.01, 0.08, 0.18),
            ],
            Self::Glass => [
                (1.0, 0.55, 1.3), (1.002, 0.2, 1.7),
                (2.0, 0.1, 0.9), (3.008, 0.24, 0.6), (5.42, 0.14, 0.12),
            ],
            Self::Tine => [
                (1.0, 0.62, 0.9), (0.9982, 0.22, 1.7),
                (2.0, 0.26, 0.9), (4.003, 0.1, 0.4), (6.27, 0.14, 0.05),
            ],
            Self::Wood => [
                (1.0, 0.75, 0.45), (1.0008, 0.2, 1.1),
                (2.0, 0.12, 0.3), (3.99, 0.3, 0.1), (6.0, 0.08, 0.03),
            ],
        }
    }
}

pub struct Tone {
    waves: [Wave; 5],
    level: f64,
    goal: f64,
    /// Each sample goes this share of the way from `level` to `goal`.
    haste: f64,
}

impl Tone {
    /// A `ring` of 1 lets the note sound freely; less damps it.
    pub fn struck(timbre: Timbre, pitch: i32, gain: f32, ring: f32) -> Self {
        let mut tone = Self::new(timbre.partials(), pitch, ring);
        tone.glide(gain, timbre.attack_seconds());
        tone
    }

    /// The tone is silent until it is told to glide.
    pub fn held(pitch: i32) -> Self {
        Self::new(HELD, pitch, 1.0)
    }

    fn new(partials: Partials, pitch: i32, ring: f32) -> Self {
        let note = hertz(pitch);
        let waves = partials.map(|(multiple, gain, seconds)| {
            let frequency = note * multiple;
            // As on a real instrument, high notes have weaker overtones and die sooner.
            let softening = 1.0 + (frequency / 2600.0).powi(2) + (frequency / 4000.0).powi(4);
            Wave::new(frequency, gain / softening, seconds * ring * (440.0 / note).powf(0.3))
        });
        Self { waves, level: 0.0, goal: 0.0, haste: 0.0 }
    }

    /// The level never jumps, so a tone cannot click. `seconds` is the time constant.
    pub fn glide(&mut self, gain: f32, seconds: f32) {
        self.goal = gain.into();
        self.haste = (seconds * SAMPLES_A_SECOND).recip().into();
    }

    /// Adds the next block of samples, and says whether there is more to hear.
    pub fn add_to(&mut self, block: &mut [f32]) -> bool {
        // Written out, because a build for size unrolls no loops.
        let [mut a, mut b, mut c, mut d, mut e] = self.waves;
        let (mut level, kept, gained) = (self.level, 1.0 - self.haste, self.goal * self.haste);
        for sample in block {
            level = level * kept + gained;
            *sample += (level * (a.step() + b.step() + c.step() + d.step() + e.step())) as f32;
        }
        self.level = level;
        self.waves = [a, b, c, d, e];

        // Left to die, a wave would reach denormal numbers, which are slow.
        for wave in self.waves.iter_mut().filter(|wave| wave.height() < SILENT) {
            (wave.now, wave.before) = (0.0, 0.0);
        }
        self.waves.iter().map(Wave::height).sum::<f64>() * level.max(self.goal) > SILENT
    }
}

/// A wave is a dying sine. Each sample follows from the two before it, far more cheaply than `sin`.
#[derive(Clone, Copy)]
struct Wave {
    now: f64,
    before: f64,
    weights: (f64, f64),
}

impl Wave {
    fn new(frequency: f32, gain: f32, seconds: f32) -> Self {
        let angle = TAU * f64::from(frequency / SAMPLES_A_SECOND);
        let kept = (-f64::from(seconds * SAMPLES_A_SECOND).recip()).exp();
        let weights = (2.0 * kept * angle.cos(), kept * kept);
        Self { now: 0.0, before: -f64::from(gain) * angle.sin(), weights }
    }

    #[inline(always)]
    fn step(&mut self) -> f64 {
        let now = self.now;
        self.now = self.weights.0 * now - self.weights.1 * self.before;
        self.before = now;
        now
    }

    /// Gives the height of its crests.
    fn height(&self) -> f64 {
        let (first, second) = self.weights;
        let cosine_part = self.now - first / 2.0 * self.before;
        let sine_squared = second - first * first / 4.0;
        (cosine_part * cosine_part / sine_squared + self.before * self.before).sqrt()
    }
}
