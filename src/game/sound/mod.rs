//! Sound: what is played when, without ever piling up.

mod soundtrack;

use std::time::Duration;

use bevy::prelude::*;

#[cfg(test)]
pub use soundtrack::Soundtrack;

use super::board::{
    GateMoved, LaserTurned, LevelSolved, Light, MirrorRotated, PiecePlaced, PieceRemoved, Refused,
    Surroundings, TargetLit,
};
use super::phase::Phase;
use super::platform::Request;
use super::saving::Progress;
pub use crate::synth::Cue;
use crate::synth::Effect;

/// Together with the synthesiser's peak, this keeps the sum from clipping.
const MOST_VOICES: usize = 4;
/// The same sound again within this time would only be louder.
const SHORTEST_REPEAT: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .add_plugins(soundtrack::plugin)
        .add_systems(Phase::Finish, (cue_board_sounds, end_voices, play_cues).chain());
}

impl Message for Cue {}

/// Gives the factor on the samples for a volume in tenths.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / 10.0).powf(1.5)
}

/// It stands for an effect for as long as that sounds.
#[derive(Component)]
pub struct Voice {
    pub cue: Cue,
    started: Duration,
}

fn cue_board_sounds(
    (mut rotated, mut placed, mut removed): (
        MessageReader<MirrorRotated>,
        MessageReader<PiecePlaced>,
        MessageReader<PieceRemoved>,
    ),
    (mut refused, mut lit, mut solved): (
        MessageReader<Refused>,
        MessageReader<TargetLit>,
        MessageReader<LevelSolved>,
    ),
    (mut gates, mut lasers, light): (
        MessageReader<GateMoved>,
        MessageReader<LaserTurned>,
        Res<Light>,
    ),
    mut cues: MessageWriter<Cue>,
) {
    let lit_count = light.0.as_ref().map_or(0, |trace| trace.lit_targets().len());
    let happened = [
        (gates.read().count(), Cue::Gate),
        (rotated.read().count() + lasers.read().count(), Cue::Turn),
        (placed.read().count(), Cue::Place),
        (removed.read().count(), Cue::Remove),
        (refused.read().count(), Cue::Refuse),
        (solved.read().filter(|event| event.by_a_move).count(), Cue::Win),
        (lit.read().count(), Cue::Note(lit_count.saturating_sub(1))),
    ];
    cues.write_batch(happened.into_iter().filter(|&(count, _)| count > 0).map(|(_, cue)| cue));
}

fn end_voices(mut commands: Commands, time: Res<Time<Real>>, voices: Query<(Entity, &Voice)>) {
    for (entity, voice) in &voices {
        // The slack covers the device's own delay, and the time that it takes to open.
        if time.elapsed() > voice.started + voice.cue.length() + Duration::from_millis(300) {
            commands.entity(entity).despawn();
        }
    }
}

fn play_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    (progress, time): (Res<Progress>, Res<Time<Real>>),
    (voices, surroundings): (Query<&Voice>, Res<Surroundings>),
) {
    let cues: Vec<Cue> = cues.read().copied().collect();
    let settings = progress.settings();
    if settings.muted || settings.volume == 0 {
        return;
    }
    // One sound for the hand and one for the light. An undo comes first, and stands for all that it
    // turns.
    let firsts = [true, false].map(|musical| cues.iter().find(|cue| cue.is_musical() == musical));
    let mut playing = voices.iter().count();
    for &cue in firsts.into_iter().flatten() {
        // There is room for one of these at a time, on top of the others.
        let is_fanfare = |cue| matches!(cue, Cue::Win | Cue::Finale);
        let clashes = |voice: &Voice| match time.elapsed() - voice.started {
            age if is_fanfare(cue) => is_fanfare(voice.cue) && age < voice.cue.length() / 2,
            age => voice.cue == cue && age < SHORTEST_REPEAT,
        };
        if voices.iter().any(clashes) || (playing >= MOST_VOICES && !is_fanfare(cue)) {
            continue;
        }
        playing += 1;
        let (scale, volume) = (surroundings.0.into(), gain(settings.volume));
        commands.spawn(Voice { cue, started: time.elapsed() });
        commands.write_message(Request::Effect(Effect { cue, scale, volume }));
    }
}
