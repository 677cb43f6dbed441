//! Light itself: beams, their patterns, halos and glints.

use bevy::prelude::*;

use super::{Edge, fade};
use crate::game::art::distance::{disc, path, polygon, rounded_box};
use crate::puzzle::Hue;

/// This covers one cell of a beam. A pattern repeats every second cell, to keep a dense board calm.
pub const PATTERN_TEXELS: UVec2 = uvec2(256, 64);
/// The width is in cells.
pub const PATTERN_WIDTH: f32 = 0.3;
/// White lasers are told apart by the number of arrows in their pattern.
pub const MOST_ARROWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glow {
    Halo,
    Glint,
    Rays,
    Caustic,
    Haze,
    UprightHaze,
    Core,
    /// Its dashes show light that is only supposed.
    Trail,
    /// It rides on a beam, pointing right: so many arrows, or its colour's symbol with a point.
    Pattern(Hue, u8),
}

impl Glow {
    pub(super) const PLAIN: [Self; 8] = [
        Self::UprightHaze,
        Self::Halo,
        Self::Glint,
        Self::Rays,
        Self::Caustic,
        Self::Haze,
        Self::Core,
        Self::Trail,
    ];

    /// Gives the shade and alpha.
    pub(super) fn texel(self, p: Vec2, edge: Edge) -> (f32, f32) {
        let along = vec2((2.0 * p.x + 1.0) / PATTERN_WIDTH, p.y);
        let arrow =
            |x: f32| path(along - vec2(x, 0.0), &[(-0.32, 0.6), (0.26, 0.0), (-0.32, -0.6)]);
        let alpha = match self {
            Self::Halo => fade(p.length(), 3),
            Self::Glint => {
                let ray = |along: f32, across: f32| fade(along, 2) * fade(across * 9.0, 2);
                ray(p.x, p.y) + ray(p.y, p.x) + fade(p.length() * 2.2, 3)
            }
            Self::Rays => {
                let spokes = (p.to_angle() * 6.0).cos().abs().powi(12);
                fade(p.length(), 2) * (0.5 + 0.5 * spokes)
            }
            Self::Caustic => fade(p.length(), 2) * (p.to_angle() * 1.5).cos().powi(40),
            Self::Haze => fade(p.y, 4),
            Self::UprightHaze => fade(p.x, 4),
            Self::Core => fade(p.y.powi(3), 2),
            Self::Trail => {
                let across = (1.5 * p.x + 2.0) % 1.0 - 0.5;
                let dash = vec2(across / 1.5 / PATTERN_WIDTH, p.y);
                edge.cover(rounded_box(dash, vec2(0.7, 0.14), 0.1))
            }
            Self::Pattern(hue, count) => {
                let offset = |index: u8| (f32::from(index) - f32::from(count - 1) / 2.0) * 0.8;
                let tip = |back: f32, half: f32| {
                    polygon(along, &[(0.95, 0.0), (back, half), (back, -half)])
                };
                let distance = match hue {
                    Hue::White => (0..count).map(offset).map(arrow).fold(f32::MAX, f32::min) - 0.19,
                    Hue::Red => tip(-0.55, 0.78),
                    Hue::Green => rounded_box(along + vec2(0.3, 0.0), Vec2::splat(0.56), 0.0)
                        .min(tip(0.25, 0.56)),
                    // Hollow, so that it differs from the square without its colour.
                    Hue::Blue => disc(along + vec2(0.35, 0.0), 0.6).min(tip(-0.05, 0.52)),
                };
                let hole = if hue == Hue::Blue { disc(along + vec2(0.35, 0.0), 0.28) } else { 1.0 };
                // A dark edge sets it off from the beam and the light on the floor.
                return (
                    edge.cover(distance.max(-hole)),
                    edge.cover(distance).max(0.7 * edge.cover(distance - 0.17)),
                );
            }
        };
        (1.0, alpha)
    }
}
