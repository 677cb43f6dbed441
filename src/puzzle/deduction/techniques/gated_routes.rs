//! Some of a target's few routes pass gates, and need routes to their switches as well. Those that
//! fit together agree on a cell.

use super::{Method, Rule, each_dark_goal, every_route};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::deduction::ways::Ways;
use crate::puzzle::deduction::{gates, routes};
use crate::puzzle::solver::graph::{Goal, Graph};

pub const RULE: Rule = Rule {
    applies: Graph::has_gates,
    ..Rule::new(Technique::GatedRoutes, each_dark_goal, Method::OnGoals(find))
};

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    let limits = every_route::limits(situation);
    let ways = routes::extend(situation, &Ways::unconstrained(), goals[0], limits)?;
    if ways.list.iter().all(|way| way.gates == 0) {
        return None;
    }
    gates::open(situation, &ways, limits)?.conclude(situation, goals)
}
