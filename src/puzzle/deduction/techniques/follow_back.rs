//! Followed back from a target through up to three choices, the lines that do not end in the dark
//! agree on a cell.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::FollowBack, each_dark_goal, Method::OnGoals(find));

pub const LIMITS: Limits = Limits { depth: Some(3), ways: 4, tries: 16, work: 2_000 };

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    routes::conclude(situation, goals, LIMITS)
}
