//! What keeps moving on the board for a while after each input: flow, breath and sparks.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::game::art::DASH_TEXELS;
use crate::game::phase::Phase;
use crate::game::rest::Motion;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, move_ambient.in_set(Phase::React));
}

/// Follows the ambient clock, and so comes to rest with it.
#[derive(Component, Clone, Copy)]
pub enum Ambient {
    Breathe { alpha: f32 },
    Spin,
    Flow { length: f32 },
    Flicker { seed: f32 },
    Ember { from: Vec3, seed: f32 },
    Bob { around: Vec3 },
}

fn move_ambient(motion: Res<Motion>, mut sprites: Query<(&Ambient, &mut Sprite, &mut Transform)>) {
    for (&ambient, mut sprite, mut transform) in &mut sprites {
        match ambient {
            Ambient::Breathe { alpha } => {
                sprite.color.set_alpha((alpha * (1.0 + 0.25 * motion.breath(0.0))).min(1.0))
            }
            Ambient::Spin => transform.rotation = Quat::from_rotation_z(motion.clock * 0.7),
            Ambient::Flow { length } => {
                // The texture repeats every half cell.
                let (side, start) = (DASH_TEXELS as f32, (-motion.clock * 1.6).rem_euclid(1.0));
                sprite.rect =
                    Some(Rect::new(start * side, 0.0, (start + length * 2.0) * side, side));
            }
            Ambient::Flicker { seed } => {
                let wobble = 1.0 + 0.18 * (motion.clock * 7.0 + seed).sin() * motion.ambience;
                transform.scale = Vec2::splat(wobble).extend(1.0);
                transform.rotation = Quat::from_rotation_z(PI / 4.0 + 0.3 * motion.breath(seed));
            }
            Ambient::Ember { from, seed } => {
                let age = motion.clock * 1.5 + seed;
                let (life, spread) =
                    (age.rem_euclid(1.0), (age.floor() * 12.9 + seed * 78.2).sin());
                transform.translation =
                    from + (Vec2::from_angle(PI + spread * 1.35) * life * 0.34).extend(0.0);
                sprite.color.set_alpha((1.0 - life) * motion.ambience);
            }
            Ambient::Bob { around } => {
                transform.translation = around
                    + vec3(1.0, -1.0, 0.0) * 0.06 * (motion.clock * 5.0).sin() * motion.ambience;
            }
        }
    }
}
