//! The colours of each theme.

use bevy::prelude::*;

use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Hues};

/// Each colour is written as `0xRRGGBB`.
struct Swatches {
    ground: u32,
    table: u32,
    frame: u32,
    cell: u32,
    line: u32,
    wall: u32,
    /// White light has this colour, and a plain target has `lamp` when it is lit.
    white: u32,
    lamp: u32,
}

impl Theme {
    fn swatch(self, pick: fn(Swatches) -> u32) -> Color {
        #[rustfmt::skip]
        let [ground, table, frame, cell, line, wall, white, lamp] = match self {
            Self::Classic =>  [0x020204, 0x1c1512, 0x5a4130, 0x101015, 0x2a2b36, 0x6c7082, 0xff4514, 0x00d4ff],
            Self::Spectrum => [0x0a0a14, 0x141528, 0x4a4f74, 0x141420, 0x26263c, 0x62628c, 0xffffff, 0xffffff],
            Self::Dusk =>     [0x0e0710, 0x2a1524, 0x8a5238, 0x1e1222, 0x38223a, 0x7c5c80, 0xffffff, 0xffe2b8],
            Self::Slate =>    [0x050b0a, 0x15231f, 0x86693f, 0x12201e, 0x263c38, 0x5f807c, 0xffffff, 0xfff6d0],
            Self::Brass =>    [0x0b0804, 0x261b0e, 0x9a7a30, 0x1c160e, 0x3a2e1c, 0x85704c, 0xffffff, 0xffe9a8],
            Self::Sea =>      [0x030810, 0x0c2036, 0xa8b4bc, 0x0a1624, 0x183450, 0x52718c, 0xffffff, 0xfff0b8],
            Self::Circuit =>  [0x020805, 0x0a2014, 0x2f6a48, 0x06180f, 0x14402a, 0x56605c, 0xffffff, 0xe8fff0],
            Self::Night =>    [0x03040c, 0x040614, 0x7a6a9a, 0x0b0d20, 0x20254a, 0x565e90, 0xffffff, 0xe4ecff],
        };
        Color::srgb_u32(pick(Swatches { ground, table, frame, cell, line, wall, white, lamp }))
    }

    /// Gives the dark of the room.
    pub fn ground(self) -> Color {
        self.swatch(|it| it.ground)
    }

    /// Gives the colour of what the box stands on.
    pub fn table(self) -> Color {
        self.swatch(|it| it.table)
    }

    pub fn frame(self) -> Color {
        self.swatch(|it| it.frame)
    }

    /// Gives the colour of the floor where no light falls.
    pub fn cell(self) -> Color {
        self.swatch(|it| it.cell)
    }

    pub fn line(self) -> Color {
        self.swatch(|it| it.line)
    }

    pub fn wall(self) -> Color {
        self.swatch(|it| it.wall)
    }

    pub fn light(self, hue: Hue) -> Color {
        match hue {
            Hue::White => self.swatch(|it| it.white),
            Hue::Red => Color::srgb_u32(0xff3366),
            Hue::Green => Color::srgb_u32(0x33ff99),
            Hue::Blue => Color::srgb_u32(0x3399ff),
        }
    }

    /// Gives the colour of a target when it is lit.
    pub fn target(self, needs: Hues) -> Color {
        match needs {
            Hues::YELLOW => Color::srgb_u32(0xffe04d),
            Hues::MAGENTA => Color::srgb_u32(0xee55ff),
            Hues::CYAN => Color::srgb_u32(0x40f0ff),
            _ => needs.iter().next().map_or(self.swatch(|it| it.lamp), |hue| self.light(hue)),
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
