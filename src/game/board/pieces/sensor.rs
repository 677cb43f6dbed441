//! A sensor, which no light may touch.

use bevy::prelude::*;

use super::colours::SOCKET;
use super::{Kind, Look, Spot};
use crate::game::art::{Icon, Object, Part, glow};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

const AMBER: Color = Color::srgb(1.0, 0.68, 0.16);

#[derive(Component, Clone, PartialEq)]
pub struct Sensor {
    is_tripped: bool,
}

impl Kind for Sensor {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::Sensor).then_some(Self { is_tripped: false })
    }
}

impl Look for Sensor {
    fn take_light(&mut self, spot: Spot) {
        self.is_tripped = !spot.hues().is_empty();
    }

    fn parts(&self, _: Theme) -> Vec<Part> {
        if self.is_tripped {
            return vec![
                Part::halo(AMBER, 0.8, 1.9),
                Part::new(Object::Hexagon, glow(AMBER, 1.6), 0.84),
                Part::new(Object::Dome, glow(AMBER, 2.4), 0.5),
                Part::new(Icon::Alert, SOCKET, 0.36),
            ];
        }
        vec![
            Part::shadow(0.95),
            Part::new(Object::Hexagon, AMBER.mix(&SOCKET, 0.2), 0.84),
            Part::new(Icon::Alert, AMBER, 0.36),
        ]
    }
}
