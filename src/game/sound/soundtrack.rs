//! When the music plays, and what it is told about the board.

use std::time::Duration;

use bevy::prelude::*;

use super::gain;
use crate::game::board::{Light, Stage, Surroundings};
use crate::game::phase::Phase;
use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::ui::Actions;
use crate::synth::Mood;

/// The music fades by itself a minute after it was last told a mood, and is over by this time.
const LONGEST_PLAY: Duration = Duration::from_secs(67);

pub fn plugin(app: &mut App) {
    app.init_resource::<Soundtrack>().add_systems(Phase::Finish, conduct);
}

#[derive(Resource, Default)]
pub struct Soundtrack {
    /// The music was last told this mood. It is `None` once the music has been stopped.
    pub mood: Option<Mood>,
    told_at: Duration,
}

fn conduct(
    (mut soundtrack, time): (ResMut<Soundtrack>, Res<Time<Real>>),
    (light, surroundings): (Res<Light>, Res<Surroundings>),
    (progress, actions): (Res<Progress>, Res<Actions>),
    (window, stage): (Single<&Window>, Res<Stage>),
    (mut incoming, mut requests): (MessageReader<Incoming>, MessageWriter<Request>),
) {
    let is_hidden = incoming.read().filter(|event| matches!(event, Incoming::Hidden)).count() > 0;
    let volume = if progress.settings().muted { 0 } else { progress.settings().music_volume };
    if is_hidden || !window.focused || volume == 0 {
        requests.write_batch(soundtrack.mood.take().map(|_| Request::Music(None)));
        return;
    }
    let trace = light.0.as_ref().filter(|_| stage.0.is_some());
    let voices = trace.map_or(0, |trace| trace.lit_targets().len());
    let is_solved = voices > 0 && trace.is_some_and(|trace| trace.is_solved());
    let mood = Mood { scale: surroundings.0.into(), voices, is_solved, volume: gain(volume) };
    let playing = soundtrack.mood.filter(|_| time.elapsed() - soundtrack.told_at < LONGEST_PLAY);
    // Only the player starts it, as a browser demands.
    if actions.has_run() || playing.is_some_and(|playing| playing != mood) {
        *soundtrack = Soundtrack { mood: Some(mood), told_at: time.elapsed() };
        requests.write(Request::Music(Some(mood)));
    }
}
