//! `BeamTraceSystem`: calls the tracer, on the cells, and spawns the beams.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::beams::{BeamSegment, spawn_beam};
use super::cells::Cell;
use super::{BeamTraceSystem, BoardRoot, Stage};
use crate::game::art::{DrawnBeam, drawn_beams};
use crate::game::phase::Phase;
use crate::puzzle::{Board, Ray, Trace};

/// Past this many beams there is no dust, and their ends stop throwing embers.
const MOST_BEAMS_WITH_DUST: usize = 100;

pub fn plugin(app: &mut App) {
    let has_changed = any_match_filter::<Or<(Changed<Cell>, Added<BoardRoot>)>>;
    app.init_resource::<Light>()
        .init_resource::<DrawnBeams>()
        .add_message::<LevelSolved>()
        .configure_sets(Phase::Board, BeamTraceSystem.run_if(has_changed))
        .add_systems(Phase::Board, (trace_light, spawn_beams).chain().in_set(BeamTraceSystem))
        .add_systems(Phase::Board, report_solved.after(BeamTraceSystem));
}

/// It holds the light on the board that was last traced.
#[derive(Resource, Default)]
pub struct Light(pub Option<Trace>);

#[derive(Message)]
pub struct LevelSolved {
    /// It is false if the board was solved when it appeared.
    pub by_a_move: bool,
}

/// Says where the traced light is drawn.
#[derive(Resource, Default)]
pub(super) struct DrawnBeams(pub Vec<DrawnBeam>);

fn trace_light(
    (root, cells): (Single<&BoardRoot>, Query<&Cell>),
    (mut light, mut drawn): (ResMut<Light>, ResMut<DrawnBeams>),
) {
    let mut board = Board::new(root.size.0, root.size.1);
    cells.iter().for_each(|cell| board.set(cell.at, cell.piece));
    drawn.0 = drawn_beams(&board, light.0.insert(Trace::of(&board)));
}

fn spawn_beams(
    mut commands: Commands,
    (stage, beams): (Res<Stage>, Res<DrawnBeams>),
    root: Single<Entity, With<BoardRoot>>,
    old: Query<(Entity, &BeamSegment)>,
) {
    let Some(scene) = &stage.0 else { return };
    // Most beams outlast a move, and a large board has thousands.
    let mut old: HashMap<Ray, _> =
        old.iter().map(|(id, beam)| (beam.0.start, (id, beam.0))).collect();
    let has_dust = beams.0.len() <= MOST_BEAMS_WITH_DUST;
    for beam in &beams.0 {
        if old.get(&beam.start).is_some_and(|(_, drawn)| drawn == beam) {
            old.remove(&beam.start);
        } else {
            spawn_beam(&mut commands, beam, scene.theme, has_dust)
                .insert((BeamSegment(*beam), ChildOf(*root)));
        }
    }
    old.into_values().for_each(|(beam, _)| commands.entity(beam).despawn());
}

/// Letting go of a dragged piece changes no cell, but may solve the board.
fn report_solved(
    (stage, light, root): (Res<Stage>, Res<Light>, Single<Ref<BoardRoot>>),
    mut was_solved: Local<bool>,
    mut solved: MessageWriter<LevelSolved>,
) {
    let is_settled = stage.0.as_ref().is_some_and(|scene| !scene.is_preview);
    let is_solved = is_settled
        && light.0.as_ref().is_some_and(|it| it.is_solved() && !it.lit_targets().is_empty());
    let is_news = !std::mem::replace(&mut *was_solved, is_solved) || root.is_added();
    if is_solved && is_news {
        solved.write(LevelSolved { by_a_move: !root.is_added() });
    }
}
