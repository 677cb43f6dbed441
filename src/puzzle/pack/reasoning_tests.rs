//! What the shipped packs promise about the reasoning that solves them.

use super::shipped_tests::PACKS;
use crate::puzzle::testing::shipped;
use crate::puzzle::{Ending, Explanation, Level, Reasoning, Technique, Work};

fn explain(level: &Level) -> Explanation {
    Reasoning::new(level, level.par).finish()
}

#[test]
fn school_teaches_each_technique_in_turn_as_the_first_step_of_a_small_level() {
    let levels = shipped("school");
    assert_eq!(levels.len(), 20);
    let mut taught: Vec<Technique> = Vec::new();
    for level in &levels {
        let Level { name, board, .. } = level;
        assert!(board.width() <= 6 && board.height() <= 6, "{name}");
        let steps = explain(level).steps;
        if !taught.contains(&steps[0].technique) {
            taught.push(steps[0].technique);
        }
        for step in steps.iter().chain(steps.iter().flat_map(|step| &step.chain)) {
            assert!(taught.contains(&step.technique), "{name}: {:?}", step.technique);
        }
    }
    // The others need a tray, gates or a four-way piece, which come in later packs.
    let mut plain = Technique::all();
    plain.retain(|technique| levels.iter().any(|level| technique.applies_to(level)));
    assert_eq!((taught.len(), taught), (15, plain));
}

#[test]
fn only_one_tutorial_needs_a_guess() {
    let levels = PACKS.into_iter().flat_map(shipped);
    let stuck = levels.filter(|level| explain(level).ending != Ending::Complete);
    // It has two solutions at par, so no step can choose between them.
    assert_eq!(stuck.map(|level| level.name).collect::<Vec<_>>(), ["Colour Code"]);
}

#[test]
fn grades_climb_through_each_band_of_afterglow() {
    for band in shipped("afterglow").chunks(8) {
        let grades: Vec<_> = band.iter().map(|level| explain(level).grade()).collect();
        assert!(grades.is_sorted(), "from {}: {grades:?}", band[0].name);
    }
}

#[test]
fn grades_rise_in_waves_through_the_later_packs() {
    for pack in &PACKS[4..] {
        let grade = |level| explain(level).grade();
        let levels = shipped(pack);
        let bands: Vec<Vec<_>> =
            levels.chunks(5).map(|it| it.iter().map(grade).collect()).collect();
        for pair in bands.windows(2) {
            assert!(pair[0].is_sorted() && pair[1][0] < pair[0][4], "{pack}: {pair:?}");
        }
        assert!(bands[bands.len() - 1].contains(&Some(5)), "{pack}: {bands:?}");
    }
}
