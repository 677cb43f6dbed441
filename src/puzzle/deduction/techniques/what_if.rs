//! One pose is assumed, and a short chain of easier steps leads to a contradiction.

use std::collections::BTreeSet;

use super::prelude::*;
use super::{
    cut_off, dead_end, every_route, follow_back, gated_routes, into_sensor, open_gate,
    shield_sensor,
};

pub const RULE: Rule = Rule {
    prepare: joint_ways::prepare,
    ..Rule::new(Technique::WhatIf, subjects, Method::Refuting(refute))
};

/// A chain has at most this many steps, with the one that shows the contradiction.
const LONGEST_CHAIN: usize = 6;
/// After this much work, an assumption is given up.
const MOST_WORK: u64 = 60_000;
/// Floor is tried only where a target with at most this many ways needs a piece.
const FEW_WAYS: usize = 32;

/// A chain may use these rules.
static RULES: [Rule; 8] = [
    every_route::RULE,
    follow_back::RULE,
    shield_sensor::RULE,
    dead_end::RULE,
    into_sensor::RULE,
    cut_off::RULE,
    open_gate::RULE,
    gated_routes::RULE,
];

/// A consequence follows from the assumption.
struct Consequence {
    rule: &'static Rule,
    subject: Subject,
    inference: Inference,
    /// Marks the knowledge that it was found with.
    mark: usize,
}

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    let graph = situation.knowledge.graph().clone();
    let mut nodes: Vec<NodeId> =
        graph.ids().filter(|&id| !situation.knowledge.is_floor(id)).collect();
    for goal in joint_ways::tightest_goals(situation) {
        let ways = joint_ways::of(situation, &[goal]).filter(|ways| ways.list.len() <= FEW_WAYS);
        let needs = ways.iter().flat_map(|ways| &ways.list).flat_map(|way| &way.needs);
        nodes.extend(needs.filter(|(_, set)| !set.contains(START)).map(|(id, _)| id));
    }
    let mut seen = BTreeSet::new();
    each_pose(situation, nodes.into_iter().filter(|&id| seen.insert(id)))
}

fn refute(situation: &mut Situation, assumption: Kept) -> Option<Proof> {
    let chain = situation.assuming(assumption, |situation| {
        let links = links_to_contradiction(situation)?;
        needed_links(situation, links)
    })?;
    let knowledge = &situation.knowledge;
    // The conclusion leaves out the poses whose pieces other cells have taken.
    let lacks_pieces = knowledge.options(assumption.0) != knowledge.kept(assumption.0);
    let cells = chain.iter().flat_map(|link| &link.cells).copied().chain([assumption.0]);
    let cells = cells.chain(knowledge.filled_cells().filter(|_| lacks_pieces));
    Some(Proof {
        technique: Technique::WhatIf,
        inference: Inference {
            targets: chain.iter().flat_map(|link| &link.inference.targets).copied().collect(),
            ..Inference::ruling_out(assumption, knowledge)
        },
        sensors: chain.iter().flat_map(|link| &link.sensors).copied().collect(),
        cells: cells.filter(|&id| knowledge.is_narrowed(id)).collect(),
        at_par: chain.iter().any(|link| link.at_par),
        chain,
    })
}

/// Narrows the knowledge with all that the rules find, until that is a contradiction.
fn links_to_contradiction(situation: &mut Situation) -> Option<Vec<Consequence>> {
    let (mut links, work_limit) = (Vec::new(), situation.work + MOST_WORK);
    let graph = situation.knowledge.graph().clone();
    for _ in 0..LONGEST_CHAIN {
        let count = links.len();
        for rule in RULES.iter().filter(|rule| (rule.applies)(&graph)) {
            for subject in (rule.subjects)(situation) {
                if situation.work > work_limit {
                    return None;
                }
                let Some(inference) = rule.find(situation, &subject) else { continue };
                let (mark, is_last) = (situation.knowledge.mark(), inference.is_contradiction());
                situation.knowledge.narrow_all(&inference.conclusion);
                links.push(Consequence { rule, subject, inference, mark });
                if is_last {
                    return Some(links);
                }
            }
        }
        if links.len() == count {
            break;
        }
    }
    None
}

/// Works back from the contradiction, keeping only the conclusions that a later link relies on.
fn needed_links(situation: &mut Situation, links: Vec<Consequence>) -> Option<Vec<Proof>> {
    let (mut chain, mut needed) = (Vec::new(), BTreeSet::new());
    for Consequence { rule, subject, mut inference, mark } in links.into_iter().rev() {
        inference.conclusion.retain(|(id, _)| needed.contains(id));
        if inference.conclusion.is_empty() && !chain.is_empty() {
            continue;
        }
        if chain.len() == LONGEST_CHAIN {
            return None;
        }
        situation.knowledge.undo_to(mark);
        let proof = rule.with_premises(situation, &subject, inference);
        needed.extend(proof.cells.iter().copied());
        chain.push(proof);
    }
    chain.reverse();
    Some(chain)
}
