//! Light is on its way to a sensor, and the few ways to keep it off agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule::new(
    Technique::ShieldSensor,
    |_| vec![Subject::Goals(Vec::new())],
    Method::OnGoals(|situation, goals| {
        let has_sensors = !situation.sensors.is_empty();
        let ways = has_sensors.then(|| shield(situation, &Ways::unconstrained()))?;
        situation.conclude(&ways, goals)
    }),
);
