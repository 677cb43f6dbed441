//! A portal, whose light leaves from its twin.

use bevy::prelude::*;

use super::colours::SOCKET;
use super::{Kind, Look, Spot};
use crate::game::art::{Object, Part, PartMotion, Sign, glow};
use crate::puzzle::Piece;
use crate::puzzle::pack::Theme;

#[derive(Component, Clone, PartialEq)]
pub struct Portal {
    number: u8,
    is_lit: bool,
}

impl Kind for Portal {
    fn of(piece: Piece) -> Option<Self> {
        let Piece::Portal(number) = piece else { return None };
        Some(Self { number, is_lit: false })
    }
}

impl Look for Portal {
    fn take_light(&mut self, spot: Spot) {
        self.is_lit = !spot.hues().is_empty();
    }

    fn parts(&self, _: Theme) -> Vec<Part> {
        let hue = (225.0 + 47.0 * f32::from(self.number)) % 360.0;
        let color: Color = Color::hsl(hue, 0.9, 0.72).to_srgba().into();
        let (halo, strength) = if self.is_lit { (0.5, 2.0) } else { (0.15, 1.0) };
        vec![
            Part::halo(color, halo, 1.5),
            Part::new(Object::Turntable, color.mix(&SOCKET, 0.45), 0.88),
            Part::new(Sign::Swirl, glow(color, strength), 0.74).that(PartMotion::Spins),
            Part::new(Sign::Swirl, color.with_alpha(0.3), 0.54).turned(1.0),
            Part::new(Sign::Digit(self.number), Color::WHITE, 0.3),
        ]
    }
}
