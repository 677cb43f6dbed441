//! A beam as sprites: a hot core in a halo, with its pattern, some dust, and a glint at its end.

use bevy::prelude::*;

use super::ambient::Ambient;
use super::z;
use crate::game::art::{Glow, PATTERN_WIDTH, Sign, Stroke, StrokeEnd, glow, sprite, stretched};
use crate::puzzle::Hue;
use crate::puzzle::pack::Theme;

/// A straight run of light. Its children are its halo, pattern and sparks.
#[derive(Component)]
pub struct BeamSegment(pub Stroke);

/// Along the stroke, with x the way that its light goes.
pub fn along(stroke: &Stroke, height: f32) -> Transform {
    Transform::from_translation(stroke.from.midpoint(stroke.to).extend(height))
        .with_rotation(Quat::from_rotation_z((stroke.to - stroke.from).to_angle()))
}

pub fn spawn_beam<'a>(
    commands: &'a mut Commands,
    stroke: &Stroke,
    theme: Theme,
    has_dust: bool,
) -> EntityCommands<'a> {
    let (hue, length) = (stroke.start.hue, stroke.from.distance(stroke.to));
    let color = theme.beam(hue, stroke.arrows);
    let hot = glow(color.mix(&Color::WHITE, 0.42), 2.2);
    let band = |shape, color, width| stretched(shape, color, vec2(length, width));
    let at = |offset: Vec2, above: f32| Transform::from_translation(offset.extend(above));
    let (end, seed) = (Vec2::X * length / 2.0, stroke.to.dot(vec2(1.7, 2.9)));
    let place = along(stroke, z::BEAMS);
    let mut beam = commands.spawn((band(Glow::Core, glow(color, 2.4), 0.08), place));
    beam.with_children(|beam| {
        // Under the pieces' bases, which only the core crosses.
        let on_floor = z::MARKS + 0.5 - z::BEAMS;
        // The halo is baked in as well, for where bloom is off.
        let haze = color.with_alpha(0.2 / (0.6 + 3.0 * color.luminance()));
        beam.spawn((band(Glow::Haze, haze, 0.5), at(Vec2::ZERO, on_floor)));
        beam.spawn((band(Glow::Core, hot, 0.022), at(Vec2::ZERO, 0.15)));
        let arrows = if hue == Hue::White { stroke.arrows } else { 1 };
        beam.spawn((
            band(Glow::Pattern(hue, arrows), color.mix(&Color::WHITE, 0.15), PATTERN_WIDTH),
            at(Vec2::ZERO, -0.05),
            Ambient::Surge { length, shift: stroke.stagger, seed: stroke.distance },
        ));
        let over_pieces = z::EFFECTS - z::BEAMS;
        match stroke.end {
            StrokeEnd::Reflects(face) => {
                let spot = end + (place.rotation.inverse() * face.extend(0.0)).xy() * 0.11;
                beam.spawn((
                    sprite(Glow::Halo, glow(color, 2.0).with_alpha(0.6), 0.4),
                    at(spot, 0.2),
                ));
                beam.spawn((sprite(Glow::Glint, hot, 0.24), at(spot, 0.25)));
            }
            StrokeEnd::Stops => {
                beam.spawn((
                    sprite(Glow::Halo, glow(color, 2.0).with_alpha(0.7), 0.7),
                    at(end, 0.2),
                ));
                let glint = sprite(Glow::Glint, hot, 0.42);
                beam.spawn((glint, at(end, over_pieces), Ambient::Flicker { seed }));
                for ember in (0..4).filter(|_| has_dust) {
                    let (from, seed) = (end.extend(over_pieces), seed + ember as f32 * 0.27);
                    let spark = sprite(Sign::Disc, hot.with_alpha(0.0), 0.03);
                    beam.spawn((spark, at(end, over_pieces), Ambient::Ember { from, seed }));
                }
            }
            StrokeEnd::GoesOn => {}
        }
        for mote in (0..(length * 1.5).min(12.0) as u8).filter(|_| has_dust) {
            let ambient = Ambient::Dust { length, seed: seed + f32::from(mote) * 1.618 };
            beam.spawn((sprite(Sign::Disc, hot.with_alpha(0.0), 0.022), at(end, 0.05), ambient));
        }
    });
    beam
}
