//! Ambient motion, and its end: a game that is left alone draws no frames at all.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::phase::Phase;
use super::platform::Capabilities;
use super::saving::Progress;

const AWAKE_SECONDS: f32 = 6.0;
const EASE_SECONDS: f32 = 1.5;
/// A change of screen, its layout and a new render pipeline each take a frame.
const SETTLING_FRAMES: u32 = 4;
/// Shaders arrive as assets over the first frames.
const FIRST_FRAMES: u32 = 20;

pub fn plugin(app: &mut App) {
    app.insert_resource(Motion { frames_owed: FIRST_FRAMES, ..default() })
        .add_systems(Phase::Act, advance_ambience)
        .add_systems(Last, (despawn_fleeting, ask_for_frame).chain());
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Motion {
    /// This much of the ambient motion is left, from 1 to 0.
    pub ambience: f32,
    /// Counts the seconds of ambient motion so far. It slows down as the motion eases out.
    pub clock: f32,
    pub is_reduced: bool,
    idle_since: Option<Duration>,
    frames_owed: u32,
}

impl Motion {
    /// Keeps frames coming until what just changed is on the screen.
    pub fn stay_awake(&mut self) {
        self.frames_owed = self.frames_owed.max(SETTLING_FRAMES);
    }

    /// Starts the ambient motion again.
    pub fn note_input(&mut self) {
        self.idle_since = None;
        self.stay_awake();
    }

    /// Gives a slow wave between -1 and 1 that dies away at rest.
    pub fn breath(&self, offset: f32) -> f32 {
        (self.clock * 1.8 + offset).sin() * self.ambience
    }

    /// Makes a tween that, under reduced motion, jumps to its end.
    pub fn tween<C>(
        &self,
        ease: EaseFunction,
        millis: u64,
        lens: impl Lens<C> + Send + Sync + 'static,
    ) -> TweenAnim
    where
        C: Component<Mutability = bevy::ecs::component::Mutable>,
    {
        let duration =
            if self.is_reduced { Duration::from_nanos(1) } else { Duration::from_millis(millis) };
        TweenAnim::new(Tween::new(ease, duration, lens))
    }
}

/// Moves with the ambient clock, so frames keep coming for as long as that runs.
#[derive(Component, Default)]
pub struct Restless;

/// The entity is despawned when its tween ends.
#[derive(Component)]
pub struct Fleeting;

fn advance_ambience(
    time: Res<Time<Real>>,
    window: Single<&Window>,
    (progress, platform): (Res<Progress>, Res<Capabilities>),
    mut motion: ResMut<Motion>,
) {
    motion.is_reduced = progress.reduces_motion(&platform);
    let idle = (time.elapsed() - *motion.idle_since.get_or_insert(time.elapsed())).as_secs_f32();
    let left = ((AWAKE_SECONDS + EASE_SECONDS - idle) / EASE_SECONDS).clamp(0.0, 1.0);
    let ceiling = if window.focused && !motion.is_reduced { left } else { 0.0 };
    let delta = time.delta_secs().min(0.1);
    motion.ambience = (motion.ambience + delta * 3.0).min(ceiling);
    motion.clock += delta * motion.ambience;
}

fn despawn_fleeting(
    mut commands: Commands,
    finished: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>,
) {
    for entity in &finished {
        commands.entity(entity).try_despawn();
    }
}

fn ask_for_frame(
    mut motion: ResMut<Motion>,
    (tweens, restless): (Query<(), With<TweenAnim>>, Query<(), With<Restless>>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Only a board has ambient motion, so a plain page rests at once.
    let is_breathing = motion.ambience > 0.0 && !restless.is_empty();
    if motion.frames_owed > 0 || is_breathing || !tweens.is_empty() {
        redraw.write(RequestRedraw);
    }
    motion.frames_owed = motion.frames_owed.saturating_sub(1);
}
