//! With one pose, light runs onto a sensor before it meets another choice.

use super::prelude::*;

pub const RULE: Rule = Rule::on_lit_pose(Technique::IntoSensor, find);

pub fn find(situation: &mut Situation, pose: Kept) -> Option<Inference> {
    if situation.sensors.is_empty() {
        return None;
    }
    let light = situation.assuming(pose, Situation::sure_light);
    let failed_light = light.route_to(situation.knowledge.graph(), &situation.sensors)?;
    Some(Inference { failed_light, ..Inference::ruling_out(pose, &situation.knowledge) })
}
