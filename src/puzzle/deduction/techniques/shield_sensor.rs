//! Light is on its way to a sensor, and the few ways to keep it off agree on a cell.

use super::{Method, Rule, Subject};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::shielding::shield;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::deduction::ways::Ways;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::ShieldSensor, no_goals, Method::OnGoals(find));

fn no_goals(_: &mut Situation) -> Vec<Subject> {
    vec![Subject::Goals(Vec::new())]
}

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    if situation.sensors.is_empty() {
        return None;
    }
    shield(situation, &Ways::unconstrained()).conclude(situation, goals)
}
