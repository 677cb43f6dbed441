//! `BeamTraceSystem`: calls the tracer, spawns the beams and marks the lit targets.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::beams::{BeamSegment, spawn_beam};
use super::pieces::BoardReplaced;
use super::{BeamTraceSystem, BoardRoot, MirrorPlaced, MirrorRemoved, MirrorRotated, Stage};
use crate::game::art::{Stroke, strokes};
use crate::game::piece_kinds::Target;
use crate::puzzle::{Pos, Ray, Trace};

/// Past this many beams there is no dust, and their ends stop throwing embers.
const MOST_BEAMS_WITH_DUST: usize = 100;

pub fn plugin(app: &mut App) {
    let board_changed = on_message::<MirrorRotated>
        .or_eager(on_message::<MirrorPlaced>)
        .or_eager(on_message::<MirrorRemoved>)
        .or_eager(on_message::<BoardReplaced>);
    app.init_resource::<Light>()
        .init_resource::<Strokes>()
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

/// Where that light is drawn.
#[derive(Resource, Default)]
pub(super) struct Strokes(pub Vec<Stroke>);

#[derive(Component)]
pub struct Lit;

fn trace_light(stage: Res<Stage>, mut light: ResMut<Light>, mut drawn: ResMut<Strokes>) {
    let board = stage.0.as_ref().map(|scene| &scene.board);
    light.0 = board.map(Trace::of);
    drawn.0 = board.zip(light.0.as_ref()).map_or(Vec::new(), |(board, it)| strokes(board, it));
}

fn spawn_beams(
    mut commands: Commands,
    (stage, strokes): (Res<Stage>, Res<Strokes>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<(Entity, &BeamSegment)>,
) {
    let Some(scene) = &stage.0 else { return };
    // Most beams outlast a move, and a large board has thousands.
    let mut old: HashMap<Ray, _> =
        old.iter().map(|(id, beam)| (beam.0.start, (id, beam.0))).collect();
    let has_dust = strokes.0.len() <= MOST_BEAMS_WITH_DUST;
    for stroke in &strokes.0 {
        if old.get(&stroke.start).is_some_and(|(_, drawn)| drawn == stroke) {
            old.remove(&stroke.start);
        } else {
            spawn_beam(&mut commands, stroke, scene.theme, has_dust)
                .insert((BeamSegment(*stroke), ChildOf(*root)));
        }
    }
    old.into_values().for_each(|(beam, _)| commands.entity(beam).despawn());
}

fn mark_targets(
    mut commands: Commands,
    (stage, light): (Res<Stage>, Res<Light>),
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
    let is_preview = stage.0.as_ref().is_some_and(|scene| scene.is_preview);
    if trace.is_solved() && !targets.is_empty() && !is_preview {
        commands.write_message(LevelSolved { by_a_move });
    }
}
