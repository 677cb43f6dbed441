//! Thinking looks like idleness to a phone, which would turn its screen off.

use bevy::prelude::*;

use super::{PlayEvents, PlayState};
use crate::game::platform::Request;

/// A board that has not been touched for this long has been put aside.
const LONGEST_THOUGHT: f32 = 600.0;

pub fn plugin(app: &mut App) {
    let stay = |seconds| {
        move |mut requests: MessageWriter<Request>| _ = requests.write(Request::StayAwake(seconds))
    };
    app.add_systems(OnEnter(PlayState::Thinking), stay(LONGEST_THOUGHT))
        .add_systems(OnExit(PlayState::Thinking), stay(0.0))
        .add_observer(prolong);
}

fn prolong(
    _: On<PlayEvents>,
    state: Option<Res<State<PlayState>>>,
    mut requests: MessageWriter<Request>,
) {
    if state.is_some_and(|it| *it == PlayState::Thinking) {
        requests.write(Request::StayAwake(LONGEST_THOUGHT));
    }
}
