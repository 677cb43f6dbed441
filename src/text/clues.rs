//! What a sentence calls the targets and sensors that a picture rings.

use super::{Phrase, say};
use crate::puzzle::{Board, Piece, Step};

#[derive(Clone, Copy)]
pub struct Clues {
    pub targets: usize,
    pub sensors: usize,
}

impl Clues {
    pub fn of(step: &Step, start: &Board) -> Self {
        let clues = &step.picture.clues;
        let sensors = clues.iter().filter(|&&at| start[at] == Piece::Sensor).count();
        Self { targets: clues.len() - sensors, sensors }
    }

    pub fn is_one_target(self) -> bool {
        (self.targets, self.sensors) == (1, 0)
    }

    pub fn targets(self) -> Phrase {
        say!("reason-targets", count = self.targets)
    }

    pub fn sensors(self) -> Phrase {
        say!("reason-sensors", count = self.sensors)
    }

    /// Gives what the clues ask of the player.
    pub fn aim(self) -> Phrase {
        match (self.targets, self.sensors) {
            (_, 0) => say!("reason-aim", targets = self.targets()),
            (0, _) => say!("reason-aim.sensors", sensors = self.sensors()),
            (targets, sensors) => say!("reason-aim.both", targets = targets, sensors = sensors),
        }
    }
}
