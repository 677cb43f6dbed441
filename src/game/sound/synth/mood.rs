//! What the state of play asks of the music.

use super::scale::Scale;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mood {
    pub scale: Scale,
    /// How many targets are lit.
    pub voices: usize,
    pub is_solved: bool,
    /// A factor from 0 to 1 on the samples.
    pub volume: f32,
}
