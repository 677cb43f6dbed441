//! What mirrors and lasers share. What can be turned stands in a ring, and swings; what cannot is
//! bolted.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_tweening::Lens;

use super::colours::{BRASS, IRON, PEWTER};
use crate::game::art::{Object, Part};

pub const SWING_MILLIS: u64 = 220;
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
