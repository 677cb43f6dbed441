//! Which notes the music strikes, and when.
//!
//! A verse invents a motif, plays it in two to four phrases with a change in each, and then rests.
//! A phrase is a broken chord in the bass, and the motif above it.

use std::collections::VecDeque;

use oorandom::Rand32;

use super::mood::Mood;
use super::scale::{Mode, Scale};
use super::{BLOCK_SECONDS, random_between};

/// A tune moves on rungs: the mode's five tune degrees, octave after octave from the tonic's.
const LOWEST_RUNG: i32 = 2;
const HIGHEST_RUNG: i32 = 9;
const LONGEST_MOTIF: usize = 6;
/// A tune moves mostly by steps, and now and then by a leap.
const MOVES: [i32; 10] = [-1, -1, -1, 1, 1, 1, -2, 2, 2, -3];
const BEATS: [f32; 8] = [0.5, 0.5, 1.0, 1.0, 1.0, 1.5, 2.0, 2.0];
/// The win rings out before the music goes on.
const BEATS_AFTER_WIN: f32 = 4.0;

pub struct Strike {
    pub pitch: i32,
    /// It runs from 0 to 1.
    pub force: f32,
    pub starts_phrase: bool,
}

struct Planned {
    degree: i32,
    force: f32,
    beats_to_next: f32,
}

pub struct Composer {
    random: Rand32,
    plan: VecDeque<Planned>,
    beats_to_next: f32,
    /// It holds, for each note, the beats until the next one and the rungs to it.
    motif: Vec<(f32, i32)>,
    phrases_left: u32,
    root: i32,
    /// These pitches were struck last, and may still be ringing.
    recent: [Option<i32>; 3],
}

impl Composer {
    pub fn new(seed: u64) -> Self {
        Self {
            random: Rand32::new(seed),
            plan: VecDeque::with_capacity(LONGEST_MOTIF + 3),
            beats_to_next: 1.0,
            motif: Vec::with_capacity(LONGEST_MOTIF),
            phrases_left: 0,
            root: 0,
            recent: [None; 3],
        }
    }

    /// Drops the phrase in hand. The next one starts a verse on the tonic.
    pub fn start_again(&mut self, mood: Mood) {
        self.plan.clear();
        (self.phrases_left, self.root) = (0, 0);
        self.beats_to_next = if mood.is_solved { BEATS_AFTER_WIN } else { 1.5 };
    }

    /// Moves on by one block. A note that would clash is moved by a degree, or left out.
    pub fn advance(
        &mut self,
        mood: Mood,
        held: impl Iterator<Item = i32> + Clone,
    ) -> Option<Strike> {
        self.beats_to_next -= BLOCK_SECONDS * f32::from(mood.scale.beats_a_minute) / 60.0;
        if self.beats_to_next > 0.0 {
            return None;
        }
        let starts_phrase = self.plan.is_empty();
        if starts_phrase {
            self.plan_phrase(mood);
        }
        let note = self.plan.pop_front()?;
        // A player is never quite in time, nor quite even.
        self.beats_to_next = note.beats_to_next * random_between(&mut self.random, 0.96, 1.06);
        let force = note.force * random_between(&mut self.random, 0.8, 1.0);

        let sounding = held.chain(self.recent.into_iter().flatten());
        let pitch = consonant_pitch(mood.scale, note.degree, sounding);
        self.recent = [pitch, self.recent[0], self.recent[1]];
        Some(Strike { pitch: pitch?, force, starts_phrase })
    }

    fn plan_phrase(&mut self, mood: Mood) {
        if self.phrases_left == 0 {
            self.phrases_left = self.random.rand_range(2..5);
            self.motif.clear();
            for _ in 0..self.random.rand_range(3..LONGEST_MOTIF as u32 + 1) {
                let note = (self.pick(&BEATS), self.pick(&MOVES));
                self.motif.push(note);
            }
        } else {
            self.vary_motif();
        }
        self.phrases_left -= 1;
        if mood.is_solved {
            self.root = 0;
        }
        self.plan_bass();
        self.plan_tune(mood.scale.mode);
        // The tonic has two chances, so that the harmony keeps coming home.
        let [a, b, c, d, e] = mood.scale.mode.roots;
        self.root = self.pick(&[0, a, b, c, d, e]);
    }

    fn vary_motif(&mut self) {
        let index = self.random.rand_range(0..self.motif.len() as u32 - 1) as usize;
        match self.random.rand_range(0..4) {
            0 => self.motif.iter_mut().for_each(|(_, rungs)| *rungs = -*rungs),
            1 => self.motif[index].0 = self.pick(&BEATS),
            _ => self.motif[index].1 = self.pick(&MOVES),
        }
    }

    fn plan_bass(&mut self) {
        let beats = self.pick(&[0.06, 0.5, 1.0, 1.0]);
        // Degrees above the root: its fifth, its octave and its tenth.
        let shape = self.pick::<&[i32]>(&[&[0], &[0, 4], &[0, 9], &[0, 4, 7], &[0, 4, 9]]);
        for (index, above) in shape.iter().enumerate() {
            self.plan.push_back(Planned {
                degree: self.root - 7 + above,
                force: if index == 0 { 0.6 } else { 0.45 },
                beats_to_next: if index + 1 == shape.len() { 1.0 + beats } else { beats },
            });
        }
    }

    fn plan_tune(&mut self, mode: &Mode) {
        let degree_at = |rung: i32| 7 * (rung / 5) + mode.tune[rung as usize % 5];
        let rest = match self.phrases_left {
            0 => random_between(&mut self.random, 8.0, 13.0),
            _ => random_between(&mut self.random, 3.0, 5.0),
        };
        let mut rung = self.pick(&[4, 5, 6, 7]);
        let last = self.motif.len() - 1;
        for (index, &(beats, rungs)) in self.motif[..last].iter().enumerate() {
            let force = 1.0 - 0.06 * index as f32;
            self.plan.push_back(Planned { degree: degree_at(rung), force, beats_to_next: beats });
            let fits = (LOWEST_RUNG..=HIGHEST_RUNG).contains(&(rung + rungs));
            rung += if fits { rungs } else { -rungs };
        }
        // A phrase comes to rest on the nearest note of its chord.
        let ending = (LOWEST_RUNG..=HIGHEST_RUNG)
            .filter(|&end| matches!((degree_at(end) - self.root).rem_euclid(7), 0 | 2 | 4))
            .min_by_key(|end| (end - rung).abs());
        let degree = degree_at(ending.unwrap_or(rung));
        self.plan.push_back(Planned { degree, force: 0.75, beats_to_next: rest });
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.rand_range(0..choices.len() as u32) as usize]
    }
}

/// The harshest intervals are the semitone, and the semitone widened by octaves.
fn consonant_pitch(
    scale: Scale,
    degree: i32,
    sounding: impl Iterator<Item = i32> + Clone,
) -> Option<i32> {
    [degree, degree - 1, degree + 1]
        .into_iter()
        .map(|degree| scale.pitch(degree))
        .find(|pitch| sounding.clone().all(|other| pitch.abs_diff(other) % 12 != 1))
}
