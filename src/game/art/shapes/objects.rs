//! The solid parts of pieces. Those that never turn are shaded as if lit from the top left.

use bevy::prelude::*;

use super::{Edge, fade};
use crate::game::art::distance::{disc, outline, polygon, rounded_box};

const TO_LIGHT: Vec2 = vec2(-0.5, 0.866);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    WallSides,
    WallTop,
    Turntable,
    Grip,
    Plate,
    Bolts,
    Slab,
    HalfSlab,
    Pane,
    Housing,
    Bezel,
    Dome,
    Prism,
    Facet,
    Hexagon,
}

impl Object {
    pub const ALL: [Self; 15] = {
        use Object::*;
        [
            WallSides, WallTop, Turntable, Grip, Plate, Bolts, Slab, HalfSlab, Pane, Housing,
            Bezel, Dome, Prism, Facet, Hexagon,
        ]
    };

    /// Shade and alpha.
    pub(super) fn texel(self, p: Vec2, edge: Edge) -> (f32, f32) {
        let (radius, facing) = (p.length(), p.normalize_or_zero().dot(TO_LIGHT));
        // 1 within `width` of a figure's outline.
        let rim = |distance: f32, width: f32| 1.0 - edge.cover(distance + width);
        match self {
            Self::WallSides => {
                let side =
                    if p.x.abs() > p.y.abs() { -0.1 * p.x.signum() } else { 0.2 * p.y.signum() };
                (0.55 + side, edge.cover(rounded_box(p, Vec2::splat(0.98), 0.16)))
            }
            Self::WallTop | Self::Plate => {
                let distance = rounded_box(p, Vec2::splat(0.97), 0.14);
                let shade =
                    0.8 + 0.08 * p.dot(TO_LIGHT) + rim(distance, 0.06) * (0.1 + 0.2 * facing);
                let groove = edge.cover(outline(distance + 0.3, 0.03));
                let is_wall = f32::from(self == Self::WallTop);
                (shade - is_wall * groove * 0.12, edge.cover(distance))
            }
            Self::Turntable => {
                let brushed = 0.5 + 0.1 * (2.0 * facing * facing - 1.0) * radius;
                let distance = disc(p, 0.98);
                (brushed + rim(distance, 0.07) * (0.34 + 0.2 * facing), edge.cover(distance))
            }
            Self::Grip => {
                // Two arrows that chase each other round the base.
                let p = if p.y < 0.0 { -p } else { p };
                let arc = outline(disc(p, 0.72), 0.075).max(p.x.abs() - 0.4);
                let head = polygon(p, &[(0.26, 0.49), (0.58, 0.42), (0.45, 0.76)]);
                (1.0, edge.cover(arc.min(head)))
            }
            Self::Bolts => {
                let local = (p - p.signum() * 0.76) / 0.17;
                let slot = edge.cover(((local.x + local.y).abs() - 0.24) * 0.12);
                (
                    0.78 + 0.2 * local.dot(TO_LIGHT) - 0.55 * slot,
                    edge.cover(disc(local, 1.0) * 0.17),
                )
            }
            Self::Slab => slab(p, vec2(0.97, 0.2), edge),
            Self::HalfSlab => slab(vec2(p.x.abs() - 0.73, p.y), vec2(0.24, 0.29), edge),
            Self::Pane => {
                let distance = rounded_box(p, vec2(0.8, 0.25), 0.02);
                (1.0, edge.cover(distance) * (0.3 + 0.7 * rim(distance, 0.05)))
            }
            Self::Housing => {
                let body = rounded_box(p + vec2(0.1, 0.0), vec2(0.72, 0.66), 0.3);
                let barrel = rounded_box(p - vec2(0.6, 0.0), vec2(0.34, 0.33), 0.06);
                let fins = edge.cover((((p.x + 0.9) % 0.16 - 0.08).abs() - 0.025).max(p.x + 0.45));
                let shade = 0.8 - 0.45 * p.y * p.y + 0.25 * rim(body, 0.06) - 0.35 * fins;
                let barrel_shade = 1.0 - 4.0 * p.y * p.y;
                (barrel_shade.lerp(shade, edge.cover(body)), edge.cover(body.min(barrel)))
            }
            Self::Bezel => {
                let slope = (radius - 0.86) / 0.12;
                let shade = 0.9 - 0.18 * slope * slope + 0.16 * slope * facing;
                (shade, edge.cover(outline(disc(p, 0.86), 0.24)))
            }
            Self::Dome => {
                let gleam = fade(p.distance(TO_LIGHT * 0.5) / 0.55, 2);
                (0.9 - 0.22 * radius.powi(3) + 0.3 * gleam, edge.cover(disc(p, 0.98)))
            }
            Self::Prism => {
                let distance = polygon(p, &[(0.0, 0.9), (0.84, -0.56), (-0.84, -0.56)]) - 0.05;
                let local = p + vec2(0.0, 0.073);
                let faces = [vec2(-0.866, 0.5), vec2(0.866, 0.5), vec2(0.0, -1.0)];
                let [left, right, foot] = faces.map(|face| local.dot(face));
                let nearest = left.max(right).max(foot);
                let glass = if nearest == left {
                    0.5
                } else if nearest == right {
                    0.24
                } else {
                    0.11
                };
                let second = left + right + foot - nearest - left.min(right).min(foot);
                let ridge = 0.6 * edge.cover((nearest - second) * 0.58 - 0.014);
                (1.0, edge.cover(distance) * rim(distance, 0.06).max(ridge).max(glass))
            }
            Self::Facet => {
                let distance = polygon(p, &[(0.02, 0.02), (0.9, 0.02), (0.02, 0.9)]);
                let table = edge.cover((p.x + p.y - 0.45) * 0.7);
                (
                    0.75 + 0.3 * (p.x + p.y) + 0.2 * table,
                    edge.cover(distance) * (0.92 - 0.4 * table),
                )
            }
            Self::Hexagon => {
                let corners = [(0.92, 0.0), (0.46, 0.8), (-0.5, 0.8), (-0.5, -0.5), (0.92, -0.5)];
                let distance = polygon(p.abs(), &corners) - 0.04;
                let stripe = edge.cover(((p.x + p.y).rem_euclid(0.44) - 0.22).abs() * 0.7 - 0.045);
                let band =
                    rim(distance, 0.22) * (1.0 - 0.85 * stripe * (1.0 - rim(distance, 0.05)));
                (0.12 + band * (0.8 + 0.08 * facing), edge.cover(distance))
            }
        }
    }
}

/// Two polished faces with a dark spine between them, so that the light on each side stays apart.
fn slab(p: Vec2, half: Vec2, edge: Edge) -> (f32, f32) {
    let distance = rounded_box(p, half, 0.07);
    let polish = 0.86 + 0.14 * (p.x * 5.0 + p.y * 9.0).cos();
    let spine = edge.cover(rounded_box(p, half - vec2(0.07, half.y * 0.72), 0.04));
    (polish.lerp(0.2, spine), edge.cover(distance))
}
