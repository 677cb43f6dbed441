//! All the routes from a laser to a target can be listed, and they agree on a cell.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::EveryRoute, each_dark_goal, Method::OnGoals(find));

/// With mirrors to place, this goes on where `too_few_mirrors` gives up.
const PLACING: Limits = Limits { depth: None, ways: 12, tries: 128, work: 10_000 };

pub fn limits(situation: &Situation) -> Limits {
    if situation.knowledge.spare_pieces() == 0 { Limits::FEW_ROUTES } else { PLACING }
}

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    routes::conclude(situation, goals, limits(situation))
}
