//! How a solve went, in a few signs that tell nothing of the board.

use std::fmt;

use crate::puzzle::as_text::serde_as_text;

/// A longer story keeps its beginning and its end, so that it fits on a line.
const MOST_BEATS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Beat {
    Move,
    /// A move lit more targets than were lit before it.
    Light,
    TakeBack,
    Hint,
    /// The player thought for a while.
    Pause,
    /// Beats are left out here.
    Gap,
}

impl Beat {
    pub const ALL: [Self; 6] =
        [Self::Move, Self::Light, Self::TakeBack, Self::Hint, Self::Pause, Self::Gap];

    /// Saves and links hold the letter, so it never changes.
    fn letter(self) -> char {
        ['m', 'l', 't', 'h', 'p', 'g'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Story([Option<Beat>; MOST_BEATS]);

impl Story {
    pub fn from_letters(letters: &str) -> Option<Self> {
        letters.chars().try_fold(Self::default(), |mut story, letter| {
            story.push(Beat::ALL.into_iter().find(|beat| beat.letter() == letter)?);
            Some(story)
        })
    }

    pub fn beats(self) -> impl Iterator<Item = Beat> {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(&self) -> bool {
        self.0[0].is_none()
    }

    pub fn push(&mut self, beat: Beat) {
        let length = self.beats().count();
        if length == MOST_BEATS {
            self.0[MOST_BEATS / 2..].rotate_left(1);
            self.0[MOST_BEATS / 2] = Some(Beat::Gap);
        }
        self.0[length.min(MOST_BEATS - 1)] = Some(beat);
    }

    /// Further taps belong to the last move, and may change what it came to.
    pub fn amend(&mut self, beat: Beat) {
        self.0.iter_mut().flatten().next_back().into_iter().for_each(|last| *last = beat);
    }
}

impl fmt::Display for Story {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.beats().try_for_each(|beat| beat.letter().fmt(out))
    }
}

serde_as_text!(Story, "story", Story::from_letters);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_story_keeps_its_beginning_and_its_end() {
        let long = format!("pmlh{}hml", "mt".repeat(50));
        assert_eq!(Story::from_letters(&long).unwrap().to_string(), "pmlhmtmtmtgmtmtmthml");
        assert_eq!(Story::from_letters("mx"), None);
    }
}
