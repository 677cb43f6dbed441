//! Shows why a pose is wrong: light fails at a glance, or some clues then cost more than par.

use super::{count, rival, what_if};
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::Case;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{Step, Technique};
use crate::puzzle::deduction::ways::Question;
use crate::puzzle::light::{Choice, NodeId};

/// Gives a step that settles nothing, and whose assumption is the wrong pose. It tries the shortest
/// reasons first.
pub async fn step(reasoner: &mut Reasoner, known: &Knowledge, wrong: Choice) -> Option<Step> {
    for (links, clues) in [(0, 1), (2, 2), (4, 3)] {
        let bar = what_if::least_effort(links + 1) + 2;
        let chain = what_if::refutation(reasoner, known, wrong, bar).await;
        if let Some(step) = chain.filter(|it| it.chain.len() as u32 <= links) {
            return Some(step);
        }
        if let Some(step) = too_dear(reasoner, known, wrong, clues).await {
            return Some(step);
        }
    }
    with_many_clues(reasoner, known, wrong).await
}

/// Starts from all the clues, and drops each that is not needed.
async fn with_many_clues(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    wrong: Choice,
) -> Option<Step> {
    let supposed = known.par.map(|_| known.with(wrong))?;
    let mut clues = Some(known.clues()).filter(|it| it.len() <= 2 * count::MOST_CLUES)?;
    reasoner.is_impossible(&supposed, Question::about(&clues)).await.then_some(())?;
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !reasoner.is_impossible(&supposed, Question::about(&clues)).await {
            clues.insert(index, clue);
        }
    }
    Some(priced(reasoner, &supposed, wrong, &clues).await)
}

async fn too_dear(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    wrong: Choice,
    size: usize,
) -> Option<Step> {
    let supposed = known.par.map(|_| known.with(wrong))?;
    // Each way that is found meets other clues too, which then need no search.
    let mut met: Vec<Vec<NodeId>> = Vec::new();
    for clues in count::clue_sets(&supposed).filter(|it| it.len() == size).collect::<Vec<_>>() {
        if met.iter().any(|met| clues.iter().all(|it| met.contains(it))) {
            continue;
        }
        reasoner.ask(&supposed, Question::about(&clues)).await;
        match reasoner.next_way().await {
            Ok(None) => return Some(priced(reasoner, &supposed, wrong, &clues).await),
            Ok(Some(way)) => met.push(supposed.clues_met_by(&way)),
            Err(_) => {}
        }
    }
    None
}

/// Draws the cheapest way, if it is only a little too dear. Otherwise it draws where the wrong
/// piece sends light.
async fn priced(
    reasoner: &mut Reasoner,
    supposed: &Knowledge,
    wrong: Choice,
    clues: &[NodeId],
) -> Step {
    let left = supposed.changes_left();
    let mut step = Step::new(Technique::WithinPar, 0, supposed.places(clues.to_vec()));
    step.assumption = Some(supposed.graph.change(wrong));
    step.premises.cells = supposed.only(|&it| it != wrong).settled_cells();
    step.premises.at_par = true;
    step.changes_left = left;
    step.picture.ruled_out.extend(step.assumption);
    if let Some(rival) =
        rival::cheapest(reasoner, supposed, Question::about(clues), clues, |_| true).await
    {
        let target = supposed.graph.node(clues[0]).at;
        step.fact = Some(Fact::Price { changes: rival.pieces.len() as u32, hue: None, target });
        step.picture.rivals.push(rival);
    } else {
        let onward = supposed.rays(supposed.light_with(&[]).onward_from(wrong.node));
        step.picture.failed_light = &Case::of(supposed, &[], &[wrong]).light | &onward;
        step.picture.failures = 1;
    }
    step
}
