//! One tinted shape of a piece.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::game::art::{Glow, Room, Shape};
use crate::puzzle::Tilt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartMotion {
    Still,
    /// It swings round when its piece is turned.
    Swings,
    Breathes,
    Spins,
}

/// A part is one shape. Sizes are in cells, with y upward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub shape: Shape,
    pub color: Color,
    pub size: f32,
    pub angle: f32,
    pub offset: Vec2,
    pub motion: PartMotion,
    /// Light is drawn over it.
    pub under_light: bool,
}

impl Part {
    pub fn new(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
        Self {
            shape: shape.into(),
            color,
            size,
            angle: 0.0,
            offset: Vec2::ZERO,
            motion: PartMotion::Still,
            under_light: false,
        }
    }

    pub fn base(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
        Self { under_light: true, ..Self::new(shape, color, size) }
    }

    pub fn halo(color: Color, alpha: f32, size: f32) -> Self {
        Self {
            motion: PartMotion::Breathes,
            ..Self::base(Glow::Halo, color.with_alpha(alpha), size)
        }
    }

    pub fn shadow(size: f32) -> Self {
        Self::base(Room::Shadow, Color::BLACK.with_alpha(0.8), size).moved(0.02, -0.05)
    }

    /// Says whether it is part of the piece itself, and not light or shadow around it.
    pub fn is_solid(&self) -> bool {
        !matches!(self.shape, Shape::Glow(_) | Shape::Room(Room::Shadow | Room::BoxShadow))
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { offset: vec2(x, y), ..self }
    }

    /// It is drawn facing right, and turns with its piece.
    pub fn swung(self, angle: f32) -> Self {
        let offset = Rot2::radians(angle) * self.offset;
        Self { angle: self.angle + angle, offset, motion: PartMotion::Swings, ..self }
    }

    pub fn that(self, motion: PartMotion) -> Self {
        Self { motion, ..self }
    }
}

/// Gives the angle of a mirror's slab.
pub fn slant(tilt: Tilt) -> f32 {
    if tilt == Tilt::Slash { FRAC_PI_4 } else { -FRAC_PI_4 }
}
