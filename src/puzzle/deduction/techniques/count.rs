//! Counts changes: what is left of par allows only a few ways to meet a few clues, and they agree.
//!
//! The step is named for what its ways show: a last mirror, competing routes, a piece with two
//! jobs, a filter that comes first, or a price that spends all that is left.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::puzzle::deduction::agreement::{Agreement, Poll};
use crate::puzzle::deduction::effort::Depths;
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::{Case, light_of_way};
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_CASES, MOST_PREMISES, Step, Technique};
use crate::puzzle::deduction::ways::{Question, Way, includes};
use crate::puzzle::light::{Choice, NodeId};
use crate::puzzle::{Piece, Pos};

/// Only sets of this many clues are tried, the unmet ones first.
pub const MOST_CLUES: usize = 14;
/// A step that cannot draw the ways that it rejects takes this much more effort, unless it is small.
const UNSEEN: u32 = 2;
const SMALL: u32 = 5;

/// The searches for one step stop after this many slices, and sooner once there is a step.
const MOST_SLICES: u64 = 120;

/// One clue decides between the few ways to meet the others.
struct Contest {
    decider: NodeId,
    losers: Vec<Way>,
}

impl Contest {
    /// More than three routes are a tangle, and a clue that is met already has no route to see.
    fn is_legible(&self, known: &Knowledge, found: &Agreement) -> bool {
        let unmet = known.unmet_clues();
        found.ways.len() == 1
            && self.losers.len() <= 2
            && found.clues.iter().all(|it| *it == self.decider || unmet.contains(it))
    }
}

/// Gives the step with the least effort, if that is below `bar`. It may use any of the facts.
pub async fn step(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    facts: &[Fact],
    mut bar: u32,
) -> Option<Step> {
    let (mut poll, mut best) = (Poll::new(reasoner, known, facts), None);
    let depths = Depths::new(reasoner, known);
    let sets = clue_sets(known).map(|clues| (depths.least_effort(&clues, facts.len()), clues));
    let mut deadline = reasoner.slices() + MOST_SLICES;
    for (least, clues) in sets.filter(|it| it.0 < bar).sorted_by_key(|it| it.0) {
        if least >= bar || reasoner.slices() > deadline {
            break;
        }
        let Some(found) = poll.ask(reasoner, &clues).await else { continue };
        let mut effort = depths.effort(&found);
        let contest = if effort < bar { contest(reasoner, known, &found).await } else { None };
        if contest.is_none() && clues.len() > 1 && depths.of(&clues).0 > SMALL {
            effort += UNSEEN;
        }
        if effort < bar {
            (bar, best) = (effort, Some((found, contest)));
            deadline = deadline.min(reasoner.slices() + MOST_SLICES / 4);
        }
    }
    let (found, contest) = best?;
    Some(to_step(reasoner, known, found, contest, bar).await)
}

/// Gives a step that is not plain, with as few of all the clues as will do.
pub async fn with_many_clues(reasoner: &mut Reasoner, known: &Knowledge) -> Option<Step> {
    let mut poll = Poll::new(reasoner, known, &[]);
    let clues = Some(known.clues()).filter(|it| it.len() <= 2 * MOST_CLUES)?;
    let mut best = poll.ask(reasoner, &clues).await?;
    for clue in clues {
        let fewer: Vec<NodeId> = best.clues.iter().copied().filter(|&it| it != clue).collect();
        best = poll.ask(reasoner, &fewer).await.unwrap_or(best);
    }
    let effort = Depths::new(reasoner, known).effort(&best) + UNSEEN;
    let contest = contest(reasoner, known, &best).await;
    Some(to_step(reasoner, known, best, contest, effort).await)
}

/// Lists the plain sets of clues that have an unmet one, the smallest first.
pub fn clue_sets(known: &Knowledge) -> impl Iterator<Item = Vec<NodeId>> + use<> {
    let unmet = known.unmet_clues();
    let met = known.clues().into_iter().filter(|it| !unmet.contains(it));
    let clues: Vec<NodeId> = unmet.iter().copied().chain(met).take(MOST_CLUES).collect();
    let sets =
        (1..=MOST_PREMISES).flat_map(move |size| clues.clone().into_iter().combinations(size));
    sets.filter(move |set| unmet.contains(&set[0]))
}

async fn contest(reasoner: &mut Reasoner, known: &Knowledge, found: &Agreement) -> Option<Contest> {
    if found.clues.len() < 2 || !found.facts.is_empty() || known.changes_left() < 2 {
        return None;
    }
    for &decider in found.clues.iter().rev() {
        let others: Vec<NodeId> = found.clues.iter().copied().filter(|&it| it != decider).collect();
        let Some(mut losers) = reasoner.ways(known, &others, MOST_CASES).await else { continue };
        let count = losers.len();
        losers.retain(|way| !found.ways.iter().any(|winner| includes(winner, way)));
        if !losers.is_empty() && losers.len() + found.ways.len() == count {
            return Some(Contest { decider, losers });
        }
    }
    None
}

async fn to_step(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    found: Agreement,
    contest: Option<Contest>,
    effort: u32,
) -> Step {
    let mut step = Step::new(Technique::WithinPar, effort, known.places(found.clues.clone()));
    step.premises.cells = fewest_cells(reasoner, known, &found, contest.is_some()).await;

    step.changes_left = known.changes_left();
    let doubles = found.common.iter().filter(|it| does_two_jobs(known, &found, it.node));
    let double = doubles.max_by_key(|it| known.graph.node(it.node).is_floor);
    let filter =
        found.common.iter().find(|&&it| matches!(known.graph.pose(it).piece, Piece::Filter(_)));
    let settled =
        double.into_iter().chain(filter).chain(&found.common).copied().unique_by(|it| it.node);
    step.settled = known.graph.changes(&settled.take(MOST_CASES).collect::<Vec<_>>());
    step.picture.ways = found.ways.iter().map(|way| Case::of(known, &found.clues, way)).collect();

    let is_placed_mirror = |it: &Choice| known.graph.pose(*it).takes == Some(0);
    let is_last = step.changes_left == 1 || known.supply.total() == 1;
    // Pieces that only turn do two jobs all the time, but for a placed one it is the idea.
    let is_idea = double.is_some_and(|it| known.graph.node(it.node).is_floor);
    let contest = contest.filter(|it| !is_idea && it.is_legible(known, &found));
    let fewer = known.only(|it| step.premises.cells.contains(&known.graph.node(it.node).at));
    step.premises.at_par = contest.is_some() || needs_par(reasoner, &fewer, &found).await;
    let (technique, focus) = if let Some(Contest { decider, losers }) = contest {
        let others: Vec<NodeId> = found.clues.iter().copied().filter(|&it| it != decider).collect();
        let loser = |way: &Way| {
            let mut case = Case::of(known, &others, way);
            let spill = known.light_with(way).route_to(&known.graph, &[decider]);
            case.light
                .extend(known.rays(
                    spill.filter(|_| known.goals_of(decider).is_empty()).unwrap_or_default(),
                ));
            case
        };
        step.picture.rivals = losers.iter().map(loser).collect();
        step.picture.clues = known.places(others);
        (Technique::CompetingRoutes, Some(decider))
    } else if let Some(double) = double {
        (Technique::TwoJobs, Some(double.node))
    } else if let Some(filter) = filter.filter(|it| colours_the_targets(known, &found, it.node)) {
        (Technique::Before, Some(filter.node))
    } else if is_last
        && found.facts.is_empty()
        && matches!(&found.ways[..], [way] if way.iter().all(is_placed_mirror))
    {
        (Technique::LastMirror, None)
    } else if found.ways.iter().all(|way| way.len() as u32 == step.changes_left) {
        (Technique::Spent, None)
    } else {
        (Technique::WithinPar, None)
    };
    (step.technique, step.picture.focus) = (technique, focus.map(|id| known.graph.node(id).at));
    (step.has_reserve, step.premises.facts) = (!found.facts.is_empty(), found.facts);
    step
}

/// With pieces to place a count always uses par, so that a spare stock changes nothing.
async fn needs_par(reasoner: &mut Reasoner, known: &Knowledge, found: &Agreement) -> bool {
    let budget = Some(known.open_pieces().count() as u32);
    for choice in &found.common {
        let question = Question {
            barred: std::slice::from_ref(choice),
            budget,
            ..Question::about(&found.clues)
        };
        if known.graph.supply.total() > 0 || !reasoner.is_impossible(known, question).await {
            return true;
        }
    }
    false
}

/// Every change counts against par, but a piece that stays is named only if it rules out a way.
async fn fewest_cells(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    found: &Agreement,
    is_contest: bool,
) -> BTreeSet<Pos> {
    let stays: Vec<Choice> =
        known.settled.iter().rev().copied().filter(|it| it.pose == 0).collect();
    let mut fewer = known.clone();
    // Most often none is needed, so all are tried at once first. The losers of a contest need all.
    let groups = [&stays[..]].into_iter().chain(stays.chunks(1)).filter(|_| !is_contest);
    for group in groups.collect::<Vec<_>>() {
        let trial = fewer.only(|it| !group.contains(it));
        if trial.settled.len() < fewer.settled.len() {
            let again = Poll::new(reasoner, &trial, &found.facts).ask(reasoner, &found.clues).await;
            if again.is_some_and(|it| it.ways == found.ways) {
                fewer = trial;
            }
        }
    }
    fewer.settled_cells()
}

/// Says whether, in every way, light that matters meets the node from two directions.
fn does_two_jobs(known: &Knowledge, found: &Agreement, node: NodeId) -> bool {
    found.ways.iter().all(|way| {
        let beams = light_of_way(known, &found.clues, way).into_iter().filter(|it| it.to == node);
        !beams.map(|it| it.rays.heading()).all_equal()
    })
}

/// Says whether all the clues need a colour, and in every way get it by way of the node.
fn colours_the_targets(known: &Knowledge, found: &Agreement, node: NodeId) -> bool {
    found.ways.iter().all(|way| {
        let light = known.light_with(way);
        found.clues.iter().all(|&clue| {
            known.goals_of(clue).iter().any(|it| !it.rays.is_all())
                && known.route(clue, &light).iter().any(|it| it.from == node)
        })
    })
}
