//! Flat figures: frames, symbols and digits.

use bevy::prelude::*;

use crate::game::art::distance::{arc, disc, outline, path, polygon, rounded_box};
use crate::puzzle::Hue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Tile,
    /// It covers its whole sprite, so that neighbours join without a seam.
    Fill,
    Frame,
    Disc,
    Ring,
    Diamond,
    Swirl,
    Triangle,
    Square,
    Question,
    /// They are white's symbol, which points right.
    Arrows(u8),
    Digit(u8),
}

impl Sign {
    pub(super) const PLAIN: [Self; 7] = [
        Self::Tile,
        Self::Fill,
        Self::Question,
        Self::Frame,
        Self::Ring,
        Self::Diamond,
        Self::Swirl,
    ];

    pub fn symbol(hue: Hue, arrows: u8) -> Self {
        match hue {
            Hue::White => Self::Arrows(arrows),
            Hue::Red => Self::Triangle,
            Hue::Green => Self::Square,
            Hue::Blue => Self::Disc,
        }
    }

    pub(super) fn distance(self, p: Vec2) -> f32 {
        match self {
            Self::Tile => rounded_box(p, Vec2::splat(0.97), 0.16),
            Self::Fill => -1.0,
            Self::Question => {
                let hook = arc(p - vec2(0.0, 0.42), 0.38, -90.0, 170.0);
                let stem = path(p, &[(0.0, 0.04), (0.0, -0.2)]);
                hook.min(stem).min(disc(p - vec2(0.0, -0.72), 0.03)) - 0.14
            }
            Self::Frame => outline(rounded_box(p, Vec2::splat(0.9), 0.2), 0.085),
            Self::Disc => disc(p, 0.92),
            Self::Ring => outline(disc(p, 0.92), 0.08),
            Self::Diamond => {
                outline(polygon(p.abs(), &[(0.92, 0.0), (0.0, 0.92), (-1.0, -1.0)]), 0.06)
            }
            Self::Swirl => {
                let third = |third: u8| {
                    arc(p, 0.9, f32::from(third) * 120.0, f32::from(third) * 120.0 + 85.0)
                };
                third(0).min(third(1)).min(third(2)) - 0.07
            }
            Self::Triangle => polygon(p, &[(0.0, 0.88), (0.86, -0.58), (-0.86, -0.58)]) - 0.08,
            Self::Square => rounded_box(p, Vec2::splat(0.76), 0.08),
            Self::Arrows(count) => {
                let arrow = |index: u8| {
                    let x = (f32::from(index) - f32::from(count - 1) / 2.0) * 0.58;
                    path(p - vec2(x, 0.0), &[(-0.2, 0.6), (0.28, 0.0), (-0.2, -0.6)])
                };
                (0..count).map(arrow).fold(f32::MAX, f32::min) - 0.24 + 0.04 * f32::from(count)
            }
            Self::Digit(number) => path(p, digit(number)) - 0.13,
        }
    }
}

/// Gives a digit as one line.
fn digit(number: u8) -> &'static [(f32, f32)] {
    const A: (f32, f32) = (-0.42, 0.75);
    const B: (f32, f32) = (0.42, 0.75);
    const C: (f32, f32) = (-0.42, 0.0);
    const D: (f32, f32) = (0.42, 0.0);
    const E: (f32, f32) = (-0.42, -0.75);
    const F: (f32, f32) = (0.42, -0.75);
    match number {
        0 => &[A, B, F, E, A],
        1 => &[(-0.3, 0.45), (0.08, 0.75), (0.08, -0.75)],
        2 => &[A, B, D, C, E, F],
        3 => &[A, B, D, C, D, F, E],
        4 => &[A, C, D, B, F],
        5 => &[B, A, C, D, F, E],
        6 => &[B, A, E, F, D, C],
        7 => &[A, B, (-0.1, -0.75)],
        8 => &[C, A, B, F, E, C, D],
        _ => &[D, C, A, B, F, E],
    }
}
