//! `BeamTraceSystem`: calls the tracer, spawns the beams and marks the lit targets.

use bevy::prelude::*;

use super::ambient::Ambient;
use super::pieces::BoardReplaced;
use super::{BeamTraceSystem, BoardRoot, MirrorPlaced, MirrorRemoved, MirrorRotated, Stage, z};
use crate::game::art::{Shape, Stroke, glow, strokes};
use crate::game::piece_kinds::Target;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Hue, Pos, Trace};

/// Past this many beams their ends stop throwing embers.
const MOST_BEAMS_WITH_EMBERS: usize = 150;

pub fn plugin(app: &mut App) {
    let board_changed = on_message::<MirrorRotated>
        .or_eager(on_message::<MirrorPlaced>)
        .or_eager(on_message::<MirrorRemoved>)
        .or_eager(on_message::<BoardReplaced>);
    app.init_resource::<Light>()
        .add_message::<TargetLit>()
        .add_message::<LevelSolved>()
        .configure_sets(Update, BeamTraceSystem.run_if(board_changed))
        .add_systems(
            Update,
            (trace_light, spawn_beams, mark_targets).chain().in_set(BeamTraceSystem),
        );
}

/// The light on the board that was last traced.
#[derive(Resource, Default)]
pub struct Light(pub Option<Trace>);

/// A move lit this target.
#[derive(Message)]
pub struct TargetLit(pub Pos);

#[derive(Message)]
pub struct LevelSolved {
    /// False if the board was solved when it appeared.
    pub by_a_move: bool,
}

/// A straight run of light. Its children are its glow, dashes and spark.
#[derive(Component)]
#[cfg_attr(not(test), expect(dead_code, reason = "tests compare it with the trace"))]
pub struct BeamSegment(pub Stroke);

#[derive(Component)]
pub struct Lit;

fn trace_light(stage: Res<Stage>, mut light: ResMut<Light>) {
    light.0 = stage.0.as_ref().map(|scene| Trace::of(&scene.board));
}

fn spawn_beams(
    mut commands: Commands,
    (stage, light): (Res<Stage>, Res<Light>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<Entity, With<BeamSegment>>,
) {
    for beam in &old {
        commands.entity(beam).despawn();
    }
    let (Some(scene), Some(trace)) = (&stage.0, &light.0) else { return };
    let strokes = strokes(&scene.board, trace);
    for &stroke in &strokes {
        spawn_beam(
            &mut commands,
            *root,
            stroke,
            scene.theme,
            strokes.len() <= MOST_BEAMS_WITH_EMBERS,
        );
    }
}

fn spawn_beam(
    commands: &mut Commands,
    root: Entity,
    stroke: Stroke,
    theme: Theme,
    has_embers: bool,
) {
    let (color, run) = (theme.light(stroke.hue), stroke.to - stroke.from);
    let length = run.length();
    let band = |shape: Shape, color, width| Sprite {
        custom_size: Some(vec2(length, width)),
        ..shape.sprite(color, 1.0)
    };
    let above = |height| Transform::from_xyz(0.0, 0.0, height);
    let place = Transform::from_translation(stroke.from.midpoint(stroke.to).extend(z::BEAMS))
        .with_rotation(Quat::from_rotation_z(run.to_angle()));
    // Coloured light has a faint core, so that its dashes can be told apart without colour.
    let (core, core_width, dash_width) = match stroke.hue {
        Hue::White => (glow(color, 3.2), 0.06, 0.05),
        _ => (color.with_alpha(0.22), 0.03, 0.085),
    };
    let hot =
        glow(color.mix(&Color::WHITE, if stroke.hue == Hue::White { 0.45 } else { 0.08 }), 3.6);
    // The glow is baked in as well, for where bloom is off.
    let haze = color.with_alpha(0.2 / (0.75 + color.luminance()));
    commands
        .spawn((BeamSegment(stroke), band(Shape::BeamCore, core, core_width), place, ChildOf(root)))
        .with_children(|beam| {
            beam.spawn((band(Shape::BeamGlow, haze, 0.55), above(-0.1)));
            beam.spawn((
                band(Shape::Dashes(stroke.hue), hot, dash_width),
                above(0.1),
                Ambient::Flow { length },
            ));
            let end = Transform::from_xyz(length / 2.0, 0.0, 0.2);
            beam.spawn((Shape::Halo.sprite(glow(color, 2.0).with_alpha(0.7), 0.45), end));
            if stroke.stops {
                let seed = stroke.to.dot(vec2(1.7, 2.9));
                let end = end.with_translation(end.translation.with_z(z::EFFECTS - z::BEAMS));
                beam.spawn((Shape::Glint.sprite(hot, 0.42), end, Ambient::Flicker { seed }));
                for ember in (0..4).filter(|_| has_embers) {
                    let ambient =
                        Ambient::Ember { from: end.translation, seed: seed + ember as f32 * 0.27 };
                    beam.spawn((Shape::Disc.sprite(hot.with_alpha(0.0), 0.03), end, ambient));
                }
            }
        });
}

fn mark_targets(
    mut commands: Commands,
    light: Res<Light>,
    root: Single<Ref<BoardRoot>>,
    targets: Query<(Entity, &Target, Has<Lit>)>,
) {
    let Some(trace) = &light.0 else { return };
    let by_a_move = !root.is_added();
    for (entity, target, was_lit) in &targets {
        if !trace.is_lit(target.at) {
            commands.entity(entity).remove::<Lit>();
        } else if !was_lit {
            commands.entity(entity).insert(Lit);
            if by_a_move {
                commands.write_message(TargetLit(target.at));
            }
        }
    }
    if trace.is_solved() && !targets.is_empty() {
        commands.write_message(LevelSolved { by_a_move });
    }
}
