//! A beam as sprites: a hot core in a halo, with its pattern, some dust, and a glint at its end.

use bevy::prelude::*;

use super::ambient::Ambient;
use super::z;
use crate::game::art::{DrawnBeam, DrawnEnd, Glow, PATTERN_WIDTH, Sign, glow, sprite, stretched};
use crate::puzzle::Hue;
use crate::puzzle::pack::Theme;

/// A segment is a straight run of light. Its children are its halo, pattern and sparks.
#[derive(Component)]
pub struct BeamSegment(pub DrawnBeam);

/// Places a sprite along the beam, with x the way that its light goes.
pub fn along(beam: &DrawnBeam, height: f32) -> Transform {
    Transform::from_translation(beam.from.midpoint(beam.to).extend(height))
        .with_rotation(Quat::from_rotation_z((beam.to - beam.from).to_angle()))
}

pub fn spawn_beam<'a>(
    commands: &'a mut Commands,
    beam: &DrawnBeam,
    theme: Theme,
    has_dust: bool,
) -> EntityCommands<'a> {
    let (hue, length) = (beam.start.hue, beam.from.distance(beam.to));
    let color = theme.light(hue);
    let hot = glow(color.mix(&Color::WHITE, 0.42), 2.2);
    let band = |shape, color, width| stretched(shape, color, vec2(length, width));
    let at = |offset: Vec2, above: f32| Transform::from_translation(offset.extend(above));
    let (end, seed) = (Vec2::X * length / 2.0, beam.to.dot(vec2(1.7, 2.9)));
    let place = along(beam, z::BEAMS);
    let mut entity = commands.spawn((band(Glow::Core, glow(color, 2.4), 0.08), place));
    entity.with_children(|entity| {
        // Under the pieces' bases, which only the core crosses.
        let on_floor = z::MARKS + 0.5 - z::BEAMS;
        // The halo is baked in as well, for where bloom is off.
        let haze = color.with_alpha(0.2 / (0.6 + 3.0 * color.luminance()));
        entity.spawn((band(Glow::Haze, haze, 0.5), at(Vec2::ZERO, on_floor)));
        entity.spawn((band(Glow::Core, hot, 0.022), at(Vec2::ZERO, 0.15)));
        let arrows = if hue == Hue::White { beam.arrows } else { 1 };
        entity.spawn((
            band(Glow::Pattern(hue, arrows), color.mix(&Color::WHITE, 0.15), PATTERN_WIDTH),
            at(Vec2::ZERO, -0.05),
            Ambient::Surge { length, shift: beam.stagger, seed: beam.distance },
        ));
        let over_pieces = z::EFFECTS - z::BEAMS;
        match beam.end {
            DrawnEnd::Reflects(face) => {
                let spot = end + (place.rotation.inverse() * face.extend(0.0)).xy() * 0.11;
                entity.spawn((
                    sprite(Glow::Halo, glow(color, 2.0).with_alpha(0.6), 0.4),
                    at(spot, 0.2),
                ));
                entity.spawn((sprite(Glow::Glint, hot, 0.24), at(spot, 0.25)));
            }
            DrawnEnd::Stops => {
                entity.spawn((
                    sprite(Glow::Halo, glow(color, 2.0).with_alpha(0.7), 0.7),
                    at(end, 0.2),
                ));
                let glint = sprite(Glow::Glint, hot, 0.42);
                entity.spawn((glint, at(end, over_pieces), Ambient::Flicker { seed }));
                for ember in (0..4).filter(|_| has_dust) {
                    let (from, seed) = (end.extend(over_pieces), seed + ember as f32 * 0.27);
                    let spark = sprite(Sign::Disc, hot.with_alpha(0.0), 0.03);
                    entity.spawn((spark, at(end, over_pieces), Ambient::Ember { from, seed }));
                }
            }
            DrawnEnd::GoesOn => {}
        }
        for mote in (0..(length * 1.5).min(12.0) as u8).filter(|_| has_dust) {
            let ambient = Ambient::Dust { length, seed: seed + f32::from(mote) * 1.618 };
            entity.spawn((sprite(Sign::Disc, hot.with_alpha(0.0), 0.022), at(end, 0.05), ambient));
        }
    });
    entity
}
