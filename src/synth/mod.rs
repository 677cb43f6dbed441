//! The synthesiser: one instrument that plays both the effects and the music.

mod chord;
mod composer;
mod cue;
mod mood;
mod music;
mod room;
mod scale;
#[cfg(test)]
mod tests;
mod tone;

pub use cue::{Cue, Effect};
pub use mood::Mood;
pub use music::{Conductor, Music};

/// The web page's `audio.js` has the same number.
pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLES_A_SECOND: f32 = SAMPLE_RATE as f32;
/// Samples are computed this many at a time, and decisions are made only between blocks.
const BLOCK: usize = 256;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLES_A_SECOND;

/// Rounds both corners of a fade that runs from 0 to 1.
fn ease(part: f32) -> f32 {
    part * part * (3.0 - 2.0 * part)
}

fn random_between(random: &mut oorandom::Rand32, least: f32, most: f32) -> f32 {
    least + (most - least) * random.rand_float()
}
