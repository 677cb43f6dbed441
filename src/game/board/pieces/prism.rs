//! A prism, which splits a beam in two and glows with its colour.

use bevy::prelude::*;

use super::colours::{GLASS, SOCKET};
use super::{Kind, Look, Spot};
use crate::game::art::{Glow, Object, Part, PartMotion, glow};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Piece};

#[derive(Component, Clone, PartialEq)]
pub struct Prism {
    light: Option<Hue>,
}

impl Kind for Prism {
    fn of(piece: Piece) -> Option<Self> {
        (piece == Piece::Prism).then_some(Self { light: None })
    }
}

impl Look for Prism {
    fn take_light(&mut self, spot: Spot) {
        self.light = spot.hues().iter().next();
    }

    fn parts(&self, theme: Theme) -> Vec<Part> {
        let inner = self.light.map_or(GLASS, |hue| theme.light(hue));
        let heart = glow(inner, 2.0).with_alpha(if self.light.is_some() { 1.0 } else { 0.2 });
        vec![
            caustic(self.light, theme),
            Part::shadow(0.8),
            Part::new(Object::Wedge, SOCKET.with_alpha(0.92), 0.9).moved(0.0, 0.03),
            Part::new(Object::Prism, GLASS, 0.9).moved(0.0, 0.03),
            Part::new(Glow::Halo, heart, 0.45).that(PartMotion::Breathes),
        ]
    }
}

/// Gives the pattern that lit glass throws on the floor.
pub fn caustic(light: Option<Hue>, theme: Theme) -> Part {
    let color = light.map_or(Color::NONE, |hue| theme.light(hue).with_alpha(0.3));
    Part::base(Glow::Caustic, color, 1.9).that(PartMotion::Spins)
}
