//! The room's echo: four delay lines that feed each other.

use super::SAMPLES_A_SECOND;

/// The lengths are in samples. They are primes, so that echoes seldom coincide.
const LINES: [usize; 4] = [1_493, 1_979, 2_539, 3_169];
const DIFFUSERS: [usize; 2] = [223, 557];
/// This share of the treble survives each echo.
const BRIGHTNESS: f32 = 0.45;

pub struct Room {
    diffusers: [Delay; 2],
    lines: [Line; 4],
    wetness: f32,
}

impl Room {
    /// The echo falls by 60 dB in `seconds`.
    pub fn new(seconds: f32, wetness: f32) -> Self {
        let lines = LINES.map(|length| Line {
            delay: Delay::new(length),
            // Halved, because mixing the four lines doubles their level.
            gain: 0.5 * 0.001_f32.powf(length as f32 / (seconds * SAMPLES_A_SECOND)),
            dulled: 0.0,
        });
        Self { diffusers: DIFFUSERS.map(Delay::new), lines, wetness }
    }

    /// Gives the sample with its echo, as the left and the right ear hear it.
    #[inline(always)]
    pub fn hear(&mut self, dry: f32) -> [f32; 2] {
        let [first, second] = &mut self.diffusers;
        let input = second.diffuse(first.diffuse(dry * self.wetness));
        let [one, two, three, four] = &mut self.lines;
        let (a, b, c, d) = (one.echo(), two.echo(), three.echo(), four.echo());
        one.delay.push(input + (a + b) + (c + d));
        two.delay.push(input + (a - b) + (c - d));
        three.delay.push(input + (a + b) - (c + d));
        four.delay.push(input + (a - b) - (c - d));
        [dry + a - d, dry + b - c]
    }
}

struct Line {
    delay: Delay,
    gain: f32,
    dulled: f32,
}

impl Line {
    #[inline(always)]
    fn echo(&mut self) -> f32 {
        self.dulled = self.dulled * (1.0 - BRIGHTNESS) + self.delay.oldest() * BRIGHTNESS;
        self.dulled * self.gain
    }
}

struct Delay {
    samples: Box<[f32]>,
    index: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length].into(), index: 0 }
    }

    #[inline(always)]
    fn oldest(&self) -> f32 {
        self.samples[self.index]
    }

    #[inline(always)]
    fn push(&mut self, sample: f32) {
        self.samples[self.index] = sample;
        self.index = if self.index + 1 == self.samples.len() { 0 } else { self.index + 1 };
    }

    /// Smears an attack in time with an all-pass filter, which leaves each pitch as loud as it was.
    #[inline(always)]
    fn diffuse(&mut self, sample: f32) -> f32 {
        let oldest = self.oldest();
        let stored = sample + 0.6 * oldest;
        self.push(stored);
        oldest - 0.6 * stored
    }
}
