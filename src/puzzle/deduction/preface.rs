//! Leads up to a hard count with the facts that narrow it down, so that no one step is a leap, and
//! shows what the next best way would cost.

use super::effort::TURNING;
use super::fact::Fact;
use super::knowledge::Knowledge;
use super::reasoner::Reasoner;
use super::step::{MOST_PREMISES, Step, Technique};
use super::techniques::{enter, owner, price, rival, somewhere};
use super::ways::{Question, includes};
use crate::puzzle::light::NodeId;

/// A count that takes no more effort than this needs no preface.
const EASY: u32 = 4;

/// Puts up to `room` more steps among those that follow from `known`.
pub async fn add_prefaces(
    reasoner: &mut Reasoner,
    mut known: Knowledge,
    steps: Vec<Step>,
    mut room: usize,
) -> Vec<Step> {
    let mut told: Vec<Step> = Vec::new();
    for mut step in steps {
        if step.fact.is_some() && told.iter().any(|it| it.fact == step.fact) {
            continue;
        }
        let is_count = step.changes_left > 0 && !step.settled.is_empty();
        let easy = EASY + if known.supply.total() == 0 { TURNING } else { 0 };
        if is_count && step.effort > easy && room > 0 {
            let is_new = |new: &Step| told.iter().all(|old| old.fact != new.fact);
            let mut preface = budget(reasoner, &known, &step).await;
            let uses = preface.iter().filter(|it| !preface.iter().any(|later| later.rests_on(it)));
            let mut uses: Vec<Fact> = uses.filter_map(|it| it.fact.clone()).collect();
            uses.retain(|it| !step.premises.facts.contains(it));
            preface.retain(is_new);
            let free = MOST_PREMISES - step.premises.facts.len();
            if preface.is_empty() || preface.len() > room || uses.len() > free {
                let wanted = ((step.effort - easy).div_ceil(2) as usize).min(room).min(free);
                preface = observations(reasoner, &known, &step, wanted, is_new).await;
                uses = preface.iter().filter_map(|it| it.fact.clone()).collect();
            }
            room -= preface.len();
            step.premises.facts.extend(uses);
            told.extend(preface);
            // The prices belong together, ahead of the other facts.
            let first = told.iter().rposition(|it| it.fact.is_none()).map_or(0, |last| last + 1);
            told[first..].sort_by_key(|it| {
                !matches!(it.fact, Some(Fact::Price { hue: Some(_), .. } | Fact::TwoJobs { .. }))
            });
        }
        let is_bare = matches!(step.technique, Technique::Spent | Technique::WithinPar);
        if is_bare && step.premises.at_par && !step.has_reserve && step.picture.ways.len() == 1 {
            let (clues, settled) =
                (known.nodes(&step.premises.clues), known.graph.choices(&step.settled));
            let rival = rival::cheapest(reasoner, &known, Question::about(&clues), &clues, |it| {
                !includes(it, &settled)
            });
            step.picture.rivals.extend(rival.await);
        }
        known.settle_all(&step.settled);
        told.push(step);
    }
    told
}

/// Prices the colours, if together they use up par or cost more.
async fn budget(reasoner: &mut Reasoner, known: &Knowledge, step: &Step) -> Vec<Step> {
    let (par, mut prices) = (known.par.unwrap_or(0), price::of_colours(reasoner, known).await);
    let is_first = known.changes().next().is_none();
    match price::two_jobs(&prices, par) {
        Some(two_jobs) if is_first => prices.push(two_jobs),
        None if is_first && prices.len() > 1 && price::sum(&prices) == par => {}
        _ => prices.clear(),
    }
    // A price is never what makes a level hard.
    prices.iter_mut().for_each(|it| it.effort = it.effort.min(step.effort));
    prices
}

/// Gives up to `wanted` facts about single clues of the step, the most telling first.
async fn observations(
    reasoner: &mut Reasoner,
    known: &Knowledge,
    step: &Step,
    wanted: usize,
    is_new: impl Fn(&Step) -> bool,
) -> Vec<Step> {
    let mut found: Vec<Step> = Vec::new();
    if step.technique == Technique::Choice || wanted == 0 {
        return found;
    }
    let (clues, unmet) = (known.nodes(&step.premises.clues), known.unmet_clues());
    let unmet: Vec<NodeId> = clues.iter().copied().filter(|it| unmet.contains(it)).collect();
    found.extend(unmet.iter().filter_map(|&clue| enter::through(reasoner, known, clue)));
    found.extend(owner::step(reasoner, known, &unmet).await);
    for &clue in &unmet {
        found.extend(somewhere::telling(reasoner, known, clue).await);
    }
    for &clue in &unmet {
        found.extend(enter::side(reasoner, known, clue).await);
    }
    if known.changes().next().is_none() && known.supply.total() > 0 {
        let targets: Vec<NodeId> =
            unmet.into_iter().filter(|&it| !known.goals_of(it).is_empty()).collect();
        let most = (clues.len() - 1).min(MOST_PREMISES);
        let price = price::dearest(reasoner, &known.only(|_| false), &targets, most, None).await;
        // A price tells something only if it leaves little to spare.
        let is_dear =
            |it: &Step| price::sum(std::slice::from_ref(it)) + 1 >= known.changes_left().max(3);
        found.extend(price.filter(is_dear));
    }
    let mut kept: Vec<Step> = Vec::new();
    for mut new in found {
        if kept.len() < wanted && is_new(&new) && kept.iter().all(|old| old.fact != new.fact) {
            new.effort = new.effort.min(step.effort);
            kept.push(new);
        }
    }
    kept
}
