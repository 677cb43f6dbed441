//! When the music plays, and what it is told about the board.

use std::time::Duration;

use bevy::prelude::*;

use super::speaker::Speaker;
use super::synth::{Conductor, Mood, Music};
use super::{gain, scale_of};
use crate::game::board::{Light, Stage, Surroundings};
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::{Incoming, Request};
use crate::game::saving::Progress;
use crate::game::ui::Actions;

/// The music fades by itself a minute after it was last told a mood, and is over by this time.
const LONGEST_PLAY: Duration = Duration::from_secs(67);

pub fn plugin(app: &mut App) {
    app.init_resource::<Soundtrack>().add_systems(Phase::Finish, conduct);
}

#[derive(Resource, Default)]
pub struct Soundtrack {
    conductor: Option<Conductor>,
    /// The music was last told this mood. It is `None` once the music has been stopped.
    pub mood: Option<Mood>,
}

fn conduct(
    (mut soundtrack, speaker, clock): (ResMut<Soundtrack>, Option<Res<Speaker>>, Res<Clock>),
    (light, surroundings): (Res<Light>, Res<Surroundings>),
    (progress, actions): (Res<Progress>, Res<Actions>),
    (window, stage): (Single<&Window>, Res<Stage>),
    (mut incoming, mut requests): (MessageReader<Incoming>, MessageWriter<Request>),
) {
    let is_hidden = incoming.read().filter(|event| matches!(event, Incoming::Hidden)).count() > 0;
    let volume = if progress.settings().muted { 0 } else { progress.settings().music_volume };
    if is_hidden || !window.focused || volume == 0 {
        std::mem::take(&mut *soundtrack).conductor.iter().for_each(Conductor::stop);
        return;
    }
    let trace = light.0.as_ref().filter(|_| stage.0.is_some());
    let voices = trace.map_or(0, |trace| trace.lit_targets().len());
    let is_solved = voices > 0 && trace.is_some_and(|trace| trace.is_solved());
    let mood = Mood { scale: scale_of(surroundings.0), voices, is_solved, volume: gain(volume) };
    soundtrack.conductor.take_if(|conductor| conductor.has_ended());
    // Only the player starts it, as a browser demands.
    if actions.has_run() && soundtrack.conductor.is_none() {
        let (music, conductor) = Music::new(clock.now().timestamp_micros().unsigned_abs());
        if let Some(speaker) = speaker {
            speaker.play(music);
        }
        soundtrack.conductor = Some(conductor);
    }
    let is_news = actions.has_run() || soundtrack.mood != Some(mood);
    if let Some(conductor) = soundtrack.conductor.as_ref().filter(|_| is_news) {
        conductor.set(mood);
        soundtrack.mood = Some(mood);
        requests.write(Request::Sound(LONGEST_PLAY.as_secs_f32()));
    }
}
