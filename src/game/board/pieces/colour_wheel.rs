//! A colour wheel, which turns each colour of light into the next.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::colours::{PEWTER, SOCKET};
use super::{Kind, Look, Spot};
use crate::game::art::{Object, Part, Sign};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Piece};

#[derive(Component, Clone, PartialEq)]
pub struct ColourWheel {
    is_lit: bool,
}

impl Kind for ColourWheel {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::ColourWheel).then_some(Self { is_lit: false })
    }
}

impl Look for ColourWheel {
    fn take_light(&mut self, spot: Spot) {
        self.is_lit = !spot.hues().is_empty();
    }

    /// The three colours stand clockwise from the top, with an arrow from each to the next.
    fn parts(&self, theme: Theme) -> Vec<Part> {
        let mut parts = vec![Part::shadow(1.04), Part::new(Object::Turntable, PEWTER, 0.9)];
        for (third, hue) in (0_u8..).zip(Hue::PRIMARIES) {
            let angle = FRAC_PI_2 - f32::from(third) * TAU / 3.0;
            let (pane, between) = (Vec2::from_angle(angle) * 0.23, angle - TAU / 6.0);
            let arrow = Vec2::from_angle(between) * 0.28;
            let glass = theme.light(hue).mix(&SOCKET, if self.is_lit { 0.0 } else { 0.25 });
            parts.extend([
                Part::new(Sign::Disc, glass, 0.33).moved(pane.x, pane.y),
                Part::new(Sign::symbol(hue, 1), SOCKET, 0.17).moved(pane.x, pane.y),
                Part::new(Sign::Arrows(1), Color::WHITE, 0.17)
                    .turned(between - FRAC_PI_2)
                    .moved(arrow.x, arrow.y),
            ]);
        }
        parts
    }
}
