//! What mirrors and lasers share. What can be turned stands in a ring, and swings; what cannot is
//! bolted.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::colours::{BRASS, IRON, PEWTER, SOCKET};
use crate::game::art::{Object, Part, Sign};
use crate::game::ui::palette::ACCENT;

pub const SWING_MILLIS: u64 = 220;
/// No other part of a piece that turns is this far from the middle of its cell.
const NEXT_MARK_RADIUS: f32 = 0.39;

/// The piece has just been turned, and its parts are to swing in from this angle off their rest.
#[derive(Component)]
pub struct SwingsFrom(pub f32);

impl SwingsFrom {
    pub fn the_shorter_way(from: f32, to: f32) -> Self {
        Self((from - to + PI).rem_euclid(TAU) - PI)
    }
}

/// Turns a part about the middle of its cell, to where it rests.
pub struct Swing {
    pub rest: Transform,
    pub from: f32,
}

impl Swing {
    pub fn at(&self, ratio: f32) -> Transform {
        Transform::from_rotation(Quat::from_rotation_z(self.from * (1.0 - ratio))) * self.rest
    }
}

impl Lens<Transform> for Swing {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        *target = self.at(ratio);
    }
}

pub fn ring() -> Vec<Part> {
    vec![Part::shadow(1.06), Part::base(Object::Dial, BRASS, 0.9)]
}

pub fn bolts() -> Vec<Part> {
    vec![Part::base(Object::Base, IRON, 0.86), Part::new(Object::Bolts, PEWTER, 0.76)]
}

/// Shows on the ring of a piece with four poses where it will face after a tap.
pub fn next_mark(angle: f32) -> [Part; 2] {
    let pale = ACCENT.mix(&Color::WHITE, 0.55);
    [Part::new(Sign::Disc, SOCKET, 0.3), Part::new(Sign::Triangle, pale, 0.24).turned(-FRAC_PI_2)]
        .map(|part| part.moved(NEXT_MARK_RADIUS, 0.0).swung(angle))
}

pub fn is_next_mark(part: &Part) -> bool {
    part.offset.length() > NEXT_MARK_RADIUS - 0.01
}
