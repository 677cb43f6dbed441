//! Listening by measurement: the tests look only at the samples.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::path::Path;

use super::composer::Composer;
use super::scale::Scale;
use super::tone::hertz;
use super::*;
use crate::puzzle::pack::Theme;

const SECOND: usize = SAMPLE_RATE as usize;
/// What four effects and a win leave of the full scale.
const MUSIC_PEAK: f32 = 0.25;
/// A step of -74 dB.
const FAINTEST_CLICK: f32 = 2e-4;

fn cues() -> impl Iterator<Item = Cue> {
    [
        Cue::Turn,
        Cue::Place,
        Cue::Remove,
        Cue::Refuse,
        Cue::Undo,
        Cue::Gate,
        Cue::Hint,
        Cue::Win,
        Cue::Finale,
    ]
    .into_iter()
    .chain((0..7).map(Cue::Note))
}

fn scales() -> [(String, Scale); 8] {
    Theme::ALL.map(|theme| (format!("{theme:?}").to_lowercase(), theme.into()))
}

fn mood(scale: Scale, voices: usize) -> Mood {
    Mood { scale, voices, is_solved: false, volume: 1.0 }
}

fn start(mood: Mood) -> (Music, Conductor) {
    let (music, conductor) = Music::new(1);
    conductor.set(mood);
    (music, conductor)
}

/// The left channel.
fn listen(music: &mut Music, seconds: f32) -> Vec<f32> {
    music.take(2 * (seconds * SAMPLES_A_SECOND) as usize).step_by(2).collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The largest step, counting those from and to silence. The eighth difference all but removes
/// a smooth tone, and makes a step 35 times as high.
fn click(samples: &[f32]) -> f32 {
    let mut differences = [&[0.0; 8], samples, &[0.0; 8]].concat();
    for _ in 0..8 {
        differences = differences.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    peak(&differences) / 35.0
}

/// The amplitude of one pitch, by Goertzel's algorithm under a triangular window.
fn strength(samples: &[f32], pitch: i32) -> f32 {
    let weight = 2.0 * (TAU * f64::from(hertz(pitch) / SAMPLES_A_SECOND)).cos();
    let half = samples.len() as f64 / 2.0;
    let (now, before) = samples.iter().enumerate().fold((0.0, 0.0), |(now, before), (at, &x)| {
        let window = 1.0 - (at as f64 / half - 1.0).abs();
        (window * f64::from(x) + weight * now - before, now)
    });
    (2.0 * (now * now + before * before - weight * now * before).sqrt() / half) as f32
}

/// In the first half second.
fn loudest_pitch(samples: &[f32]) -> i32 {
    let samples = &samples[..samples.len().min(SECOND / 2)];
    (45..96).max_by_key(|&pitch| (1e6 * strength(samples, pitch)) as u32).unwrap()
}

fn is_in_key(scale: Scale, pitch: i32) -> bool {
    (0..7).any(|degree| (scale.pitch(degree) - pitch) % 12 == 0)
}

/// Takes the samples through a WAV file. With `LIGHTBOX_SOUNDS_DIR` set, the file is kept there.
fn render(name: &str, channels: u16, samples: &[f32]) -> Vec<f32> {
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("LIGHTBOX_SOUNDS_DIR").unwrap_or(scratch.path().into());
    let path = Path::new(&folder).join(format!("{name}.wav"));
    let spec = hound::WavSpec {
        channels,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: hound::SampleFormat::Float,
    };
    let mut file = hound::WavWriter::create(&path, spec).unwrap();
    samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
    file.finalize().unwrap();
    hound::WavReader::open(path).unwrap().into_samples().map(Result::unwrap).collect()
}

#[test]
fn rendered_sounds_are_soft_short_and_free_of_clicks() {
    for ((name, scale), cue) in
        scales().into_iter().flat_map(|row| cues().map(move |c| (row.clone(), c)))
    {
        let name = format!("{name}-{cue:?}");
        let samples = render(&name, 1, &cue.samples(scale));
        let (most, longest) = match cue {
            Cue::Finale => (0.25, 6.5),
            Cue::Win => (0.25, 3.0),
            Cue::Note(_) | Cue::Hint => (0.125, 2.0),
            _ => (0.125, 0.25),
        };
        let seconds = samples.len() as f32 / SAMPLES_A_SECOND;
        assert!((seconds - cue.length().as_secs_f32()).abs() < 1e-3 && seconds < longest, "{name}");
        assert!((0.05..most + 1e-6).contains(&peak(&samples)), "{name}: {}", peak(&samples));
        assert!(click(&samples) < FAINTEST_CLICK, "{name} clicks by {}", click(&samples));
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 1e-4, "{name} is off centre by {mean}");
    }
}

#[test]
fn rendered_sounds_of_the_music_are_soft_and_free_of_clicks() {
    for (name, scale) in scales() {
        let (mut music, conductor) = start(mood(scale, 0));
        let mut samples = Vec::new();
        for step in 0..8 {
            conductor.set(Mood { is_solved: step == 7, ..mood(scale, step) });
            samples.extend(music.by_ref().take(2 * 6 * SECOND));
        }
        conductor.stop();
        samples.extend(music);
        let samples = render(&format!("{name}-music"), 2, &samples);
        assert!((0.05..MUSIC_PEAK).contains(&peak(&samples)), "{name}: {}", peak(&samples));
        let right: Vec<f32> = samples.into_iter().skip(1).step_by(2).collect();
        assert!(click(&right) < FAINTEST_CLICK, "{name} clicks by {}", click(&right));
    }
}

#[test]
fn no_change_of_mood_clicks_however_sudden() {
    let mut random = oorandom::Rand32::new(7);
    let (mut music, conductor) = Music::new(7);
    let mut samples = Vec::new();
    for _ in 0..100 {
        conductor.set(Mood {
            scale: scales()[random.rand_range(0..7) as usize].1,
            voices: random.rand_range(0..12) as usize,
            is_solved: random.rand_range(0..4) == 0,
            volume: random.rand_range(0..2) as f32,
        });
        samples.extend(listen(&mut music, 2.0 * random.rand_float().powi(6)));
    }
    conductor.stop();
    samples.extend(listen(&mut music, 1.0));
    assert!((0.05..MUSIC_PEAK).contains(&peak(&samples)), "it peaks at {}", peak(&samples));
    assert!(click(&samples) < FAINTEST_CLICK, "it clicks by {}", click(&samples));
}

#[test]
fn effects_are_in_key_and_the_notes_of_targets_rise() {
    for (name, scale) in scales() {
        let loudest = |cue: Cue| loudest_pitch(&cue.samples(scale));
        cues().for_each(|cue| assert!(is_in_key(scale, loudest(cue)), "{name} {cue:?}"));
        let notes = [0, 1, 2, 3, 4, 5].map(|index| loudest(Cue::Note(index)));
        assert!(notes.is_sorted_by(|a, b| a < b), "{name}: {notes:?}");
        assert!(is_in_key(scale, loudest(Cue::Note(usize::MAX))));
    }
}

#[test]
fn the_win_resolves_the_second_to_the_third() {
    for (name, scale) in scales() {
        let ending = &Cue::Win.samples(scale)[SECOND..];
        let [second, third] = [8, 9].map(|degree| strength(ending, scale.pitch(degree)));
        assert!(third > 4.0 * second, "{name}: {second} and {third}");
    }
}

#[test]
fn each_lit_target_adds_its_note_as_a_voice_and_a_solved_board_is_a_triad() {
    // Before the first note is struck, only the held chord sounds.
    let opening = |mood| listen(&mut start(mood).0, 0.7);
    for (name, scale) in scales() {
        for lit in 0..6 {
            let [before, after] = [lit, lit + 1].map(|voices| opening(mood(scale, voices)));
            let added: Vec<f32> = after.iter().zip(before).map(|(new, old)| new - old).collect();
            assert!(peak(&added) > 1e-3, "{name} {lit}");
            let note = Cue::Note(lit).samples(scale);
            assert_eq!(loudest_pitch(&added) % 12, loudest_pitch(&note) % 12, "{name} {lit}");
        }
        let solved = opening(Mood { is_solved: true, ..mood(scale, 1) });
        let degrees = (0..9).filter(|&degree| strength(&solved, scale.pitch(degree)) > 4e-4);
        assert_eq!(degrees.collect::<Vec<_>>(), [2, 4, 7], "{name}");
    }
}

#[test]
fn half_an_hour_of_music_is_in_key_sparse_and_never_repeats_a_passage() {
    for (seed, (name, scale)) in (0..).zip(scales()) {
        let held = [4, 7, 1].map(|degree| scale.pitch(degree));
        let mut composer = Composer::new(seed);
        let strikes: Vec<(f32, i32)> = (0..(1_800.0 / BLOCK_SECONDS) as u32)
            .filter_map(|block| {
                let strike = composer.advance(mood(scale, 3), held.into_iter())?;
                Some((block as f32 * BLOCK_SECONDS, strike.pitch))
            })
            .collect();
        let pitches: Vec<i32> = strikes.iter().map(|&(_, pitch)| pitch).collect();
        assert!((25..55).contains(&(pitches.len() / 30)), "{name}: {} notes", pitches.len());
        for &pitch in &pitches {
            assert!(is_in_key(scale, pitch), "{name}: {pitch}");
            assert!(held.iter().all(|other| other.abs_diff(pitch) % 12 != 1), "{name}: {pitch}");
        }
        let mut passages = HashSet::new();
        assert!(pitches.windows(16).all(|passage| passages.insert(passage)), "{name} repeats");
        let rests = strikes.windows(2).filter(|pair| pair[1].0 - pair[0].0 > 5.0).count();
        assert!(rests > 30, "{name} rests {rests} times");
    }
}

#[test]
fn the_music_fades_out_and_ends_a_minute_after_the_last_input() {
    let mood = mood(Theme::Classic.into(), 3);
    let (mut music, conductor) = start(mood);
    // Input during the fade brings it back.
    listen(&mut music, 63.0);
    conductor.set(mood);
    assert!(peak(&listen(&mut music, 60.0)[59 * SECOND..]) > 0.005);
    assert!(!conductor.has_ended());

    let fade = listen(&mut music, 10.0);
    assert!((5 * SECOND..7 * SECOND).contains(&fade.len()));
    assert!(peak(&fade[fade.len() - SECOND / 10..]) < 1e-3);
    assert!(conductor.has_ended());
    conductor.set(mood);
    assert_eq!(music.next(), None);
}

#[test]
fn stopped_or_dropped_music_has_ended() {
    let (mut music, conductor) = start(mood(Theme::Dusk.into(), 3));
    listen(&mut music, 2.0);
    conductor.stop();
    conductor.set(mood(Theme::Dusk.into(), 4));
    assert!((SECOND / 10..SECOND / 2).contains(&listen(&mut music, 1.0).len()));
    assert!(conductor.has_ended());

    let (music, conductor) = Music::new(1);
    drop(music);
    assert!(conductor.has_ended());
}

#[test]
fn the_volume_scales_the_samples_down_to_silence() {
    let mood = mood(Theme::Slate.into(), 2);
    let [full, half] = [1.0, 0.5].map(|volume| listen(&mut start(Mood { volume, ..mood }).0, 3.0));
    assert!((peak(&half) / peak(&full) - 0.5).abs() < 1e-3);

    let (mut music, conductor) = start(mood);
    listen(&mut music, 2.0);
    conductor.set(Mood { volume: 0.0, ..mood });
    assert_eq!(peak(&listen(&mut music, 2.0)[SECOND..]), 0.0);
}
