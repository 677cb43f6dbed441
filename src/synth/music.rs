//! The music as a stream of samples, and the handle by which the game steers it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use super::chord::Chord;
use super::composer::Composer;
use super::mood::Mood;
use super::room::Room;
use super::tone::Tone;
use super::{BLOCK, BLOCK_SECONDS, ease};
use crate::puzzle::pack::Theme;

const IDLE_SECONDS: f32 = 60.0;
const IDLE_FADE_SECONDS: f32 = 6.0;
const STOP_FADE_SECONDS: f32 = 0.3;
const FADE_IN_SECONDS: f32 = 1.0;
/// The volume follows the mood's with this time constant.
const VOLUME_SECONDS: f32 = 0.08;
const STRIKE_GAIN: f32 = 0.09;

#[derive(Default)]
struct Shared {
    /// The music only tries this lock, so the audio thread never waits.
    new_mood: Mutex<Option<Mood>>,
    is_stopped: AtomicBool,
    has_ended: AtomicBool,
}

pub struct Conductor(Arc<Shared>);

impl Conductor {
    /// Sets the mood, or without one stops the music. If no music goes on to take the mood, it
    /// gives new music to play.
    pub fn direct(current: &mut Option<Self>, mood: Option<Mood>, seed: u64) -> Option<Music> {
        let Some(mood) = mood else {
            current.take()?.stop();
            return None;
        };
        if let Some(conductor) = current.as_ref().filter(|it| !it.has_ended()) {
            conductor.set(mood);
            return None;
        }
        let (music, conductor) = Music::new(seed);
        current.insert(conductor).set(mood);
        Some(music)
    }
    /// Each call counts as input: a minute after the last one, the music fades out and ends.
    pub(super) fn set(&self, mood: Mood) {
        if let Ok(mut new_mood) = self.0.new_mood.lock() {
            *new_mood = Some(mood);
        }
    }

    /// Ends the music after a short fade. No later `set` brings it back.
    pub(super) fn stop(&self) {
        self.0.is_stopped.store(true, Ordering::Relaxed);
    }

    /// It is also true once the music has been dropped, as it is when its sound device closes.
    pub(super) fn has_ended(&self) -> bool {
        self.0.has_ended.load(Ordering::Relaxed)
    }
}

/// It gives left and right samples in turn. It is silent until its conductor sets a mood.
pub struct Music {
    shared: Arc<Shared>,
    mood: Mood,
    composer: Composer,
    chord: Chord,
    ringing: Vec<Tone>,
    room: Room,
    idle_seconds: f32,
    /// It runs from 0, faded out, to 1.
    presence: f32,
    volume: f32,
    block: [f32; 2 * BLOCK],
    played: usize,
}

impl Music {
    pub(super) fn new(seed: u64) -> (Self, Conductor) {
        let shared = Arc::<Shared>::default();
        let music = Self {
            shared: shared.clone(),
            mood: Mood { scale: Theme::Classic.into(), voices: 0, is_solved: false, volume: 0.0 },
            composer: Composer::new(seed),
            chord: Chord::new(seed),
            // Room for three phrases, so that the audio thread does not allocate.
            ringing: Vec::with_capacity(27),
            room: Room::new(3.0, 0.4),
            idle_seconds: 0.0,
            presence: 0.0,
            volume: 0.0,
            block: [0.0; 2 * BLOCK],
            played: 2 * BLOCK,
        };
        (music, Conductor(shared))
    }

    fn follow(&mut self, mood: Mood) {
        let is_new_key = mood.scale != self.mood.scale;
        if is_new_key || (mood.is_solved && !self.mood.is_solved) {
            // What still rings belongs to another key, or to a chord that the win has left.
            self.damp();
            self.composer.start_again(mood);
        }
        self.chord.follow(mood);
        self.mood = mood;
        self.idle_seconds = 0.0;
    }

    fn damp(&mut self) {
        self.ringing.iter_mut().for_each(|tone| tone.glide(0.0, 0.3));
    }

    /// Moves the fade and the volume on by one block, and says whether the music goes on.
    fn fade(&mut self) -> bool {
        self.idle_seconds += BLOCK_SECONDS;
        let seconds = if self.shared.is_stopped.load(Ordering::Relaxed) {
            -STOP_FADE_SECONDS
        } else if self.idle_seconds > IDLE_SECONDS {
            -IDLE_FADE_SECONDS
        } else {
            FADE_IN_SECONDS
        };
        let was_present = self.presence > 0.0;
        self.presence = (self.presence + BLOCK_SECONDS / seconds).clamp(0.0, 1.0);
        let change = self.mood.volume - self.volume;
        // The last step is whole, or a volume on its way to 0 would reach slow denormal numbers.
        self.volume +=
            change * if change.abs() < 1e-5 { 1.0 } else { BLOCK_SECONDS / VOLUME_SECONDS };
        was_present || self.presence > 0.0
    }

    fn gain(&self) -> f32 {
        self.volume * ease(self.presence)
    }

    fn compute_block(&mut self) -> Option<()> {
        if self.shared.has_ended.load(Ordering::Relaxed) {
            return None;
        }
        if let Some(mood) = self.shared.new_mood.try_lock().ok().and_then(|mut new| new.take()) {
            self.follow(mood);
        }
        let mut gain = self.gain();
        if !self.fade() {
            self.shared.has_ended.store(true, Ordering::Relaxed);
            return None;
        }
        let gain_step = (self.gain() - gain) / BLOCK as f32;

        if let Some(strike) = self.composer.advance(self.mood, self.chord.pitches()) {
            if strike.starts_phrase {
                // As a pianist lifts the pedal, or the old bass note would muddy the new one.
                self.damp();
            }
            let gain = STRIKE_GAIN * strike.force;
            self.ringing.push(Tone::struck(self.mood.scale.timbre, strike.pitch, gain, 1.0));
        }
        let mut dry = [0.0; BLOCK];
        self.ringing.retain_mut(|tone| tone.add_to(&mut dry));
        self.chord.add_to(&mut dry);

        for (pair, dry) in self.block.as_chunks_mut().0.iter_mut().zip(&dry) {
            let [left, right] = self.room.hear(*dry);
            gain += gain_step;
            *pair = [left * gain, right * gain];
        }
        self.played = 0;
        Some(())
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        self.shared.has_ended.store(true, Ordering::Relaxed);
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == self.block.len() {
            self.compute_block()?;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}
