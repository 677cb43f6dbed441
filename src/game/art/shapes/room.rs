//! What the pieces stand on and in: floor, frame, table and shadows.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Edge, fade};
use crate::game::art::distance::{disc, outline, path, rounded_box};
use crate::puzzle::pack::Theme;

/// A tile of the floor has this many texels a side.
pub const TILE_TEXELS: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Room {
    /// It covers one cell and is mostly clear. Its inlay is dark, so it shows where light falls.
    Floor(Theme),
    Hatch,
    /// It is one side of the frame, with the outside at the top.
    Rail,
    /// Two sides meet here, with the outside at the top and the right.
    Corner,
    /// A side of the frame throws this on the floor, with the frame at the top.
    InnerShadow,
    Table,
    Shadow,
    BoxShadow,
    /// The roof and the dome stand on the house of the map.
    Roof,
    Dome,
}

impl Room {
    pub(super) const PLAIN: [Self; 9] = [
        Self::Roof,
        Self::Dome,
        Self::Hatch,
        Self::Rail,
        Self::Corner,
        Self::InnerShadow,
        Self::Table,
        Self::Shadow,
        Self::BoxShadow,
    ];

    /// Gives the shade and alpha.
    pub(super) fn texel(self, p: Vec2, edge: Edge) -> (f32, f32) {
        let smooth = |part: f32| EaseFunction::SmoothStep.sample_clamped(part);
        match self {
            Self::Floor(theme) => {
                let inward = 1.0 - p.abs().max_element();
                let line = edge.cover(inward - 0.022);
                let dark = (0.4 * fade(inward / 0.16, 2)).max(0.26 * edge.cover(inlay(theme, p)));
                (edge.cover(inward - 0.04), dark.lerp(0.8, line))
            }
            Self::Hatch => {
                let stripes = ((p.x - p.y).rem_euclid(0.4) - 0.2).abs() * 0.7 - 0.035;
                (1.0, edge.cover(stripes.max(rounded_box(p, Vec2::splat(0.86), 0.1))))
            }
            Self::Rail => (rail(p.y) * (0.5 + 0.5 * grain(p * vec2(0.8, 0.12))), 1.0),
            Self::Corner => {
                (rail(p.max_element()) * (0.95 - 0.4 * fade((p.x - p.y) * 6.0, 1)), 1.0)
            }
            Self::Table => (planks(p), smooth(1.0 - p.length())),
            Self::Roof => {
                let course = (p.y * 2.5).floor();
                let tile = vec2(
                    (p.x * 14.0 + course / 2.0).rem_euclid(1.0) - 0.5,
                    (p.y * 2.5).rem_euclid(1.0),
                );
                let lap =
                    if tile.y < 0.9 * tile.x * tile.x + 0.08 { 0.45 } else { 1.0 - 0.3 * tile.y };
                (lap * (0.85 - 0.15 * p.x), edge.cover(p.x.abs() - 0.89 + 0.11 * p.y))
            }
            Self::Dome => {
                let round = vec2(p.x, (p.y + 1.0) / 2.0);
                let along = round.x / (1.0 - round.y * round.y).max(0.001).sqrt();
                let ribs = 1.0
                    - 0.4
                        * fade(
                            ((along.clamp(-1.0, 1.0).asin() * 3.2 + 0.5).rem_euclid(1.0) - 0.5)
                                * 12.0,
                            1,
                        );
                let slit = if (along - 0.3).abs() < 0.13 { 0.15 } else { 1.0 };
                ((0.7 - 0.28 * along) * ribs * slit, edge.cover(disc(round, 0.98)))
            }
            Self::InnerShadow => (1.0, fade((1.0 - p.y) / 2.0, 2)),
            Self::Shadow => (1.0, smooth(-disc(p, 1.0) / 0.4)),
            Self::BoxShadow => (1.0, smooth(-rounded_box(p, Vec2::ONE, 0.3) / 0.26)),
        }
    }
}

fn inlay(theme: Theme, p: Vec2) -> f32 {
    let to_corner = 1.0 - p.abs();
    match theme {
        // Planks.
        Theme::Classic => ((p.y + 1.0 + 1.0 / 3.0) % (2.0 / 3.0) - 1.0 / 3.0).abs() - 0.012,
        // An optical bench, with its holes.
        Theme::Spectrum => disc(p.abs() - 0.5, 0.06),
        // Tiles with a rosette at each corner.
        Theme::Dusk => outline(disc(to_corner, 0.5), 0.035).min(to_corner.element_sum() - 0.26),
        // Squared paper.
        Theme::Slate => ((p + 1.25) % 0.5 - 0.25).abs().min_element() - 0.012,
        // A cutting mat, with its diagonals.
        Theme::Brass => (p.x.abs() - p.y.abs()).abs() * 0.7 - 0.012,
        // Waves.
        Theme::Sea => ((p.y + 1.25 + 0.09 * (p.x * TAU).sin()) % 0.5 - 0.25).abs() - 0.02,
        // A star chart, with one constellation in each cell.
        Theme::Night => {
            let stars = [(-0.6, -0.45), (-0.15, -0.6), (0.3, 0.1), (0.62, 0.55)];
            stars
                .iter()
                .fold(path(p, &stars) - 0.01, |far, &at| far.min(disc(p - Vec2::from(at), 0.06)))
        }
        // Tracks, and pads at their ends.
        Theme::Circuit => {
            let p = if p.x < 0.0 { -p } else { p };
            let track = path(p, &[(1.0, 0.5), (0.7, 0.5), (0.45, 0.25), (0.45, -0.4)]) - 0.025;
            track.min(outline(disc(p - vec2(0.45, -0.52), 0.1), 0.05))
        }
    }
}

/// Gives the shade of boards that lie across the screen, with dark joints.
fn planks(p: Vec2) -> f32 {
    let across = p.y * 5.5 + 0.3;
    let (plank, joint) = (across.floor(), (across - across.round()).abs());
    let tone = 0.94 + 0.06 * (plank * 2.4).sin();
    tone * grain(p + vec2(plank * 1.7, 0.0)) * (1.0 - 0.45 * fade(joint / 0.035, 1))
}

/// Gives the shade of wood that runs along x, from 0.8 to 1.
fn grain(p: Vec2) -> f32 {
    let wander = p.y + 0.012 * (p.x * 5.0 + p.y * 23.0).sin() + 0.004 * (p.x * 17.0).sin();
    0.9 + 0.06 * (wander * 190.0).sin() * (wander * 47.0).sin() + 0.04 * (wander * 331.0).sin()
}

/// Gives the shade across the frame, from its inner lip to its outside.
fn rail(across: f32) -> f32 {
    let lips = 0.45 * fade((across + 0.62) / 0.22, 1) + 0.2 * fade((across - 0.75) / 0.2, 1);
    if across < -0.8 { 0.2 } else { 0.52 + lips - 0.06 * across }
}
