//! Only one line leads into a target, and the first open cell on it has only one side that light
//! could come from.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::OnlyWayIn, each_dark_goal, Method::OnGoals(find));

pub const LIMITS: Limits = Limits { depth: Some(1), ways: 1, tries: 16, work: 2_000 };

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    routes::conclude(situation, goals, LIMITS)
}
