//! Finds the laser that has to serve some targets, where their colours do not give it away.

use crate::puzzle::Hue;
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_CASES, MOST_PREMISES, Step, Technique};
use crate::puzzle::deduction::ways::{Question, Way};
use crate::puzzle::light::{Choice, NodeId, Rays};

const EFFORT: u32 = 4;
const MOST_LASERS: usize = 6;

pub async fn step(reasoner: &mut Reasoner, known: &Knowledge, clues: &[NodeId]) -> Option<Step> {
    let graph = &*known.graph;
    // A laser might serve a target only by opening a gate.
    if graph.has_gates() || !(2..=MOST_LASERS).contains(&graph.lasers.len()) {
        return None;
    }
    let clues = &clues[..clues.len().min(MOST_PREMISES)];
    let positions = positions(reasoner, known, clues).await.unwrap_or_default();
    for &laser in graph.lasers.iter().filter(|&&id| graph.node(id).poses.all.len() == 1) {
        let (targets, hue, relied_on) = match shared_colour(known, laser, clues, &positions) {
            Some((targets, hue)) => (targets, Some(hue), clues.to_vec()),
            None => {
                let targets = only_its(reasoner, known, laser, clues).await;
                (targets.clone(), None, targets)
            }
        };
        if !targets.is_empty() {
            let mut step = Step::new(Technique::Owner, EFFORT, known.places(targets.clone()));
            let at = graph.node(laser).at;
            step.fact = Some(Fact::Owner { laser: at, targets: known.places(targets), hue });
            step.premises.clues = known.places(relied_on);
            step.premises.cells = known.settled_cells();
            step.premises.at_par = true;
            step.picture.focus = Some(at);
            step.picture.line.light = known.rays(known.light_of(laser, &[]).beams);
            return Some(step);
        }
    }
    None
}

/// Lists the targets that another laser has the colour for, but cannot reach within par.
async fn only_its(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    laser: NodeId,
    clues: &[NodeId],
) -> Vec<NodeId> {
    let mut targets = Vec::new();
    for &clue in clues {
        let &[goal] = known.goals_of(clue) else { continue };
        let has_colour =
            |&&id: &&NodeId| known.graph.node(id).poses.any.emits.intersects(known.useful_to(goal));
        let question =
            Question { goal: Some(goal), dark_laser: Some(laser), ..Question::default() };
        if known.graph.lasers.iter().filter(has_colour).count() > 1
            && reasoner.is_impossible(known, question).await
        {
            targets.push(clue);
        }
    }
    targets
}

/// Finds two or more targets that need one colour, and get it from this white laser in every
/// position.
fn shared_colour(
    known: &Knowledge,
    laser: NodeId,
    clues: &[NodeId],
    positions: &[Way],
) -> Option<(Vec<NodeId>, Hue)> {
    let is_white = known.graph.node(laser).start().optics.emits.hues().contains(Hue::White);
    let lights: Vec<_> = positions.iter().map(|it| known.light_of(laser, it)).collect();
    let served = |hue| {
        let is_served = |&clue: &NodeId| {
            let goal = known.goals_of(clue).iter().find(|it| it.rays == Rays::of_hue(hue));
            goal.is_some_and(|&goal| lights.iter().all(|light| light.meets(goal)))
        };
        (clues.iter().copied().filter(is_served).collect::<Vec<_>>(), hue)
    };
    let colours = Hue::PRIMARIES.into_iter().filter(|_| is_white && !lights.is_empty());
    colours.map(served).find(|(targets, _)| targets.len() > 1)
}

/// Lists every position that meets the clues, if there are few ways and at most one change to spare.
async fn positions(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    clues: &[NodeId],
) -> Option<Vec<Way>> {
    let mut positions = reasoner.ways(known, clues, MOST_CASES).await?;
    for way in positions.clone() {
        match known.changes_left() - way.len() as u32 {
            0 => continue,
            1 => {}
            _ => return None,
        }
        let mut after = known.clone();
        way.iter().for_each(|&choice| after.settle(choice));
        for node in known.graph.ids() {
            let changes = after.poses(node).indices().skip(1);
            let longer =
                changes.map(|pose| [&way[..], &[Choice { node, pose: pose as u16 }]].concat());
            let meets = |met: Vec<NodeId>| clues.iter().all(|clue| met.contains(clue));
            positions.extend(longer.filter(|it| meets(known.clues_met_by(it))));
        }
    }
    Some(positions)
}
