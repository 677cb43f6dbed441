//! What the shipped packs promise about the reasoning that solves them.

use super::shipped_tests::manifest;
use super::slug;
use crate::puzzle::testing::{PACKS, explain, explained, shipped};
use crate::puzzle::{Level, Step, Technique};

fn grades(pack: &str) -> Vec<u8> {
    let levels = explained().iter().filter(|it| it.pack == pack);
    levels.map(|it| it.explanation.grade().unwrap()).collect()
}

#[test]
fn school_teaches_each_technique_in_turn_in_the_first_hint_of_a_small_level() {
    let (manifest, levels) = (manifest("school"), shipped("school"));
    assert_eq!(levels.len(), 30);
    let mut taught: Vec<Technique> = Vec::new();
    for (stem, level) in manifest.file_stems().zip(&levels) {
        let Level { name, board, .. } = level;
        assert!(board.width() <= 6 && board.height() <= 6, "{name}");
        let steps = explain(level).1.steps;
        if let Some(&technique) = manifest.lessons.get(slug(stem)) {
            let first_move = steps.iter().position(|it| it.is_move(board)).unwrap();
            assert!(steps[..=first_move].iter().any(|it| it.technique == technique), "{name}");
            taught.push(technique);
        }
        for step in steps.iter().chain(steps.iter().flat_map(|step| &step.chain)) {
            assert!(taught.contains(&step.technique), "{name}: {:?}", step.technique);
        }
    }
    assert_eq!(taught, Technique::ALL);
}

#[test]
fn every_argument_is_complete_and_short_and_nearly_every_step_is_plain() {
    let (mut steps, mut plain) = (0, 0);
    for it in explained() {
        let (level, explanation) = (&it.level, &it.explanation);
        let room = explanation.room(&level.board, level.par.unwrap(), level.supply());
        assert!(explanation.grade().is_some() && room >= 0, "{}: {room}", level.name);
        for (index, step) in explanation.steps.iter().enumerate() {
            let is_used = explanation.steps[index + 1..].iter().any(|it| it.rests_on(step));
            assert!(is_used || step.is_move(&level.board), "{}: {step:?}", level.name);
        }
        steps += explanation.steps.len();
        plain += explanation.steps.iter().filter(|it| Step::is_plain(it)).count();
    }
    assert!(plain * 100 >= steps * 95, "{plain} of {steps}");
}

#[test]
fn the_first_five_levels_of_lumen_are_easy() {
    assert!(grades("lumen")[..5].iter().all(|&grade| grade <= 2));
}

#[test]
fn grades_climb_through_each_band() {
    for pack in PACKS {
        let mut grades = grades(pack);
        // The finale is last, whatever its grade.
        grades.pop();
        for band in manifest(pack).bands {
            let band: Vec<u8> = grades.drain(..band.levels.len().min(grades.len())).collect();
            assert!(band.is_sorted(), "{pack}: {band:?}");
        }
    }
}

#[test]
fn grades_rise_in_waves_through_the_later_packs() {
    for pack in &PACKS[4..] {
        let grades = grades(pack);
        let bands: Vec<&[u8]> = grades.chunks(5).collect();
        assert!(bands.windows(2).all(|pair| pair[1][0] < pair[0][4]), "{pack}: {bands:?}");
        assert!(bands[bands.len() - 1].contains(&5), "{pack}: {bands:?}");
    }
}

#[test]
fn the_difficulty_of_a_pack_is_its_mean_grade() {
    for pack in PACKS {
        let grades = grades(pack);
        let mean = grades.iter().map(|&it| f32::from(it)).sum::<f32>() / grades.len() as f32;
        assert_eq!(manifest(pack).difficulty, Some(mean.round() as u8), "{pack}");
    }
}
