//! The mirrors that are left allow only a few routes to a target, and these agree on a cell.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::TooFewMirrors, each_dark_goal, Method::OnGoals(find));

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    (situation.knowledge.spare_pieces() > 0)
        .then(|| routes::conclude(situation, goals, Limits::FEW_ROUTES))?
}
