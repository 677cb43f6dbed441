//! One tinted shape of a piece.

use bevy::prelude::*;

use crate::game::art::{Glow, Room, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartMotion {
    Still,
    /// Swings round when its piece is turned.
    Swings,
    Breathes,
    Spins,
}

/// One shape. Sizes are in cells, with y upward.
#[derive(Clone, Copy, Debug)]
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
    pub(super) fn new(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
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

    pub(super) fn base(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
        Self { under_light: true, ..Self::new(shape, color, size) }
    }

    pub(super) fn halo(color: Color, alpha: f32, size: f32) -> Self {
        Self {
            motion: PartMotion::Breathes,
            ..Self::base(Glow::Halo, color.with_alpha(alpha), size)
        }
    }

    pub(super) fn shadow(size: f32) -> Self {
        Self::base(Room::Shadow, Color::BLACK.with_alpha(0.8), size).moved(0.02, -0.05)
    }

    /// Whether it is part of the piece itself, and not light or shadow around it.
    pub fn is_solid(&self) -> bool {
        !matches!(self.shape, Shape::Glow(_) | Shape::Room(Room::Shadow | Room::BoxShadow))
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub(super) fn moved(self, x: f32, y: f32) -> Self {
        Self { offset: vec2(x, y), ..self }
    }

    /// It is drawn facing right, and turns with its piece.
    pub(super) fn swung(self, angle: f32) -> Self {
        let offset = Rot2::radians(angle) * self.offset;
        Self { angle: self.angle + angle, offset, motion: PartMotion::Swings, ..self }
    }

    pub(super) fn that(self, motion: PartMotion) -> Self {
        Self { motion, ..self }
    }
}
