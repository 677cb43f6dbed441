//! The textures of the board. Each is a function from a point, -1 to 1 with y upward, to a texel.

mod light;
mod objects;
mod room;
mod signs;

use std::hash::BuildHasher;

use bevy::asset::uuid::Uuid;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;

use super::Icon;
use super::raster::{Texel, rasterise};
use crate::puzzle::Hue;
use crate::puzzle::pack::Theme;
pub use light::{Glow, MOST_ARROWS, PATTERN_TEXELS, PATTERN_WIDTH};
pub use objects::Object;
pub use room::{Room, TILE_TEXELS};
pub use signs::Sign;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Object(Object),
    Glow(Glow),
    Room(Room),
    Sign(Sign),
    Icon(Icon),
}

macro_rules! shapes_from {
    ($($kind:ident),+) => {
        $(impl From<$kind> for Shape {
            fn from(shape: $kind) -> Self {
                Self::$kind(shape)
            }
        })+
    };
}

shapes_from!(Object, Glow, Room, Sign, Icon);

/// Makes a square sprite, `size` cells across.
pub fn sprite(shape: impl Into<Shape>, color: Color, size: f32) -> Sprite {
    stretched(shape, color, Vec2::splat(size))
}

pub fn stretched(shape: impl Into<Shape>, color: Color, size: Vec2) -> Sprite {
    Sprite { image: shape.into().image(), color, custom_size: Some(size), ..default() }
}

impl Shape {
    pub fn all() -> impl Iterator<Item = Self> {
        let arrows = || 1..=MOST_ARROWS;
        (Object::ALL.map(Self::Object).into_iter())
            .chain(Glow::PLAIN.map(Self::Glow))
            .chain(Hue::PRIMARIES.map(|hue| Glow::Pattern(hue, 1).into()))
            .chain(arrows().map(|count| Glow::Pattern(Hue::White, count).into()))
            .chain(Room::PLAIN.map(Self::Room))
            .chain(Theme::ALL.map(|theme| Room::Floor(theme).into()))
            .chain(Sign::PLAIN.map(Self::Sign))
            .chain(Hue::PRIMARIES.map(|hue| Sign::symbol(hue, 1).into()))
            .chain(arrows().map(|count| Sign::symbol(Hue::White, count).into()))
            .chain((0..=9).map(|number| Sign::Digit(number).into()))
            .chain(Icon::ALL.map(Self::Icon))
    }

    /// Gives a fixed handle, so that drawing needs no resource.
    pub fn image(self) -> Handle<Image> {
        const LIGHT_BOX: u64 = 0x4c69_6768_7442_6f78;
        Uuid::from_u64_pair(LIGHT_BOX, FixedHasher.hash_one(self)).into()
    }

    pub(super) fn paint(self) -> Image {
        let size = match self {
            Self::Glow(Glow::Pattern(..)) => PATTERN_TEXELS * uvec2(2, 1),
            Self::Glow(Glow::Trail) => PATTERN_TEXELS,
            Self::Glow(Glow::Glint | Glow::Caustic | Glow::Rays) => UVec2::splat(128),
            Self::Glow(_) | Self::Sign(Sign::Digit(_)) => UVec2::splat(64),
            Self::Room(
                Room::Shadow | Room::BoxShadow | Room::Rail | Room::Corner | Room::InnerShadow,
            ) => UVec2::splat(64),
            Self::Room(Room::Floor(_)) => UVec2::splat(TILE_TEXELS),
            Self::Room(Room::Dome) => UVec2::splat(256),
            Self::Room(Room::Table | Room::Roof) => UVec2::splat(512),
            Self::Object(_) | Self::Sign(Sign::Frame | Sign::Ring) => UVec2::splat(256),
            _ => UVec2::splat(128),
        };
        let is_tile = matches!(self, Self::Room(Room::Floor(_)));
        rasterise(size, BVec2::new(is_tile || size.x > size.y, is_tile), &|p| {
            self.texel(p, size.y as f32)
        })
    }

    /// Gives a texel whose edges are smooth when the shape is `pixels` high.
    pub fn texel(self, p: Vec2, pixels: f32) -> Texel {
        let edge = Edge(pixels / 2.0);
        let (shade, alpha) = match self {
            Self::Object(object) => object.texel(p, edge),
            Self::Room(room) => room.texel(p, edge),
            Self::Glow(glow) => glow.texel(p, edge),
            Self::Sign(sign) => (1.0, edge.cover(sign.distance(p))),
            Self::Icon(icon) => (1.0, edge.cover(icon.distance(p))),
        };
        Texel { shade: shade.clamp(0.0, 1.0), alpha: alpha.clamp(0.0, 1.0) }
    }
}

/// One unit of distance is this many pixels.
#[derive(Clone, Copy)]
struct Edge(f32);

impl Edge {
    /// Says how much of a pixel at this signed distance lies within the figure.
    fn cover(self, distance: f32) -> f32 {
        (0.5 - distance * self.0).clamp(0.0, 1.0)
    }
}

/// Falls from 1 at no distance to 0 at a distance of 1.
fn fade(distance: f32, power: i32) -> f32 {
    (1.0 - distance.abs()).max(0.0).powi(power)
}
