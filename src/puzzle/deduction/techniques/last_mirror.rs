//! One mirror is left, and a target has only one route that needs no more.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::LastMirror, each_dark_goal, Method::OnGoals(find));

const LIMITS: Limits = Limits { depth: None, ways: 1, tries: 4, work: 1_000 };

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    (situation.knowledge.spare_pieces() == 1).then(|| routes::conclude(situation, goals, LIMITS))?
}
