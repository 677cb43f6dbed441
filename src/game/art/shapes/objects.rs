//! The solid parts of pieces. Those that never turn are shaded as if lit from the top left.

use bevy::prelude::*;

use super::{Edge, fade};
use crate::game::art::distance::{disc, outline, polygon, rounded_box};

const TO_LIGHT: Vec2 = vec2(-0.5, 0.866);
const TRIANGLE: [(f32, f32); 3] = [(0.0, 0.84), (0.8, -0.54), (-0.8, -0.54)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    WallSides,
    WallTop,
    Turntable,
    /// It is a turntable with a milled rim, to be gripped.
    Dial,
    Base,
    Plate,
    Bolts,
    Slab,
    HalfSlab,
    BackedSlab,
    Nozzle,
    /// The knob of a switch slides in it.
    Slot,
    /// It is one of the four that close a gate, with its point in the middle.
    Leaf,
    Housing,
    Bezel,
    Dome,
    Prism,
    /// It is the dark that a prism stands on.
    Wedge,
    Facet,
    Hexagon,
}

impl Object {
    pub const ALL: [Self; 20] = {
        use Object::*;
        [
            WallSides, WallTop, Turntable, Dial, Wedge, Base, Plate, Bolts, Slab, HalfSlab,
            BackedSlab, Nozzle, Slot, Leaf, Housing, Bezel, Dome, Prism, Facet, Hexagon,
        ]
    };

    /// Gives the shade and alpha.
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
                let distance = disc(p, 0.98);
                let brushed = 0.17 + 0.07 * (2.0 * facing * facing - 1.0) * radius;
                (brushed.lerp(0.85 + 0.15 * facing, rim(distance, 0.085)), edge.cover(distance))
            }
            Self::Dial => {
                let notches = ((p.to_angle() * 20.0).cos() * 3.0).clamp(0.0, 1.0);
                let distance = disc(p, 0.98 - 0.04 * notches);
                let milled = rim(disc(p, 0.98), 0.1);
                ((0.13 + 0.03 * facing).lerp(0.85 + 0.15 * facing, milled), edge.cover(distance))
            }
            Self::Wedge => (1.0, edge.cover(polygon(p, &TRIANGLE) - 0.1)),
            Self::Base => {
                let distance = rounded_box(p, Vec2::splat(0.97), 0.1);
                (0.3_f32.lerp(0.85 + 0.15 * facing, rim(distance, 0.08)), edge.cover(distance))
            }
            Self::Bolts => {
                let local = (p - p.signum() * 0.76) / 0.17;
                let slot = edge.cover(((local.x + local.y).abs() - 0.24) * 0.12);
                (
                    0.78 + 0.2 * local.dot(TO_LIGHT) - 0.55 * slot,
                    edge.cover(disc(local, 1.0) * 0.17),
                )
            }
            Self::Slab => slab(p, vec2(0.93, 0.16), edge),
            Self::HalfSlab => {
                // Three bars of silver, with dark glass between them.
                let distance = rounded_box(p, vec2(0.86, 0.23), 0.06);
                let along = if p.x.abs() < 0.33 { p.x } else { p.x.abs() - 0.67 };
                let silver = edge.cover(along.abs() - 0.19).max(0.7 * rim(distance, 0.035));
                (silver * edge.cover(distance), edge.cover(distance - 0.06))
            }
            Self::BackedSlab => {
                let (shade, alpha) = slab(p, vec2(0.9, 0.11), edge);
                let back = edge.cover(disc(p, 0.86).max(p.y));
                let ribs = edge.cover(((p.x + 1.12) % 0.32 - 0.16).abs() - 0.04);
                let sheen = edge.cover(disc(p, 0.86)) * 0.55 * fade(p.y / 0.95, 2);
                let behind = if p.y < 0.0 { 0.02 + 0.2 * ribs } else { 1.0 };
                (behind.lerp(shade, alpha), alpha.max(back).max(sheen))
            }
            Self::Nozzle => (
                1.0 - p.y.abs(),
                edge.cover(polygon(p, &[(0.95, 0.0), (0.45, 0.24), (0.45, -0.24)]) - 0.03),
            ),
            Self::Slot => {
                let distance = rounded_box(p, vec2(0.96, 0.54), 0.54);
                (
                    (0.3 - 0.16 * p.y).lerp(0.9 + 0.1 * facing, rim(distance, 0.11)),
                    edge.cover(distance),
                )
            }
            Self::Leaf => {
                let distance = polygon(p, &[(0.0, 0.09), (0.84, 0.93), (-0.84, 0.93)]) - 0.03;
                let rib = edge.cover((p.y - 0.68).abs() - 0.035);
                ((0.5 + 0.3 * p.y - 0.3 * rib).lerp(1.0, rim(distance, 0.06)), edge.cover(distance))
            }
            Self::Housing => {
                let barrel =
                    [(-0.78, 0.56), (0.1, 0.56), (0.78, 0.16), (0.78, -0.3), (-0.78, -0.3)];
                let body = polygon(vec2(p.x, p.y.abs()), &barrel) - 0.12;
                let fins = edge.cover((((p.x + 0.94) % 0.16 - 0.08).abs() - 0.025).max(p.x + 0.55));
                let shade = 0.85 - 0.6 * p.y * p.y + 0.25 * rim(body, 0.06) - 0.35 * fins;
                (shade, edge.cover(body))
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
                let distance = polygon(p, &TRIANGLE) - 0.05;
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
                (1.0, edge.cover(distance) * rim(distance, 0.09).max(ridge).max(glass))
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

/// A slab is polished, with a black edge that keeps the light on each side apart.
fn slab(p: Vec2, half: Vec2, edge: Edge) -> (f32, f32) {
    let distance = rounded_box(p, half, 0.06);
    let polish = 0.88 + 0.12 * (p.x * 5.0 + p.y * 9.0).cos() - 0.3 * fade(p.y / half.y * 2.0, 1);
    (polish * edge.cover(distance), edge.cover(distance - 0.06))
}
