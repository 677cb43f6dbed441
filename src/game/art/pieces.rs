//! How each piece looks: a stack of tinted shapes, used by the board and its miniatures alike.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use bevy::prelude::*;

use super::{Glow, Icon, Object, Room, Shape, Sign, arrows_of, direction, glow};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Heading, Hue, Hues, Piece, Pos, Tilt};

const SOCKET: Color = Color::srgb(0.03, 0.03, 0.055);
const IRON: Color = Color::srgb(0.36, 0.37, 0.45);
const STEEL: Color = Color::srgb(0.46, 0.47, 0.56);
const PEWTER: Color = Color::srgb(0.72, 0.73, 0.79);
const SILVER: Color = Color::srgb(0.95, 0.97, 1.0);
const GLASS: Color = Color::srgb(0.7, 0.85, 1.0);
const AMBER: Color = Color::srgb(1.0, 0.68, 0.16);
const ACCENT: Color = Color::srgb(0.0, 0.83, 1.0);

/// What the look of a piece depends on, apart from the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lighting {
    /// The colours that reach it.
    pub hues: Hues,
    /// It is a mirror from the stock.
    pub placed: bool,
    /// Those of its beam, if it is a white laser.
    pub arrows: u8,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { hues: Hues::NONE, placed: false, arrows: 1 }
    }
}

impl Lighting {
    /// Leaves out what makes no difference to this piece, so that its parts are not made anew for it.
    pub fn of(board: &Board, at: Pos, hues: Hues) -> Self {
        match board[at] {
            Piece::Laser(..) => Self { arrows: arrows_of(board, at), ..default() },
            Piece::Mirror { .. } | Piece::Wall | Piece::NoPlace => default(),
            _ => Self { hues, ..default() },
        }
    }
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
    fn new(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
        Self {
            shape: shape.into(),
            color,
            size,
            angle: 0.0,
            offset: Vec2::ZERO,
            motion: PartMotion::Still,
            under_light: false,
        }
    }

    fn base(shape: impl Into<Shape>, color: Color, size: f32) -> Self {
        Self { under_light: true, ..Self::new(shape, color, size) }
    }

    fn halo(color: Color, alpha: f32, size: f32) -> Self {
        Self {
            motion: PartMotion::Breathes,
            ..Self::base(Glow::Halo, color.with_alpha(alpha), size)
        }
    }

    fn shadow(size: f32) -> Self {
        Self::base(Room::Shadow, Color::BLACK.with_alpha(0.8), size).moved(0.02, -0.05)
    }

    /// Whether it is part of the piece itself, and not light or shadow around it.
    pub fn is_solid(&self) -> bool {
        !matches!(self.shape, Shape::Glow(_) | Shape::Room(Room::Shadow))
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
    let inner = lighting.hues.iter().next().map_or(GLASS, |hue| theme.light(hue));
    let caustic = Part::base(Glow::Caustic, inner.with_alpha(if touched { 0.5 } else { 0.0 }), 2.0);
    match piece {
        Piece::Floor => vec![],
        Piece::NoPlace => vec![Part::base(Room::Hatch, STEEL.with_alpha(0.3), 1.0)],
        Piece::Wall => vec![
            // The light map shows through the sides, which so catch the light.
            Part::base(Object::WallSides, theme.wall().with_alpha(0.62), 0.9),
            Part::new(Object::WallTop, theme.wall(), 0.72).moved(0.0, 0.04),
        ],
        Piece::Laser(heading, hue) => laser(heading, hue, lighting.arrows, theme),
        Piece::Target(needs) => target(needs, lighting.hues, theme),
        Piece::Mirror { tilt, fixed, half } => mirror(tilt, fixed, half, lighting.placed),
        Piece::Prism => {
            let heart = glow(inner, 2.0).with_alpha(if touched { 1.0 } else { 0.2 });
            vec![
                caustic.that(PartMotion::Spins),
                Part::shadow(0.8),
                Part::new(Object::Prism, GLASS, 0.9).moved(0.0, 0.03),
                Part::new(Glow::Halo, heart, 0.6).that(PartMotion::Breathes),
            ]
        }
        Piece::Rainbow => {
            let [red, green, blue] = Hue::PRIMARIES.map(|hue| theme.light(hue));
            let facet = |(quarter, color): (u8, Color)| {
                Part::new(Object::Facet, color, 0.9).turned(f32::from(quarter) * FRAC_PI_2)
            };
            let facets = (0..).zip([green, red, Color::srgb(0.75, 0.5, 1.0), blue]).map(facet);
            let under = [caustic.that(PartMotion::Spins), Part::shadow(0.85)];
            under.into_iter().chain(facets).chain([Part::new(Sign::Diamond, SILVER, 0.9)]).collect()
        }
        Piece::Filter(hue) => {
            let color = theme.light(hue);
            let glass = color.mix(&SOCKET, if touched { 0.45 } else { 0.62 });
            vec![
                Part::shadow(0.95),
                Part::new(Object::Plate, glass.with_alpha(0.94), 0.68),
                Part::new(Sign::Frame, color, 0.76),
                Part::new(Sign::symbol(hue, 1), color.mix(&Color::WHITE, 0.45), 0.28),
            ]
        }
        Piece::Portal(number) => {
            let color = Color::hsl((225.0 + 47.0 * f32::from(number)) % 360.0, 0.9, 0.72);
            vec![
                Part::halo(color, if touched { 0.5 } else { 0.15 }, 1.5),
                Part::new(Object::Dome, color.mix(&SOCKET, 0.86), 0.72),
                Part::new(Sign::Swirl, glow(color, if touched { 2.0 } else { 1.0 }), 0.82)
                    .that(PartMotion::Spins),
                Part::new(Sign::Swirl, color.with_alpha(0.45), 0.6).turned(1.0),
                Part::new(Sign::Digit(number), Color::WHITE, 0.3),
            ]
        }
        Piece::Sensor if touched => vec![
            Part::halo(AMBER, 0.8, 1.9),
            Part::new(Object::Hexagon, glow(AMBER, 1.6), 0.84),
            Part::new(Object::Dome, glow(AMBER, 2.4), 0.5),
            Part::new(Icon::Alert, SOCKET, 0.36),
        ],
        Piece::Sensor => vec![
            Part::shadow(0.95),
            Part::new(Object::Hexagon, AMBER.mix(&SOCKET, 0.2), 0.84),
            Part::new(Icon::Alert, AMBER, 0.36),
        ],
    }
}

fn laser(heading: Heading, hue: Hue, arrows: u8, theme: Theme) -> Vec<Part> {
    let (color, forward) = (theme.beam(hue, arrows), direction(heading));
    let (angle, Vec2 { x, y }) = (forward.to_angle(), forward);
    // White's symbol is the arrow itself.
    let symbol_angle = if hue == Hue::White { angle } else { 0.0 };
    vec![
        Part::shadow(1.0),
        Part::new(Object::Housing, STEEL, 0.94).turned(angle),
        Part::new(Sign::Disc, SOCKET, 0.58),
        Part::new(Object::Dome, glow(color, 1.6), 0.47),
        Part::new(Sign::symbol(hue, arrows), SOCKET, if hue == Hue::White { 0.34 } else { 0.25 })
            .turned(symbol_angle),
        Part::new(Glow::Halo, glow(color, 3.0), 0.6)
            .moved(x * 0.45, y * 0.45)
            .that(PartMotion::Breathes),
    ]
}

/// Dark, it is a bright ring round a dark lamp. Lit, it is full, and its symbols turn dark.
fn target(needs: Hues, hues: Hues, theme: Theme) -> Vec<Part> {
    let (color, lit) = (theme.target(needs), hues.satisfies(needs));
    let mut parts = if lit {
        vec![
            Part::base(Glow::Rays, color.with_alpha(0.55), 1.5).that(PartMotion::Breathes),
            Part::new(Object::Dome, glow(color.mix(&Color::WHITE, 0.25), 1.7), 0.66),
            Part::new(Object::Bezel, color.mix(&Color::WHITE, 0.8), 0.76),
        ]
    } else {
        let ring = if needs.is_empty() { PEWTER } else { color };
        vec![
            Part::shadow(0.98),
            Part::new(Object::Dome, ring.mix(&SOCKET, 0.9), 0.66),
            Part::new(Object::Bezel, ring, 0.76),
        ]
    };
    let count = needs.iter().count();
    if count == 0 {
        let filament = if lit { glow(Color::WHITE, 2.0) } else { PEWTER };
        parts.push(Part::new(Sign::Ring, filament, 0.24));
    }
    for (index, hue) in needs.iter().enumerate() {
        let (size, x) = if count == 1 {
            (if lit { 0.26 } else { 0.22 }, 0.0)
        } else {
            (0.21, index as f32 * 0.24 - 0.12)
        };
        let own = theme.light(hue);
        let ink = match (lit, hues.contains(hue)) {
            (true, _) => SOCKET,
            (false, true) => glow(own.mix(&Color::WHITE, 0.7), 1.5),
            (false, false) => own.mix(&SOCKET, 0.25),
        };
        parts.push(Part::new(Sign::symbol(hue, 1), ink, size).moved(x, 0.0));
    }
    if !lit && hues.iter().any(|hue| !needs.contains(hue)) {
        parts.push(Part::new(Sign::Disc, Color::srgb(0.85, 0.85, 0.9), 0.28).moved(0.3, 0.3));
        parts.push(Part::new(Icon::Cross, SOCKET, 0.18).moved(0.3, 0.3));
    }
    parts
}

/// What can be turned stands on a round base with arrows. What cannot is bolted to a square one.
fn mirror(tilt: Tilt, fixed: bool, half: bool, placed: bool) -> Vec<Part> {
    let swinging = |part: Part| part.turned(bar_angle(tilt)).that(PartMotion::Swings);
    let mut parts = if fixed {
        vec![Part::base(Object::Plate, IRON, 0.84), Part::new(Object::Bolts, PEWTER, 0.8)]
    } else {
        let (base, grip) = if placed { (IRON.mix(&ACCENT, 0.2), ACCENT) } else { (IRON, STEEL) };
        vec![
            Part::shadow(1.04),
            Part::base(Object::Turntable, base, 0.8),
            swinging(Part::base(Object::Grip, grip, 0.76)),
        ]
    };
    let (metal, size) = if fixed { (PEWTER.mix(&SILVER, 0.5), 0.78) } else { (SILVER, 0.9) };
    if half {
        parts.push(swinging(Part::new(Object::Pane, GLASS, size)));
    }
    parts.push(swinging(Part::new(
        if half { Object::HalfSlab } else { Object::Slab },
        metal,
        size,
    )));
    parts
}
