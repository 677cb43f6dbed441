//! A switch, which opens the gates of its number while light enters it.

use bevy::prelude::*;

use super::colours::{DEAD_WIRE, LIVE_WIRE, PEWTER, SOCKET};
use super::{Kind, Look, Spot};
use crate::game::art::{Object, Part, Sign, glow};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;
use crate::text::{Phrase, say};

#[derive(Component, Clone, PartialEq)]
pub struct Switch {
    number: u8,
    is_on: bool,
}

impl Kind for Switch {
    fn of(piece: Piece) -> Option<Self> {
        let Piece::Switch(number) = piece else { return None };
        Some(Self { number, is_on: false })
    }
}

impl Look for Switch {
    fn take_light(&mut self, spot: Spot) {
        self.is_on = !spot.hues().is_empty();
    }

    fn spoken(&self) -> Option<Phrase> {
        Some(if self.is_on { say!("cell-switch.on") } else { say!("cell-switch.off") })
    }

    fn parts(&self, _: Theme) -> Vec<Part> {
        let (color, x) = if self.is_on { (glow(LIVE_WIRE, 1.6), 0.19) } else { (PEWTER, -0.19) };
        let slot = if self.is_on { LIVE_WIRE } else { DEAD_WIRE };
        vec![
            if self.is_on { Part::halo(DEAD_WIRE, 0.8, 1.6) } else { Part::shadow(0.9) },
            Part::new(Object::Slot, slot, 0.9),
            Part::new(Object::Dome, color, 0.42).moved(x, 0.0),
            Part::new(Sign::Digit(self.number), SOCKET, 0.24).moved(x, 0.0),
        ]
    }
}
