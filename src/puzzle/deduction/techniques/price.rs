//! Works out how many changes it takes to reach some targets, and adds the prices up.

use itertools::Itertools;

use crate::puzzle::Hue;
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::Case;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_PREMISES, Step, Technique};
use crate::puzzle::light::{NodeId, Rays};

/// Only this many targets of a colour are priced.
const MOST_TARGETS: usize = 6;

/// Prices each colour from the start. There are no such prices where one colour's route can rest
/// on a change that this colour never meets.
pub async fn of_colours(reasoner: &mut Reasoner, known: &Knowledge) -> Vec<Step> {
    let (known, mut steps) = (known.only(|_| false), Vec::new());
    let graph = &*known.graph;
    if graph.has_gates()
        || graph.nodes.iter().any(|it| !it.poses.recolouring.is_empty())
        || graph.lasers.iter().any(|&id| known.is_open(id))
    {
        return steps;
    }
    for hue in Hue::PRIMARIES {
        let is_own =
            |&id: &NodeId| matches!(known.goals_of(id), [it] if it.rays == Rays::of_hue(hue));
        let targets: Vec<NodeId> =
            known.clues().into_iter().filter(is_own).take(MOST_TARGETS).collect();
        steps.extend(dearest(reasoner, &known, &targets, MOST_PREMISES, Some(hue)).await);
    }
    // One colour alone has nothing to share the pieces with.
    if steps.len() > 1 || graph.lasers.len() > 1 { steps } else { Vec::new() }
}

/// Prices the dearest set of up to `most` of the targets, from the start.
pub async fn dearest(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    targets: &[NodeId],
    most: usize,
    hue: Option<Hue>,
) -> Option<Step> {
    let (mut changes, mut dearest) = (0, None);
    let sets: Vec<_> =
        (1..=most).flat_map(|size| targets.iter().copied().combinations(size)).collect();
    for clues in sets {
        if let Some(way) = reasoner.cheapest(known, &clues, changes..=known.par?).await
            && way.len() as u32 > changes
        {
            (changes, dearest) = (way.len() as u32, Some((clues, way)));
        }
    }
    let (clues, way) = dearest?;
    let mut step = Step::new(Technique::Price, 2 * changes, known.places(clues.clone()));
    step.fact = Some(Fact::Price { changes, hue, target: *step.premises.clues.first()? });
    step.changes_left = known.changes_left();
    step.picture.ways.push(Case::of(known, &clues, &way));
    Some(step)
}

pub fn sum(prices: &[Step]) -> u32 {
    let price = |step: &Step| match step.fact {
        Some(Fact::Price { changes, .. }) => changes,
        _ => 0,
    };
    prices.iter().map(price).sum()
}

/// Where the colours cost more than par, two of them meet one piece.
pub fn two_jobs(prices: &[Step], par: u32) -> Option<Step> {
    let turns = Some(sum(prices)).filter(|&it| it > par)?;
    let mut step = Step::new(Technique::TwoJobs, 0, Default::default());
    step.fact = Some(Fact::TwoJobs { turns });
    step.premises.facts = prices.iter().filter_map(|it| it.fact.clone()).collect();
    step.premises.at_par = true;
    step.changes_left = par;
    step.picture.ways = prices.iter().flat_map(|it| it.picture.ways.clone()).collect();
    Some(step)
}
