//! The colours of the two themes.

use bevy::prelude::*;

use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Hues};

impl Theme {
    fn pick(self, classic: u32, spectrum: u32) -> Color {
        Color::srgb_u32(if self == Self::Classic { classic } else { spectrum })
    }

    pub fn ground(self) -> Color {
        self.pick(0x020204, 0x0a0a14)
    }

    pub fn cell(self) -> Color {
        self.pick(0x08080c, 0x141420)
    }

    pub fn line(self) -> Color {
        self.pick(0x1b1c26, 0x1e1e30)
    }

    pub fn wall(self) -> Color {
        self.pick(0x4a4d5c, 0x40405e)
    }

    pub fn mirror(self) -> Color {
        self.pick(0xb4bcc8, 0x8080a0)
    }

    pub fn light(self, hue: Hue) -> Color {
        match hue {
            Hue::White => self.pick(0xff4514, 0xffffff),
            Hue::Red => Color::srgb_u32(0xff3366),
            Hue::Green => Color::srgb_u32(0x33ff99),
            Hue::Blue => Color::srgb_u32(0x3399ff),
        }
    }

    /// The colour of a target when it is lit.
    pub fn target(self, needs: Hues) -> Color {
        match needs {
            Hues::YELLOW => Color::srgb_u32(0xffe04d),
            Hues::MAGENTA => Color::srgb_u32(0xee55ff),
            Hues::CYAN => Color::srgb_u32(0x40f0ff),
            _ => needs.iter().next().map_or(self.pick(0x00d4ff, 0xffffff), |hue| self.light(hue)),
        }
    }
}

/// Brightens only the strongest channels past white, so that clipping keeps the hue.
pub fn glow(color: Color, strength: f32) -> Color {
    let linear = color.to_linear();
    let rgb = linear.to_vec3();
    // White has three strong channels, and would bloom three times as much.
    let boost = (strength - 1.0) / rgb.element_sum().max(1.0);
    LinearRgba::from_vec3(rgb + rgb * rgb * boost).with_alpha(linear.alpha).into()
}
