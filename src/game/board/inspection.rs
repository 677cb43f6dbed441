//! Looking closer: a cursor that rests on a beam follows it alone, and one on a target shows
//! where its light could come from.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{Cursor, Light, Scene, Stage, UpdateLooks};
use crate::game::phase::Phase;
use crate::game::rest::Motion;
use crate::puzzle::routes::{route_through, ways_into};
use crate::puzzle::{Piece, Pos, Ray, Trace};

/// A cursor that only passes over changes nothing.
const DWELL_SECONDS: f32 = 0.4;
/// A new board is under the cursor only once it has been laid out.
const SETTLING_FRAMES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Inspection>().add_systems(Phase::Board, inspect.in_set(UpdateLooks));
}

#[derive(Resource, Default, PartialEq)]
pub enum Inspection {
    #[default]
    Nothing,
    /// It holds the start of each beam on the route.
    Route(BTreeSet<Ray>),
    WaysIn(Vec<Ray>),
}

impl Inspection {
    pub fn of(scene: &Scene, trace: &Trace, at: Pos) -> Self {
        match scene.board.get(at) {
            Some(Piece::Target(_)) if !trace.is_lit(at) => {
                Self::WaysIn(ways_into(&scene.board, at, |at| scene.is_open(at)))
            }
            Some(piece) if piece.is_clear() || piece.emits().is_some() => {
                let route = route_through(&scene.board, trace, at);
                let is_part = (1..trace.beams().len()).contains(&route.len());
                if is_part { Self::Route(route) } else { Self::Nothing }
            }
            _ => Self::Nothing,
        }
    }
}

pub(super) fn inspect(
    (stage, light, cursor, time): (Res<Stage>, Res<Light>, Res<Cursor>, Res<Time>),
    (mut inspection, mut motion): (ResMut<Inspection>, ResMut<Motion>),
    mut waiting: Local<Option<(Pos, f32)>>,
    (mut ignored, mut settling): (Local<Option<Pos>>, Local<u8>),
) {
    // A cursor that is on a board when it appears or changes was not put there to look.
    *settling = if light.is_changed() { SETTLING_FRAMES } else { settling.saturating_sub(1) };
    *ignored = cursor.cell().filter(|&at| *settling > 0 || *ignored == Some(at));
    let scene = stage.0.as_ref().filter(|scene| !scene.is_canvas && scene.reason.is_none());
    let (Some(scene), Some(trace), Some(at)) =
        (scene, &light.0, cursor.cell().filter(|_| ignored.is_none()))
    else {
        *waiting = None;
        inspection.set_if_neq(Inspection::Nothing);
        return;
    };
    let is_same_cell = waiting.is_some_and(|(cell, _)| cell == at);
    let before = waiting.filter(|_| is_same_cell).map(|(_, seconds)| seconds);
    let seconds = before.map_or(0.0, |seconds| seconds + time.delta_secs());
    *waiting = Some((at, seconds));
    if seconds >= DWELL_SECONDS {
        if before < Some(DWELL_SECONDS) || stage.is_changed() {
            inspection.set_if_neq(Inspection::of(scene, trace, at));
        }
        return;
    }
    motion.stay_awake();
    // Moving along the beam that is being followed does not interrupt it.
    if *inspection != Inspection::Nothing && *inspection != Inspection::of(scene, trace, at) {
        *inspection = Inspection::Nothing;
    }
}
