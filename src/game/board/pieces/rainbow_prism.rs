//! A rainbow prism, which splits white light into its colours.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::prism::caustic;
use super::{Kind, Look, Spot};
use crate::game::art::{Object, Part, Sign};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Piece};

#[derive(Component, Clone, PartialEq)]
pub struct RainbowPrism {
    light: Option<Hue>,
}

impl Kind for RainbowPrism {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::Rainbow).then_some(Self { light: None })
    }
}

impl Look for RainbowPrism {
    fn take_light(&mut self, spot: Spot) {
        self.light = spot.hues().iter().next();
    }

    fn parts(&self, theme: Theme) -> Vec<Part> {
        let [red, green, blue] = Hue::PRIMARIES.map(|hue| theme.light(hue));
        let facet = |(quarter, color): (u8, Color)| {
            Part::new(Object::Facet, color, 0.9).turned(f32::from(quarter) * FRAC_PI_2)
        };
        let mut parts = vec![caustic(self.light, theme), Part::shadow(0.85)];
        parts.extend((0..).zip([green, red, Color::srgb(0.75, 0.5, 1.0), blue]).map(facet));
        parts.push(Part::new(Sign::Diamond, Color::WHITE, 0.9));
        parts
    }
}
