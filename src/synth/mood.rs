//! What the state of play asks of the music.

use serde::{Deserialize, Serialize};

use super::scale::Scale;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mood {
    pub scale: Scale,
    /// This many targets are lit.
    pub voices: usize,
    pub is_solved: bool,
    /// The samples are multiplied by this, which runs from 0 to 1.
    pub volume: f32,
}
