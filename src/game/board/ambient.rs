//! What keeps moving on the board for a while after each input: arrows, breath and sparks.

use std::f32::consts::PI;

use bevy::prelude::*;

use crate::game::art::PATTERN_TEXELS;
use crate::game::phase::Phase;
use crate::game::rest::{Motion, Restless};

pub fn plugin(app: &mut App) {
    app.add_systems(Phase::React, move_ambient);
}

/// It follows the ambient clock, and so comes to rest with it.
#[derive(Component, Clone, Copy)]
#[require(Restless)]
pub enum Ambient {
    Breathe {
        alpha: f32,
    },
    Spin,
    /// A beam's arrows lean forward in a wave. They stay between cells, clear of crossings.
    Surge {
        length: f32,
        shift: f32,
        seed: f32,
    },
    Flicker {
        seed: f32,
    },
    Ember {
        from: Vec3,
        seed: f32,
    },
    Dust {
        length: f32,
        seed: f32,
    },
    Bob {
        around: Vec3,
    },
}

fn move_ambient(motion: Res<Motion>, mut sprites: Query<(&Ambient, &mut Sprite, &mut Transform)>) {
    for (&ambient, mut sprite, mut transform) in &mut sprites {
        match ambient {
            Ambient::Breathe { alpha } => {
                sprite.color.set_alpha((alpha * (1.0 + 0.25 * motion.breath(0.0))).min(1.0))
            }
            Ambient::Spin => transform.rotation = Quat::from_rotation_z(motion.clock * 0.4),
            Ambient::Surge { length, shift, seed } => {
                let ahead = shift + 0.05 * motion.breath(-seed);
                let (size, start) = (PATTERN_TEXELS.as_vec2(), (-ahead).rem_euclid(2.0));
                sprite.rect =
                    Some(Rect::new(start * size.x, 0.0, (start + length) * size.x, size.y));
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
            Ambient::Dust { length, seed } => {
                let life = (motion.clock * 0.12 / length + seed).rem_euclid(1.0);
                let aside = 0.2 * (seed * 78.2 + motion.clock * 0.3).sin();
                transform.translation = vec3((life - 0.5) * length, aside, transform.translation.z);
                let twinkle = 0.6 + 0.4 * (seed * 31.0 + motion.clock * 1.3).sin();
                sprite.color.set_alpha(0.6 * (life * PI).sin() * twinkle);
            }
            Ambient::Bob { around } => {
                transform.translation = around
                    + vec3(1.0, -1.0, 0.0) * 0.06 * (motion.clock * 5.0).sin() * motion.ambience;
            }
        }
    }
}
