//! Shortens an argument: drops what no move rests on, and joins steps that follow one line.

use super::step::{MOST_CASES, Step, Technique};
use crate::puzzle::Board;

pub fn trim(steps: Vec<Step>, start: &Board) -> Vec<Step> {
    let mut needed: Vec<Step> = Vec::new();
    for step in steps.into_iter().rev() {
        if step.is_move(start) || needed.iter().any(|later| later.rests_on(&step)) {
            needed.push(step);
        }
    }
    let mut trimmed: Vec<Step> = Vec::new();
    for step in needed.into_iter().rev() {
        let is_told = step.fact.is_some() && trimmed.iter().any(|it| it.fact == step.fact);
        match trimmed.last_mut() {
            _ if is_told => {}
            Some(last) if goes_on(last, &step) => join(last, step),
            _ => trimmed.push(step),
        }
    }
    trimmed
}

/// Says whether the later step follows the same line further, and one picture can show both.
fn goes_on(step: &Step, later: &Step) -> bool {
    matches!(step.technique, Technique::OnlyWayIn | Technique::DeadEnd | Technique::IntoSensor)
        && (step.technique, &step.premises.clues) == (later.technique, &later.premises.clues)
        && later.rests_on(step)
        && step.picture.focus == later.picture.focus
        && step.picture.failures + later.picture.failures <= MOST_CASES
}

fn join(step: &mut Step, later: Step) {
    let is_earlier = |at: &_| step.settled.iter().all(|it| it.at != *at);
    step.premises.cells.extend(later.premises.cells.into_iter().filter(is_earlier));
    step.settled.extend(later.settled);
    step.picture.add(later.picture);
    step.effort = step.effort.max(later.effort);
}
