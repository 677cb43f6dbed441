//! Light itself: beams, their patterns, halos and glints.

use bevy::prelude::*;

use super::{Edge, fade};
use crate::game::art::distance::{disc, path, polygon, rounded_box};
use crate::puzzle::Hue;

/// One period of a beam's pattern, which is one cell long.
pub const PATTERN_TEXELS: UVec2 = uvec2(256, 64);
/// White lasers are told apart by the number of arrows in their pattern.
pub const MOST_ARROWS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glow {
    Halo,
    Glint,
    Rays,
    Caustic,
    Haze,
    Core,
    /// Light that is only supposed.
    Trail,
    /// What rides on a white beam, pointing right.
    Arrows(u8),
    /// What rides on a coloured beam: its symbol, with a tail behind it.
    Comets(Hue),
}

impl Glow {
    pub(super) const PLAIN: [Self; 7] =
        [Self::Halo, Self::Glint, Self::Rays, Self::Caustic, Self::Haze, Self::Core, Self::Trail];

    pub fn pattern(hue: Hue, arrows: u8) -> Self {
        if hue == Hue::White { Self::Arrows(arrows) } else { Self::Comets(hue) }
    }

    pub(super) fn alpha(self, p: Vec2, edge: Edge) -> f32 {
        // A pattern is four times as long as it is wide.
        let along = vec2(p.x * 4.0, p.y);
        let arrow = |x: f32| path(along - vec2(x, 0.0), &[(-0.4, 0.68), (0.3, 0.0), (-0.4, -0.68)]);
        match self {
            Self::Halo => fade(p.length(), 3),
            Self::Glint => {
                let ray = |along: f32, across: f32| fade(along, 2) * fade(across * 9.0, 2);
                ray(p.x, p.y) + ray(p.y, p.x) + fade(p.length() * 2.2, 3)
            }
            Self::Rays => {
                let spokes = (p.to_angle() * 6.0).cos().abs().powi(12);
                fade(p.length(), 2) * (0.35 + 0.65 * spokes)
            }
            Self::Caustic => {
                let wave = (p.length() * 15.0 + 1.6 * (p.to_angle() * 3.0).sin()).sin();
                fade(p.length(), 2) * (0.15 + wave.max(0.0).powi(4))
            }
            Self::Haze => fade(p.y, 4),
            Self::Core => fade(p.y.powi(3), 2),
            Self::Trail => {
                let dots = disc(vec2((along.x + 4.0) % (4.0 / 3.0) - 2.0 / 3.0, along.y), 0.3);
                edge.cover((arrow(0.0) - 0.2).min(dots.max(1.2 - along.x.abs())))
            }
            Self::Arrows(count) => {
                let offsets =
                    (0..count).map(|it| (f32::from(it) - f32::from(count - 1) / 2.0) * 0.95);
                edge.cover(offsets.map(arrow).fold(f32::MAX, f32::min) - 0.15)
            }
            Self::Comets(hue) => comet(hue, along, edge),
        }
    }
}

/// Red has one long dart, green a square after a short tail, and blue three dots that grow.
fn comet(hue: Hue, p: Vec2, edge: Edge) -> f32 {
    let tail = |from: f32, to: f32, width: f32| {
        let part = (p.x - from) / (to - from);
        if (0.0..1.0).contains(&part) { part * edge.cover(p.y.abs() - width * part) } else { 0.0 }
    };
    let dot = |x: f32, radius: f32| disc(p - vec2(x, 0.0), radius);
    match hue {
        Hue::Green => edge
            .cover(rounded_box(p - vec2(1.0, 0.0), Vec2::splat(0.52), 0.08))
            .max(tail(-2.6, 0.3, 0.5)),
        Hue::Blue => edge.cover(dot(1.3, 0.62).min(dot(0.0, 0.45)).min(dot(-1.05, 0.32))),
        _ => edge
            .cover(polygon(p, &[(2.0, 0.0), (0.5, 0.76), (0.5, -0.76)]))
            .max(tail(-3.6, 0.6, 0.42)),
    }
}
