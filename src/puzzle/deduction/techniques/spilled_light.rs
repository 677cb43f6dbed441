//! Some of a target's few routes would also send light onto a sensor, and the rest agree on a cell.

use super::{Method, Rule, each_dark_goal};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::shielding::shield;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::deduction::ways::Ways;
use crate::puzzle::solver::graph::Goal;

pub const RULE: Rule = Rule::new(Technique::SpilledLight, each_dark_goal, Method::OnGoals(find));

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    if situation.sensors.is_empty() {
        return None;
    }
    let ways = routes::extend(situation, &Ways::unconstrained(), goals[0], Limits::FEW_ROUTES)?;
    shield(situation, &ways).conclude(situation, goals)
}
