//! With one setting, light runs onto a sensor before it meets another choice.

use super::{Method, Rule, each_lit_setting};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::Kept;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;

pub const RULE: Rule = Rule::new(Technique::IntoSensor, each_lit_setting, Method::OnSetting(find));

pub fn find(situation: &mut Situation, setting: Kept) -> Option<Finding> {
    if situation.sensors.is_empty() {
        return None;
    }
    let light = situation.assuming(setting, Situation::sure_light);
    let failed_light = light.path_to(situation.knowledge.graph(), &situation.sensors)?;
    Some(Finding { failed_light, ..Finding::ruling_out(setting, &situation.knowledge) })
}
