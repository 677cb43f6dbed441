//! The ways to meet up to three goals at once.

use std::sync::Arc;

use super::gates;
use super::inference::Inference;
use super::memory::{Answer, Question};
use super::routes::{self, Limits};
use super::shielding::shield;
use super::situation::Situation;
use super::ways::Ways;
use crate::puzzle::light::Goal;

/// These limits hold for each goal that is added, with no pieces to place and with some. Routes
/// over floor come in families that differ only in where they turn, so a person can hold more of
/// them.
const TURNING: Limits = Limits { depth: None, ways: 12, tries: 64, work: 4_000 };
const PLACING: Limits = Limits { depth: None, ways: 64, tries: 400, work: 40_000 };
/// A step leaves at most this many ways to compare.
const MOST_WAYS_LEFT: usize = 12;
/// Only this many dark goals are combined.
const MOST_GOALS: usize = 16;

/// Gives the ways to meet all the goals, or `None` if they are too many to list.
pub fn of(situation: &mut Situation, goals: &[Goal]) -> Option<Arc<Ways>> {
    let Some((&last, earlier)) = goals.split_last() else {
        return Some(Arc::new(Ways::unconstrained()));
    };
    situation.work += 2;
    if let Some(known) = situation.joint_ways.get(goals) {
        return known.clone();
    }
    let earlier = of(situation, earlier)?;
    let question = Question::new(goals, &situation.knowledge);
    let ways = if let Some(Answer { ways, work }) = situation.memory.recall(&question) {
        situation.work += work;
        ways
    } else {
        let before = situation.work;
        let ways = routes::extend(situation, &earlier, last, limits(situation)).map(Arc::new);
        let work = situation.work - before;
        situation.memory.note(question, Answer { ways: ways.clone(), work });
        ways
    };
    situation.joint_ways.insert(goals.to_vec(), ways.clone());
    ways
}

fn limits(situation: &Situation) -> Limits {
    if situation.knowledge.spare_pieces() == 0 { TURNING } else { PLACING }
}

/// Lists the ways to one more goal for [`tightest_goals`]. Gives `true` when none is left.
pub fn prepare(situation: &mut Situation) -> bool {
    let goals = goals_to_combine(situation);
    let next = goals.into_iter().find(|&goal| !situation.joint_ways.contains_key(&[goal][..]));
    next.map(|goal| of(situation, &[goal])).is_none()
}

fn goals_to_combine(situation: &mut Situation) -> Vec<Goal> {
    situation.dark_goals().into_iter().take(MOST_GOALS).collect()
}

/// Gives the dark goals, those with the fewest ways first.
pub fn tightest_goals(situation: &mut Situation) -> Vec<Goal> {
    let mut goals = goals_to_combine(situation);
    goals.sort_by_cached_key(|&goal| {
        of(situation, &[goal]).map_or(usize::MAX, |ways| ways.list.len())
    });
    goals
}

/// Gives every two of the goals, in their order.
pub fn pairs(goals: &[Goal]) -> Vec<Vec<Goal>> {
    let ending_at = |last| (0..last).map(move |first| vec![goals[first], goals[last]]);
    (0..goals.len()).flat_map(ending_at).collect()
}

/// Gives each goal, then every two, then every three.
pub fn groups(goals: &[Goal]) -> Vec<Vec<Goal>> {
    let triples = goals.iter().enumerate().flat_map(|(index, &last)| {
        pairs(&goals[..index]).into_iter().map(move |pair| vec![pair[0], pair[1], last])
    });
    goals.iter().map(|&goal| vec![goal]).chain(pairs(goals)).chain(triples).collect()
}

/// Gives what the ways to meet all the goals have in common, with the gates and sensors if need be.
pub fn conclude(situation: &mut Situation, goals: &[Goal]) -> Option<Inference> {
    let ways = of(situation, goals)?;
    let conclude_if_few = |ways: &Ways, situation: &mut Situation| {
        (ways.list.len() <= MOST_WAYS_LEFT).then(|| situation.conclude(ways, goals))?
    };
    conclude_if_few(&ways, situation).or_else(|| {
        let has_gates = ways.list.iter().any(|way| !way.gates.is_empty());
        let opened = has_gates.then(|| gates::open(situation, &ways, limits(situation))).flatten();
        if let Some(inference) = opened.as_ref().and_then(|it| conclude_if_few(it, situation)) {
            return Some(inference);
        }
        let ways = opened.as_ref().unwrap_or(&ways);
        let shielded = (!situation.sensors.is_empty()).then(|| shield(situation, ways))?;
        conclude_if_few(&shielded, situation)
    })
}
