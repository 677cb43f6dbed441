//! The terms in which the table says what a piece does to light.
//!
//! A piece's optics are a list of outputs. Each sends on at most one beam for a beam that enters.

use super::{Back, Tilt};
use crate::puzzle::Heading::{self, Down, Left, Right, Up};
use crate::puzzle::Hue::{self, Blue, Green, Red, White};

pub type Optics = &'static [(Bend, Tint)];

/// For each heading that enters, in the order of [`Heading::ALL`], this one leaves.
pub type Bend = [Option<Heading>; 4];

/// For each colour that enters, in the order of [`Hue::ALL`], this one leaves.
pub type Tint = [Option<Hue>; 4];

pub const STRAIGHT: Bend = each([Up, Right, Down, Left]);
pub const TO_LEFT: Bend = each([Left, Up, Right, Down]);
pub const TO_RIGHT: Bend = each([Right, Down, Left, Up]);
pub const SAME: Tint = each([White, Red, Green, Blue]);

/// Lets everything through, changed to these in turn.
pub const fn each<T: Copy>([a, b, c, d]: [T; 4]) -> [Option<T>; 4] {
    [Some(a), Some(b), Some(c), Some(d)]
}

/// Reflects on both sides.
pub const fn off(tilt: Tilt) -> Bend {
    each([tilt.reflect(Up), tilt.reflect(Right), tilt.reflect(Down), tilt.reflect(Left)])
}

/// Reflects the light that comes from the side that the face looks to, or leaves that way.
pub const fn off_face(tilt: Tilt, back: Back) -> Bend {
    let (mut bend, face) = ([None; 4], back.face());
    bend[face.reversed() as usize] = Some(tilt.reflect(face.reversed()));
    bend[tilt.reflect(face) as usize] = Some(face);
    bend
}

/// Takes this colour out of white, and lets nothing else through.
pub const fn of_white(hue: Hue) -> Tint {
    [Some(hue), None, None, None]
}

/// Lets this colour through, whether it comes alone or in white.
pub const fn only(hue: Hue) -> Tint {
    let mut tint = of_white(hue);
    tint[hue as usize] = Some(hue);
    tint
}
