//! Supposes the wrong pose of one piece, and follows the light until that fails.

use std::collections::BTreeSet;

use super::follow::{Forced, all_forced};
use crate::puzzle::deduction::failure::{Failure, simplest_failure};
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_CASES, MOST_PREMISES, Step, Technique};
use crate::puzzle::light::{Choice, NodeId};

/// A chain has no more steps than this before the failure.
const MOST_LINKS: u32 = 4;

/// Gives the effort of a chain of this many of the easiest steps.
pub const fn least_effort(links: u32) -> u32 {
    5 + 2 * links
}

/// Gives the what-if with the least effort, if that is below `bar`.
pub async fn step(reasoner: &mut Reasoner, known: &Knowledge, mut bar: u32) -> Option<Step> {
    let mut best = None;
    for node in known.open_pieces() {
        if bar <= least_effort(1) {
            break;
        }
        // All wrong poses but one must fail at a glance.
        let (right, mut doubtful, mut plain) = (reasoner.solved_pose(node), Vec::new(), Vec::new());
        let poses = (0..known.poses(node).count() as u16).map(|pose| Choice { node, pose });
        for choice in poses.filter(|&it| it != right) {
            match simplest_failure(known, &known.with(choice)) {
                Some(failure) => plain.push(failure),
                None => doubtful.push(choice),
            }
        }
        let &[wrong] = &doubtful[..] else { continue };
        let Some(mut step) = refutation(reasoner, known, wrong, bar).await else { continue };
        plain.iter().for_each(|failure| add_failure(&mut step, known, failure));
        step.effort += 2 * step.premises.clues.len().saturating_sub(MOST_PREMISES) as u32;
        step.settled = vec![known.graph.change(right)];
        if step.effort < bar && step.picture.failures <= MOST_CASES {
            (bar, best) = (step.effort, Some(step));
        }
    }
    best
}

/// Gives the chain from a pose to a failure, as a step that settles nothing.
pub async fn refutation(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    wrong: Choice,
    bar: u32,
) -> Option<Step> {
    let (mut supposed, mut links) = (known.with(wrong), Vec::<Forced>::new());
    let mut failure = simplest_failure(known, &supposed);
    for _ in (1..=MOST_LINKS).take_while(|&links| least_effort(links) < bar) {
        if failure.is_some() {
            break;
        }
        let mut forced = all_forced(reasoner, &supposed, false).await;
        forced.sort_by_key(|it| it.effort);
        forced.first()?;
        for link in forced {
            let before = supposed.clone();
            supposed.settle(link.choice);
            links.push(link);
            failure = simplest_failure(&before, &supposed);
            if failure.is_some() {
                break;
            }
        }
    }
    let failure = failure?;
    let mut cells: BTreeSet<NodeId> = failure.cells(&supposed).collect();
    let mut chain = Vec::new();
    for link in links.into_iter().rev() {
        if cells.contains(&link.choice.node) {
            cells.extend(link.cells(&supposed));
            chain.insert(0, link);
        }
    }
    let hardest = chain.iter().map(|it| it.effort).fold(2 * failure.cases() as u32, u32::max);
    let effort = least_effort(chain.len() as u32) + hardest.saturating_sub(3) / 2;
    if chain.len() as u32 > MOST_LINKS || effort >= bar {
        return None;
    }
    let mut step = Step::new(Technique::WhatIf, effort, BTreeSet::new());
    let mut supposed = known.with(wrong);
    for link in &chain {
        step.chain.push(link.to_step(&supposed));
        supposed.settle(link.choice);
    }
    step.premises.clues = known.places(chain.iter().flat_map(Forced::clues));
    step.premises.cells = &known.places(cells) & &known.settled_cells();
    step.assumption = Some(known.graph.change(wrong));
    step.picture.ruled_out.extend(step.assumption);
    step.picture.line.pieces = chain.iter().map(|it| known.graph.change(it.choice)).collect();
    add_failure(&mut step, known, &failure);
    Some(step)
}

fn add_failure(step: &mut Step, known: &Knowledge, failure: &Failure) {
    let clue = known.graph.node(failure.goal.node).at;
    step.premises.clues.insert(clue);
    step.premises.cells.extend(known.places::<Vec<_>>(failure.cells(known)));
    step.picture.clues.insert(clue);
    failure.draw(known, &mut step.picture);
    step.picture.focus = None;
}
