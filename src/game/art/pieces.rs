//! How each piece looks: a stack of tinted shapes, used by the board and its miniatures alike.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;

use super::{Icon, Shape, glow};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Heading, Hue, Hues, Piece, Tilt};

const SOCKET: Color = Color::srgb(0.03, 0.03, 0.055);
const STEEL: Color = Color::srgb(0.36, 0.37, 0.46);
const PEWTER: Color = Color::srgb(0.66, 0.67, 0.75);
const GLASS: Color = Color::srgb(0.72, 0.8, 1.0);
const AMBER: Color = Color::srgb(1.0, 0.68, 0.16);
const ACCENT: Color = Color::srgb(0.0, 0.83, 1.0);

/// What the look of a piece depends on, apart from the piece.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lighting {
    /// The colours that reach it.
    pub hues: Hues,
    /// It is a mirror from the stock.
    pub placed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartMotion {
    Still,
    /// Swings round when its mirror is turned.
    Swings,
    Breathes,
    Spins,
}

/// One shape. Sizes are in cells, with y upward.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shape: Shape,
    pub color: Color,
    pub size: f32,
    pub angle: f32,
    pub offset: Vec2,
    pub motion: PartMotion,
    /// Light is drawn over it.
    pub under_light: bool,
}

impl Part {
    fn new(shape: Shape, color: Color, size: f32) -> Self {
        Self {
            shape,
            color,
            size,
            angle: 0.0,
            offset: Vec2::ZERO,
            motion: PartMotion::Still,
            under_light: false,
        }
    }

    fn base(shape: Shape, color: Color, size: f32) -> Self {
        Self { under_light: true, ..Self::new(shape, color, size) }
    }

    fn halo(color: Color, alpha: f32, size: f32) -> Self {
        Self {
            motion: PartMotion::Breathes,
            ..Self::base(Shape::Halo, color.with_alpha(alpha), size)
        }
    }

    fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    fn moved(self, x: f32, y: f32) -> Self {
        Self { offset: vec2(x, y), ..self }
    }

    fn that(self, motion: PartMotion) -> Self {
        Self { motion, ..self }
    }
}

pub fn bar_angle(tilt: Tilt) -> f32 {
    if tilt == Tilt::Slash { FRAC_PI_4 } else { -FRAC_PI_4 }
}

/// Bottom part first.
pub fn parts(piece: Piece, theme: Theme, lighting: Lighting) -> Vec<Part> {
    let touched = !lighting.hues.is_empty();
    match piece {
        Piece::Floor => vec![],
        Piece::NoPlace => vec![Part::base(Shape::Hatch, STEEL.with_alpha(0.3), 1.0)],
        Piece::Wall => vec![Part::base(Shape::Block, theme.wall(), 0.88)],
        Piece::Laser(heading, hue) => laser(heading, hue, theme.light(hue)),
        Piece::Target(needs) => target(needs, lighting.hues, theme),
        Piece::Mirror { tilt, fixed, half } => mirror(tilt, fixed, half, lighting.placed, theme),
        Piece::Prism => {
            let inner = lighting.hues.iter().next().map_or(GLASS, |hue| theme.light(hue));
            vec![
                Part::new(
                    Shape::Halo,
                    glow(inner, 1.6).with_alpha(if touched { 0.95 } else { 0.3 }),
                    0.62,
                )
                .that(PartMotion::Breathes),
                Part::new(Shape::Prism, GLASS, 0.86),
            ]
        }
        Piece::Rainbow => {
            let colors = [
                theme.light(Hue::Green),
                theme.light(Hue::Red),
                Color::srgb(0.75, 0.5, 1.0),
                theme.light(Hue::Blue),
            ];
            let facet = |(quarter, color)| {
                Part::new(Shape::Facet, color, 0.84).turned(quarter as f32 * FRAC_PI_2)
            };
            colors
                .into_iter()
                .enumerate()
                .map(facet)
                .chain([Part::new(Shape::Diamond, Color::WHITE, 0.84)])
                .collect()
        }
        Piece::Filter(hue) => {
            let color = theme.light(hue);
            vec![
                Part::new(Shape::Tile, color.mix(&SOCKET, 0.72).with_alpha(0.94), 0.66),
                Part::new(Shape::Frame, color, 0.74),
                Part::new(Shape::Symbol(hue), color, 0.3),
            ]
        }
        Piece::Portal(number) => {
            let color = Color::hsl((225.0 + 47.0 * f32::from(number)) % 360.0, 0.9, 0.72);
            vec![
                Part::halo(color, if touched { 0.5 } else { 0.15 }, 1.4),
                Part::new(Shape::Disc, SOCKET, 0.7),
                Part::new(Shape::Swirl, glow(color, if touched { 2.0 } else { 1.0 }), 0.78)
                    .that(PartMotion::Spins),
                Part::new(Shape::Digit(number), Color::WHITE, 0.27),
            ]
        }
        Piece::Sensor => {
            let color = if touched { glow(AMBER, 2.2) } else { AMBER.mix(&SOCKET, 0.35) };
            let alarm = [Part::halo(AMBER, 0.7, 1.7), Part::new(Shape::Disc, color, 0.46)];
            let mark =
                Part::new(Shape::Icon(Icon::Alert), if touched { SOCKET } else { color }, 0.36);
            alarm
                .into_iter()
                .filter(|_| touched)
                .chain([Part::new(Shape::Hexagon, color, 0.8), mark])
                .collect()
        }
    }
}

fn laser(heading: Heading, hue: Hue, color: Color) -> Vec<Part> {
    let (x, y) = heading.offset();
    let angle = vec2(x.into(), (-y).into()).to_angle();
    vec![
        Part::halo(color, 0.45, 1.5),
        Part::new(Shape::Disc, SOCKET, 0.72),
        Part::new(Shape::Dial, color.with_alpha(0.7), 0.72),
        Part::new(Shape::Nozzle, glow(color, 1.5), 1.0).turned(angle),
        Part::new(Shape::Disc, glow(color, 1.5), 0.54),
        // White's symbol is the arrow itself.
        Part::new(Shape::Symbol(hue), SOCKET, 0.3).turned(if hue == Hue::White {
            angle
        } else {
            0.0
        }),
    ]
}

fn target(needs: Hues, hues: Hues, theme: Theme) -> Vec<Part> {
    let color = theme.target(needs);
    let lit = hues.satisfies(needs);
    let dim =
        if needs.is_empty() { Color::srgb(0.42, 0.44, 0.52) } else { color.mix(&SOCKET, 0.38) };
    let mut parts = Vec::new();
    if lit {
        parts.push(Part::halo(color, 0.5, 1.7));
    }
    parts.push(Part::new(Shape::Ring, if lit { glow(color, 2.6) } else { dim }, 0.64));
    if needs.is_empty() {
        parts.push(Part::new(
            Shape::Disc,
            if lit { glow(color, 2.0) } else { dim.with_alpha(0.4) },
            0.11,
        ));
        return parts;
    }
    parts.push(Part::new(Shape::Disc, SOCKET.with_alpha(0.96), 0.5));
    if lit {
        parts.push(Part::new(Shape::Dial, color.mix(&Color::WHITE, 0.75), 0.585));
    }
    let count = needs.iter().count();
    for (index, hue) in needs.iter().enumerate() {
        let own = theme.light(hue);
        // Near white, so that lit and unlit differ without colour vision too.
        let color =
            if hues.contains(hue) { own.mix(&Color::WHITE, 0.7) } else { own.mix(&SOCKET, 0.35) };
        let (size, x) = if count == 1 { (0.27, 0.0) } else { (0.2, index as f32 * 0.2 - 0.1) };
        parts.push(Part::new(Shape::Symbol(hue), color, size).moved(x, 0.0));
    }
    if !lit && hues.iter().any(|hue| !needs.contains(hue)) {
        parts.push(Part::new(Shape::Disc, Color::srgb(0.85, 0.85, 0.9), 0.27).moved(0.29, 0.29));
        parts.push(Part::new(Shape::Icon(Icon::Cross), SOCKET, 0.18).moved(0.29, 0.29));
    }
    parts
}

fn mirror(tilt: Tilt, fixed: bool, half: bool, placed: bool, theme: Theme) -> Vec<Part> {
    let (metal, edge) = if fixed { (PEWTER, PEWTER) } else { (theme.mirror(), Color::WHITE) };
    let mut parts = if fixed {
        vec![
            Part::base(Shape::Block, theme.wall().with_alpha(0.55), 0.84),
            Part::base(Shape::Bolts, PEWTER.with_alpha(0.6), 0.8),
        ]
    } else {
        let rim = if placed { ACCENT.with_alpha(0.75) } else { theme.mirror().with_alpha(0.4) };
        vec![
            Part::base(Shape::Disc, GLASS.with_alpha(0.022), 0.84),
            Part::base(Shape::Dial, rim, 0.84),
        ]
    };
    let size = if fixed { 0.72 } else { 0.8 };
    let bar = |shape, color| {
        Part::new(shape, color, size).turned(bar_angle(tilt)).that(PartMotion::Swings)
    };
    parts.extend([
        bar(if half { Shape::HalfBar } else { Shape::Bar }, if half { edge } else { metal }),
        bar(Shape::BarEdge, edge),
    ]);
    if !fixed {
        parts.extend([
            Part::new(Shape::Disc, SOCKET, 0.15),
            Part::new(Shape::Ring, Color::WHITE, 0.17),
        ]);
    }
    parts
}
