//! A room of the house, seen from the front and lit by the lamp in its middle.

use bevy::prelude::*;

use super::furniture::{Finish, furniture};
use super::raster::{linear, opaque_image, points};
use crate::puzzle::pack::Theme;

/// The back wall meets the floor this far down the picture.
const FLOOR: f32 = 0.76;
/// The lamp hangs, and the house's beam runs, this far down a room.
pub const LAMP_HEIGHT: f32 = 0.33;
const MOONLIGHT: Vec3A = Vec3A::new(0.05, 0.07, 0.16);

#[derive(PartialEq)]
pub struct Interior {
    pub theme: Theme,
    /// It runs from 0, which is all but black, to 1.
    pub light: f32,
    /// It is in physical pixels.
    pub size: UVec2,
}

impl Interior {
    pub fn image(&self) -> Image {
        let Self { theme, light, size } = *self;
        let (whole, groups) = (size.as_vec2(), furniture(theme));
        // In a narrow room the furniture is smaller, so that it leaves the lamp free.
        let unit = (whole.y * 0.8).min(whole.x * 0.66);
        let lamp = Vec3A::new(1.25, 1.0, 0.68);
        let pixel = |at: UVec2| {
            let at = at.as_vec2() + 0.5;
            let far = ((at / whole - vec2(0.5, LAMP_HEIGHT)) * vec2(2.0, 1.5)).length_squared();
            let shine = lamp * light * (0.3 + 2.4 / (1.0 + 3.5 * far))
                + MOONLIGHT * (light * 30.0).min(2.0);
            let mut color = self.surface(at / whole, whole.x / whole.y) * shine;
            let side = usize::from(at.x > whole.x / 2.0);
            let foot = vec2(whole.x * [0.23, 0.77][side], whole.y * (FLOOR + 0.04));
            let p = (at - foot) * vec2(1.0, -1.0) / unit;
            // What stands on the floor throws its shadow away from the lamp.
            let cast = p - vec2(if side == 0 { -0.07 } else { 0.07 }, -0.02);
            if p.x.abs() < 0.45 && groups[side].iter().any(|prop| prop.distance(cast) < 0.0) {
                color *= 1.0 - 0.55 * light.sqrt();
            }
            for prop in groups[side].iter().filter(|_| p.x.abs() < 0.42 && p.y > -0.12) {
                let distance = prop.distance(p);
                let glowing = |it: Color| linear(it) * (0.015 + 0.75 * light * light);
                let (own, halo) = match prop.2 {
                    Finish::Wood => (linear(theme.frame()) * shine * (0.55 + p.y), 0.0),
                    Finish::Stone => (linear(theme.wall()) * shine * (0.5 + p.y), 0.0),
                    Finish::Dark => (linear(theme.ground()), 0.0),
                    Finish::Glow(hex) => (glowing(Color::srgb_u32(hex)), 0.2),
                    Finish::Light(hue) => (glowing(theme.light(hue)), 0.2),
                };
                let near = (1.0 - distance / 0.11).clamp(0.0, 1.0).powi(3);
                color = if halo > 0.0 {
                    color + own * halo * near
                } else {
                    color * (1.0 - 0.45 * near)
                };
                color = color.lerp(own, (0.5 - distance * unit).clamp(0.0, 1.0));
            }
            color
        };
        opaque_image(size, &points(size).map(pixel).collect::<Vec<_>>())
    }

    /// Gives the colour of the bare room, at a place from 0 to 1.
    fn surface(&self, at: Vec2, aspect: f32) -> Vec3A {
        // Every room is about as bright as the others, in its own colour.
        let [wall, wood] =
            [self.theme.line(), self.theme.frame()].map(|it| linear(it) * 0.05 / it.luminance());
        let across = (at.x - 0.5) * aspect;
        let inward = (0.5 - (at.x - 0.5).abs()) * aspect;
        let lines =
            |along: f32, pitch: f32| if (along / pitch).rem_euclid(1.0) < 0.08 { 0.7 } else { 1.0 };
        let depth = (1.0 - at.y) / (1.0 - FLOOR);
        if depth < 1.0 && depth * 0.1 < inward {
            wood * lines(across / (1.0 - 0.25 * depth), 0.22) * (0.35 + 0.65 * depth)
        } else if inward < 0.1 {
            wall * (0.25 + 3.0 * inward)
        } else {
            // The ceiling's shadow keeps a name readable.
            wall * lines(across, 0.16).max(0.86) * (0.25 + 2.2 * at.y).min(1.0)
        }
    }
}
