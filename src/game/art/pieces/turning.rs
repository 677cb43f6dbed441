//! Mirrors and lasers. What can be turned stands in a ring; what cannot has a square base.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::prelude::*;

use super::{ACCENT, Lighting, PEWTER, Part, SOCKET};
use crate::game::art::{Glow, Object, Sign, direction, glow};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Back, Hue, Piece, Tilt};

const RING: Color = Color::srgb(0.56, 0.6, 0.72);
const BRASS: Color = Color::srgb(0.72, 0.58, 0.32);
const SILVER: Color = Color::srgb(0.95, 0.97, 1.0);
const GLASS: Color = Color::srgb(0.72, 0.92, 1.0);

/// The angle of a laser, or of a mirror's slab. A one-sided mirror has its face to the left of that.
pub fn facing(piece: Piece) -> f32 {
    let slant = |tilt| if tilt == Tilt::Slash { FRAC_PI_4 } else { -FRAC_PI_4 };
    match piece {
        Piece::Mirror { tilt, .. } => slant(tilt),
        Piece::OneSided(tilt, back) | Piece::FixedOneSided(tilt, back) => {
            slant(tilt) + if (tilt == Tilt::Slash) == (back == Back::Right) { 0.0 } else { PI }
        }
        _ => piece.emits().map_or(0.0, |(heading, _)| direction(heading).to_angle()),
    }
}

pub fn mirror(piece: Piece, lighting: Lighting) -> Vec<Part> {
    let mut parts = base(piece, lighting);
    let (slab, color) = match piece {
        Piece::Mirror { half: true, .. } => (Object::HalfSlab, GLASS),
        Piece::Mirror { .. } => (Object::Slab, SILVER),
        _ => (Object::BackedSlab, SILVER),
    };
    // What is bolted is duller, so that the eye finds what a tap can turn.
    let (color, size) =
        if piece.turned().is_some() { (color, 0.8) } else { (color.mix(&RING, 0.25), 0.76) };
    parts.push(Part::new(slab, color, size).swung(facing(piece)));
    if let Some(next) = piece.turned().filter(|_| slab == Object::BackedSlab) {
        parts.extend(next_mark(facing(next) + 2.0 * FRAC_PI_4));
    }
    parts
}

pub fn laser(piece: Piece, hue: Hue, lighting: Lighting, theme: Theme) -> Vec<Part> {
    let (color, angle, next) = (theme.beam(hue, lighting.arrows), facing(piece), piece.turned());
    let (mut parts, size) = if next.is_some() {
        (base(piece, lighting), 0.72)
    } else {
        (vec![Part::shadow(1.0)], 0.96)
    };
    let symbol = Part::new(
        Sign::symbol(hue, lighting.arrows),
        SOCKET,
        size * if hue == Hue::White { 0.34 } else { 0.28 },
    );
    parts.extend([
        Part::new(Object::Housing, RING.mix(&color, 0.25), size).swung(angle),
        Part::new(Object::Nozzle, glow(color, 1.6), size * 1.08).swung(angle),
        Part::new(Sign::Disc, SOCKET, size * 0.6).moved(-0.1, 0.0).swung(angle),
        Part::new(Object::Dome, glow(color, 1.8), size * 0.51).moved(-0.1, 0.0).swung(angle),
        // White's symbol is the arrow itself, and the others stay upright.
        symbol.moved(-0.1, 0.0).turned(if hue == Hue::White { 0.0 } else { -angle }).swung(angle),
        Part::new(Glow::Halo, glow(color, 2.5), 0.5).moved(size / 2.0, 0.0).swung(angle),
    ]);
    parts.extend(next.into_iter().flat_map(|next| next_mark(facing(next))));
    parts
}

fn base(piece: Piece, lighting: Lighting) -> Vec<Part> {
    match (piece.turned(), lighting.placed) {
        (None, _) => {
            vec![Part::base(Object::Base, RING, 0.86), Part::new(Object::Bolts, PEWTER, 0.76)]
        }
        (Some(_), placed) => {
            vec![
                Part::shadow(1.06),
                Part::base(Object::Dial, if placed { ACCENT } else { BRASS }, 0.9),
            ]
        }
    }
}

/// On the ring of a piece with four settings, where it will face after a tap.
fn next_mark(angle: f32) -> [Part; 2] {
    let pale = ACCENT.mix(&Color::WHITE, 0.55);
    [
        Part::new(Sign::Disc, SOCKET, 0.3),
        Part::new(Sign::Triangle, pale, 0.24).turned(-2.0 * FRAC_PI_4),
    ]
    .map(|part| part.moved(0.39, 0.0).swung(angle))
}
