//! Finds the changes that all the ways to meet some clues agree on.

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::reasoner::{OVERSHOOT, Reasoner};
use super::step::{MOST_CASES, MOST_PREMISES};
use super::ways::{Question, Way, includes, keep_smallest};
use crate::puzzle::light::{Choice, NodeId, Rays};

/// Facts that would have to rule out more ways than this would hide a search.
const MOST_RULED_OUT: usize = 200;

pub struct Agreement {
    pub clues: Vec<NodeId>,
    /// These facts rule out all but these ways.
    pub facts: Vec<Fact>,
    pub ways: Vec<Way>,
    pub common: Way,
}

/// Asks about many sets of clues in one position.
pub struct Poll<'a> {
    known: &'a Knowledge,
    facts: &'a [Fact],
    /// Only the changes that all solutions have can be common to all ways.
    wanted: Way,
    /// Each way found so far meets these clues. It answers many later questions without a search.
    rivals: Vec<(Vec<NodeId>, Way)>,
}

impl<'a> Poll<'a> {
    pub fn new(reasoner: &Reasoner, known: &'a Knowledge, facts: &'a [Fact]) -> Self {
        let mut wanted = reasoner.changes_to_make(known);
        wanted.retain(|it| reasoner.solutions.iter().all(|solution| solution.contains(it)));
        Self { known, facts, wanted, rivals: Vec::new() }
    }

    /// Finds what the ways to meet these clues have in common, if there are few enough to draw.
    pub async fn ask(&mut self, reasoner: &mut Reasoner, clues: &[NodeId]) -> Option<Agreement> {
        let (known, mut common) = (self.known, self.wanted.clone());
        for (_, rival) in self.rivals.iter().filter(|it| clues.iter().all(|c| it.0.contains(c))) {
            common.retain(|it| rival.contains(it));
        }
        if common.is_empty() {
            return None;
        }
        let (mut ways, mut ruled_out) = (Vec::new(), Vec::new());
        reasoner.ask(known, Question::about(clues)).await;
        while let Some(way) = reasoner.next_way().await.ok()? {
            if leaves_room(known, self.facts, &way) {
                common.retain(|it| way.contains(it));
                self.rivals.push((known.clues_met_by(&way), way.clone()));
                keep_smallest(&mut ways, way);
            } else {
                ruled_out.push(way);
            }
            if common.is_empty()
                || ways.len() > OVERSHOOT * MOST_CASES
                || ruled_out.len() > MOST_RULED_OUT
            {
                return None;
            }
        }
        ways.sort();
        ruled_out.retain(|way| !ways.iter().any(|kept| includes(way, kept)));
        let mut facts = self.facts.to_vec();
        for index in (0..facts.len()).rev() {
            let fact = facts.remove(index);
            if ruled_out.iter().any(|way| leaves_room(known, &facts, way)) {
                facts.insert(index, fact);
            }
        }
        let is_plain = (1..=MOST_CASES).contains(&ways.len()) && facts.len() <= MOST_PREMISES;
        is_plain.then(|| Agreement { clues: clues.to_vec(), facts, ways, common })
    }
}

/// Says whether the facts may still hold, with this way and what it leaves of par. Where that would
/// take a search, the answer is yes.
fn leaves_room(known: &Knowledge, facts: &[Fact], way: &[Choice]) -> bool {
    let spare = known.changes_left() - way.len() as u32;
    let is_weighed = |fact: &&Fact| match fact {
        Fact::Price { .. } => spare <= 1,
        _ => spare < MOST_PREMISES as u32,
    };
    can_meet(known, &facts.iter().filter(is_weighed).collect::<Vec<_>>(), way)
}

fn can_meet(known: &Knowledge, facts: &[&Fact], way: &[Choice]) -> bool {
    let changed: Vec<NodeId> = known.changes().chain(way.to_vec()).map(|it| it.node).collect();
    let is_short = |cells: &Vec<NodeId>, count: u32| {
        changed.iter().filter(|it| cells.contains(it)).count() < count as usize
    };
    // One of these cells has to change before the fact can hold.
    let remedies = |fact: &&Fact| match **fact {
        Fact::Somewhere { ref cells, .. } => Some(known.nodes(cells)).filter(|it| is_short(it, 1)),
        Fact::Price { changes, hue: Some(hue), .. } => {
            let light = known.light_with(way);
            let is_lit = |&id: &NodeId| light.entering(id).intersects(Rays::of_hue(hue));
            Some(known.graph.ids().filter(is_lit).collect()).filter(|it| is_short(it, changes))
        }
        _ => None,
    };
    let Some(cells) = facts.iter().find_map(remedies) else { return true };
    // Only a price cares which piece a cell gets.
    let poses =
        if facts.iter().any(|it| matches!(it, Fact::Price { .. })) { usize::MAX } else { 1 };
    let choices = |node| {
        let changes = known.poses(node).indices().skip(1).take(poses);
        changes.map(move |pose| Choice { node, pose: pose as u16 })
    };
    let mut choices = cells.into_iter().filter(|it| !changed.contains(it)).flat_map(choices);
    (way.len() as u32) < known.changes_left()
        && choices.any(|choice| can_meet(known, facts, &[way, &[choice]].concat()))
}
