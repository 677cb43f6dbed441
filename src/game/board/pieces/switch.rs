//! A switch, which opens the gates of its number while light enters it.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use super::colours::{COPPER, SOCKET};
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
        let digit = Sign::Digit(self.number);
        if !self.is_on {
            return vec![
                Part::new(Object::Chip, COPPER, 0.98),
                Part::new(digit, Color::WHITE, 0.36),
            ];
        }
        let hot = glow(COPPER.mix(&Color::WHITE, 0.4), 1.6);
        vec![
            Part::halo(COPPER, 0.6, 1.5),
            Part::new(Object::Chip, hot, 0.98),
            Part::new(Sign::Tile, hot, 0.5).turned(FRAC_PI_4),
            Part::new(digit, SOCKET, 0.36),
        ]
    }
}
