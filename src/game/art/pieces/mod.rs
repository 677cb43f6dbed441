//! How each piece looks: a stack of tinted shapes, used by the board and its miniatures alike.

mod part;
mod turning;

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{Glow, Icon, Object, Room, Sign, arrows_of, glow};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Board, Hue, Hues, Piece, Pos, Trace};
pub use part::{Part, PartMotion};
pub use turning::facing;

const SOCKET: Color = Color::srgb(0.03, 0.03, 0.055);
const STEEL: Color = Color::srgb(0.46, 0.47, 0.56);
const PEWTER: Color = Color::srgb(0.72, 0.73, 0.79);
const GLASS: Color = Color::srgb(0.7, 0.85, 1.0);
/// Switches and gates are metal, so that they are not taken for a colour of light.
const COPPER: Color = Color::srgb(0.9, 0.52, 0.33);
const AMBER: Color = Color::srgb(1.0, 0.68, 0.16);
const ACCENT: Color = Color::srgb(0.0, 0.83, 1.0);

/// What the look of a piece depends on, apart from the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lighting {
    /// The colours that reach it.
    pub hues: Hues,
    /// The player has put it there.
    pub placed: bool,
    /// Those of its beam, if it is a white laser.
    pub arrows: u8,
    /// It is a gate, and a switch of its number is on.
    pub is_open: bool,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { hues: Hues::NONE, placed: false, arrows: 1, is_open: false }
    }
}

impl Lighting {
    /// Leaves out what makes no difference to this piece, so that its parts are not made anew for it.
    pub fn of(board: &Board, at: Pos, trace: Option<&Trace>) -> Self {
        let hues = trace.map_or(Hues::NONE, |trace| trace.hues_at(at));
        match board[at] {
            Piece::Laser(..) | Piece::TurnableLaser(..) => {
                Self { arrows: arrows_of(board, at), ..default() }
            }
            Piece::Gate(number) => {
                Self { is_open: trace.is_some_and(|it| it.is_on(number)), ..default() }
            }
            Piece::Mirror { .. } | Piece::OneSided(..) | Piece::Wall => default(),
            _ => Self { hues, ..default() },
        }
    }
}

/// Bottom part first.
pub fn parts(piece: Piece, theme: Theme, lighting: Lighting) -> Vec<Part> {
    let mut parts = own_parts(piece, theme, lighting);
    // A piece that turns shows this by the colour of its ring.
    if lighting.placed && piece.turned().is_none() {
        parts.push(Part::new(Sign::Frame, ACCENT, 1.0));
    }
    parts
}

fn own_parts(piece: Piece, theme: Theme, lighting: Lighting) -> Vec<Part> {
    let touched = !lighting.hues.is_empty();
    let inner = lighting.hues.iter().next().map_or(GLASS, |hue| theme.light(hue));
    let caustic = Part::base(Glow::Caustic, inner.with_alpha(if touched { 0.3 } else { 0.0 }), 1.9);
    match piece {
        Piece::Floor => vec![],
        Piece::NoPlace => vec![Part::base(Room::Hatch, STEEL.with_alpha(0.3), 1.0)],
        Piece::Wall => vec![
            Part::base(Room::BoxShadow, Color::BLACK.with_alpha(0.45), 1.04).moved(0.03, -0.1),
            // The light map shows through the sides, which so catch the light.
            Part::base(Object::WallSides, theme.wall().with_alpha(0.5), 0.9),
            Part::new(Object::WallTop, theme.wall(), 0.74).moved(0.0, 0.055),
        ],
        Piece::Laser(_, hue) | Piece::TurnableLaser(_, hue) => {
            turning::laser(piece, hue, lighting, theme)
        }
        Piece::Target(needs) => target(needs, lighting.hues, theme),
        Piece::Mirror { .. } | Piece::OneSided(..) | Piece::FixedOneSided(..) => {
            turning::mirror(piece, lighting)
        }
        Piece::Switch(number) => switch(number, touched),
        Piece::Gate(number) => gate(number, lighting.is_open),
        Piece::Prism => {
            let heart = glow(inner, 2.0).with_alpha(if touched { 1.0 } else { 0.2 });
            vec![
                caustic.that(PartMotion::Spins),
                Part::shadow(0.8),
                Part::new(Object::Wedge, SOCKET.with_alpha(0.92), 0.9).moved(0.0, 0.03),
                Part::new(Object::Prism, GLASS, 0.9).moved(0.0, 0.03),
                Part::new(Glow::Halo, heart, 0.45).that(PartMotion::Breathes),
            ]
        }
        Piece::Rainbow => {
            let [red, green, blue] = Hue::PRIMARIES.map(|hue| theme.light(hue));
            let facet = |(quarter, color): (u8, Color)| {
                Part::new(Object::Facet, color, 0.9).turned(f32::from(quarter) * FRAC_PI_2)
            };
            let facets = (0..).zip([green, red, Color::srgb(0.75, 0.5, 1.0), blue]).map(facet);
            let under = [caustic.that(PartMotion::Spins), Part::shadow(0.85)];
            under
                .into_iter()
                .chain(facets)
                .chain([Part::new(Sign::Diamond, Color::WHITE, 0.9)])
                .collect()
        }
        Piece::Filter(hue) => {
            let color = theme.light(hue);
            let glass = color.mix(&SOCKET, if touched { 0.45 } else { 0.62 });
            vec![
                Part::shadow(0.95),
                Part::new(Object::Plate, glass.with_alpha(0.94), 0.68),
                Part::new(Glow::Halo, color.with_alpha(0.7), 0.6).moved(-0.13, 0.13),
                Part::new(Sign::Frame, color, 0.76),
                Part::new(Sign::symbol(hue, 1), color.mix(&Color::WHITE, 0.45), 0.28),
            ]
        }
        Piece::Portal(number) => {
            let color: Color =
                Color::hsl((225.0 + 47.0 * f32::from(number)) % 360.0, 0.9, 0.72).to_srgba().into();

            vec![
                Part::halo(color, if touched { 0.5 } else { 0.15 }, 1.5),
                Part::new(Object::Turntable, color.mix(&SOCKET, 0.45), 0.88),
                Part::new(Sign::Swirl, glow(color, if touched { 2.0 } else { 1.0 }), 0.74)
                    .that(PartMotion::Spins),
                Part::new(Sign::Swirl, color.with_alpha(0.3), 0.54).turned(1.0),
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

fn switch(number: u8, is_on: bool) -> Vec<Part> {
    if !is_on {
        return vec![
            Part::new(Object::Chip, COPPER, 0.98),
            Part::new(Sign::Digit(number), Color::WHITE, 0.36),
        ];
    }
    let hot = glow(COPPER.mix(&Color::WHITE, 0.4), 1.6);
    vec![
        Part::halo(COPPER, 0.6, 1.5),
        Part::new(Object::Chip, hot, 0.98),
        Part::new(Sign::Tile, hot, 0.5).turned(FRAC_PI_2 / 2.0),
        Part::new(Sign::Digit(number), SOCKET, 0.36),
    ]
}

/// Open, its bars are only a shadow, and its number is on one of its posts.
fn gate(number: u8, is_open: bool) -> Vec<Part> {
    let digit = Sign::Digit(number);
    if is_open {
        let hot = glow(COPPER.mix(&Color::WHITE, 0.4), 1.4);
        return vec![
            Part::base(Object::Shutter, PEWTER.with_alpha(0.1), 0.9),
            Part::new(Object::Posts, hot, 0.92),
            Part::new(Sign::Disc, SOCKET, 0.38).moved(-0.31, 0.31),
            Part::new(digit, Color::WHITE, 0.28).moved(-0.31, 0.31),
        ];
    }
    vec![
        Part::new(Object::Shutter, PEWTER, 0.9),
        Part::new(Object::Posts, COPPER, 0.92),
        Part::new(Sign::Disc, SOCKET, 0.58),
        Part::new(digit, Color::WHITE, 0.38),
    ]
}

/// Dark, it is a bright ring round a dark lamp. Lit, it is full, and its symbols turn dark.
fn target(needs: Hues, hues: Hues, theme: Theme) -> Vec<Part> {
    let (color, lit) = (theme.target(needs), hues.satisfies(needs));
    let mut parts = if lit {
        vec![
            Part::base(Glow::Rays, color.with_alpha(0.7), 1.8).that(PartMotion::Breathes),
            Part::new(Object::Dome, glow(color.mix(&Color::WHITE, 0.2), 2.0), 0.66),
            Part::new(Glow::Halo, glow(Color::WHITE, 3.0), 1.0),
            Part::new(Object::Bezel, glow(color, 1.8), 0.76),
        ]
    } else {
        let ring = if needs.is_empty() { PEWTER } else { color.mix(&SOCKET, 0.28) };
        vec![
            Part::shadow(0.98),
            Part::new(Object::Dome, ring.mix(&SOCKET, 0.9), 0.66),
            Part::new(Object::Bezel, ring, 0.76),
        ]
    };
    let count = needs.iter().count();
    if count == 0 {
        let filament = if lit { color.mix(&SOCKET, 0.6) } else { PEWTER };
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
