//! Some of a target's few routes would also send light onto a sensor, and the rest agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule::on_dark_goal(Technique::SpilledLight, |situation, goals| {
    if situation.sensors.is_empty() {
        return None;
    }
    let ways = routes::to_goal(situation, goals[0], Limits::FEW_ROUTES)?;
    let ways = shield(situation, &ways);
    situation.conclude(&ways, goals)
});
