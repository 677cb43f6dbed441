//! A filter, which lets one colour through.

use bevy::prelude::*;

use super::colours::SOCKET;
use super::{Kind, Look, Spot};
use crate::game::art::{Glow, Object, Part, Sign};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Piece};

#[derive(Component, Clone, PartialEq)]
pub struct Filter {
    hue: Hue,
    is_lit: bool,
}

impl Kind for Filter {
    fn of(piece: Piece) -> Option<Self> {
        let Piece::Filter(hue) = piece else { return None };
        Some(Self { hue, is_lit: false })
    }
}

impl Look for Filter {
    fn take_light(&mut self, spot: Spot) {
        self.is_lit = !spot.hues().is_empty();
    }

    fn parts(&self, theme: Theme) -> Vec<Part> {
        let color = theme.light(self.hue);
        let glass = color.mix(&SOCKET, if self.is_lit { 0.45 } else { 0.62 });
        vec![
            Part::shadow(0.95),
            Part::new(Object::Plate, glass.with_alpha(0.94), 0.68),
            Part::new(Glow::Halo, color.with_alpha(0.7), 0.6).moved(-0.13, 0.13),
            Part::new(Sign::Frame, color, 0.76),
            Part::new(Sign::symbol(self.hue, 1), color.mix(&Color::WHITE, 0.45), 0.28),
        ]
    }
}
