//! The textures of the board.

use std::hash::BuildHasher;

use bevy::asset::uuid::Uuid;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::Icon;
use super::distance::{arc, disc, outline, path, polygon, rounded_box};
use super::raster::{Texel, rasterise};
use crate::puzzle::Hue;

/// The side of a beam's texture, which is one period of its dash pattern.
pub const DASH_TEXELS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Tile,
    Frame,
    Hatch,
    Block,
    Disc,
    Ring,
    Dial,
    Bar,
    BarEdge,
    HalfBar,
    Bolts,
    Nozzle,
    Prism,
    Diamond,
    Facet,
    Swirl,
    Hexagon,
    Halo,
    Glint,
    BeamGlow,
    BeamCore,
    Dashes(Hue),
    Symbol(Hue),
    Digit(u8),
    Icon(Icon),
}

impl Shape {
    pub fn all() -> impl Iterator<Item = Self> {
        use Shape::*;
        [
            Tile, Frame, Hatch, Block, Disc, Ring, Dial, Bar, BarEdge, HalfBar, Bolts, Nozzle,
            Prism, Diamond, Facet,
        ]
        .into_iter()
        .chain([Swirl, Hexagon, Halo, Glint, BeamGlow, BeamCore])
        .chain(Hue::ALL.map(Dashes))
        .chain(Hue::ALL.map(Symbol))
        .chain((1..=9).map(Digit))
        .chain(super::Icon::ALL.map(Icon))
    }

    /// A fixed handle, so that drawing needs no resource.
    pub fn image(self) -> Handle<Image> {
        const LIGHT_BOX: u64 = 0x4c69_6768_7442_6f78;
        Uuid::from_u64_pair(LIGHT_BOX, FixedHasher.hash_one(self)).into()
    }

    /// A square sprite, `size` cells across.
    pub fn sprite(self, color: Color, size: f32) -> Sprite {
        Sprite { image: self.image(), color, custom_size: Some(Vec2::splat(size)), ..default() }
    }

    pub(super) fn paint(self) -> Image {
        let side = match self {
            Self::Dashes(_) | Self::BeamGlow | Self::BeamCore | Self::Halo | Self::Digit(_) => {
                DASH_TEXELS
            }
            Self::Symbol(_) | Self::Icon(_) | Self::Glint | Self::Facet | Self::Hatch => 128,
            _ => 256,
        };
        rasterise(side, matches!(self, Self::Dashes(_)), &|p| self.texel(p, side as f32))
    }

    /// At a point from -1 to 1, with edges that are smooth when the shape is `pixels` across.
    pub(super) fn texel(self, p: Vec2, pixels: f32) -> Texel {
        let cover = |distance: f32| (0.5 - distance * pixels / 2.0).clamp(0.0, 1.0);
        Texel { shade: self.shade(p).clamp(0.0, 1.0), alpha: self.alpha(p, &cover) }
    }

    fn shade(self, p: Vec2) -> f32 {
        match self {
            Self::Block => {
                let rim = 1.0 - (-block(p) / 0.09).clamp(0.0, 1.0).powi(3);
                0.68 + 0.07 * p.y + rim * (0.16 + 0.16 * p.y)
            }
            Self::Bar => 0.72 + 0.28 * (p.y / 0.11).powi(2).min(1.0),
            _ => 1.0,
        }
    }

    fn alpha(self, p: Vec2, cover: &dyn Fn(f32) -> f32) -> f32 {
        let fade = |distance: f32, power: i32| (1.0 - distance).max(0.0).powi(power);
        let bar = || rounded_box(p, vec2(0.94, 0.115), 0.1);
        match self {
            Self::Tile => cover(rounded_box(p, Vec2::splat(0.97), 0.1)),
            Self::Frame => cover(outline(rounded_box(p, Vec2::splat(0.9), 0.2), 0.085)),
            Self::Hatch => {
                let stripes = ((p.x - p.y).rem_euclid(0.4) - 0.2).abs() * 0.7 - 0.028;
                cover(stripes.max(rounded_box(p, Vec2::splat(0.86), 0.1)))
            }
            Self::Block => cover(block(p)),
            Self::Disc => cover(disc(p, 0.96)),
            Self::Ring => cover(outline(disc(p, 0.86), 0.2)),
            Self::Dial => cover(outline(disc(p, 0.94), 0.05)),
            Self::Bar => cover(bar()),
            Self::BarEdge => cover(outline(bar() + 0.015, 0.035)),
            Self::HalfBar => cover(bar().max(((p.x + 0.17).rem_euclid(0.34) - 0.17).abs() - 0.085)),
            Self::Bolts => cover(outline(disc(p.abs() - 0.72, 0.085), 0.09)),
            Self::Nozzle => cover(polygon(p, &[(0.92, 0.0), (0.6, 0.26), (0.6, -0.26)]) - 0.03),
            Self::Prism => {
                let edge = polygon(p, &[(0.0, 0.88), (0.82, -0.56), (-0.82, -0.56)]) - 0.05;
                let glass = 0.05 + 0.3 * fade(-edge / 0.3, 3);
                cover(outline(edge, 0.07)).max(cover(edge) * glass)
            }
            Self::Diamond => {
                cover(outline(polygon(p.abs(), &[(0.92, 0.0), (0.0, 0.92), (-1.0, -1.0)]), 0.065))
            }
            Self::Facet => {
                cover(polygon(p, &[(0.04, 0.04), (0.86, 0.04), (0.04, 0.86)]))
                    * (0.2 + 0.8 * (p.x + p.y)).clamp(0.0, 1.0)
            }
            Self::Swirl => {
                let arcs = |radius, start: f32| {
                    (0..3)
                        .map(move |third| start + third as f32 * 120.0)
                        .map(move |from| arc(p, radius, from, from + 85.0))
                };
                let nearest = |radius, start| arcs(radius, start).fold(f32::MAX, f32::min);
                cover(nearest(0.9, 0.0) - 0.06).max(0.5 * cover(nearest(0.68, 55.0) - 0.035))
            }
            Self::Hexagon => {
                let edge = polygon(
                    p.abs(),
                    &[(0.88, 0.0), (0.44, 0.76), (-0.5, 0.76), (-0.5, -0.5), (0.88, -0.5)],
                );
                cover(outline(edge, 0.11)).max(0.1 * cover(edge))
            }
            Self::Halo => fade(p.length(), 3),
            Self::Glint => {
                let ray =
                    |along: f32, across: f32| fade(along.abs(), 2) * fade(across.abs() * 9.0, 2);
                (ray(p.x, p.y) + ray(p.y, p.x) + fade(p.length() * 2.2, 3)).min(1.0)
            }
            Self::BeamGlow => fade(p.y.abs(), 4),
            Self::BeamCore => fade(p.y.abs().powi(3), 2),
            Self::Dashes(hue) => dashes(hue, p),
            Self::Symbol(Hue::White) => cover(
                path(p, &[(-0.55, 0.0), (0.55, 0.0)])
                    .min(path(p, &[(0.05, 0.55), (0.6, 0.0), (0.05, -0.55)]))
                    - 0.17,
            ),
            Self::Symbol(Hue::Red) => {
                cover(polygon(p, &[(0.0, 0.84), (0.8, -0.55), (-0.8, -0.55)]) - 0.08)
            }
            Self::Symbol(Hue::Green) => cover(rounded_box(p, Vec2::splat(0.68), 0.08)),
            Self::Symbol(Hue::Blue) => cover(disc(p, 0.76)),
            Self::Digit(number) => cover(digit(p, number) - 0.13),
            Self::Icon(icon) => cover(icon.distance(p)),
        }
    }
}

fn block(p: Vec2) -> f32 {
    rounded_box(p, Vec2::splat(0.96), 0.24)
}

/// White runs in soft pulses; red in long dashes, green in dash and dot, blue in dots.
fn dashes(hue: Hue, p: Vec2) -> f32 {
    let dash = |middle: f32, half: f32| ((half - (p.x - middle).abs()) / 0.12).clamp(0.0, 1.0);
    let along = match hue {
        Hue::White => (1.0 - p.x.abs()).powi(2) * 0.8,
        Hue::Red => dash(0.0, 0.74),
        Hue::Green => dash(-0.35, 0.46) + dash(0.62, 0.17),
        Hue::Blue => dash(-2.0 / 3.0, 0.19) + dash(0.0, 0.19) + dash(2.0 / 3.0, 0.19),
    };
    along * (1.0 - p.y.abs().powi(3)).powi(2)
}

fn digit(p: Vec2, number: u8) -> f32 {
    let [left, right, top, bottom] = [-0.42, 0.42, 0.75, -0.75];
    let [a, b, c, d, e, f] =
        [(left, top), (right, top), (left, 0.0), (right, 0.0), (left, bottom), (right, bottom)];
    match number {
        1 => path(p, &[(-0.3, 0.45), (0.08, top), (0.08, bottom)]),
        2 => path(p, &[a, b, d, c, e, f]),
        3 => path(p, &[a, b, d, c, d, f, e]),
        4 => path(p, &[a, c, d, b, f]),
        5 => path(p, &[b, a, c, d, f, e]),
        6 => path(p, &[b, a, e, f, d, c]),
        7 => path(p, &[a, b, (-0.1, bottom)]),
        8 => path(p, &[c, a, b, f, e, c, d]),
        _ => path(p, &[d, c, a, b, f, e]),
    }
}
