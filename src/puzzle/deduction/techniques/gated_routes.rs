//! Some of a target's few routes pass gates, and need routes to their switches as well. Those that
//! fit together agree on a cell.

use super::every_route;
use super::prelude::*;

pub const RULE: Rule = Rule::on_dark_goal(Technique::GatedRoutes, |situation, goals| {
    let limits = every_route::limits(situation);
    let ways = routes::to_goal(situation, goals[0], limits)?;
    if ways.list.iter().all(|way| way.gates.is_empty()) {
        return None;
    }
    let ways = gates::open(situation, &ways, limits)?;
    situation.conclude(&ways, goals)
})
.only_if(Graph::has_gates);
