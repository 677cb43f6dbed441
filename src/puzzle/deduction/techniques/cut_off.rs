//! With one setting, no light can get to a target, however each other piece is turned.

use super::{Method, Rule, Subject, each_setting};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::Kept;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;

pub const RULE: Rule = Rule::new(Technique::CutOff, subjects, Method::OnSetting(find));

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    // Light can get almost anywhere on floor that may take a mirror.
    if situation.knowledge.spare_pieces() > 0 {
        return Vec::new();
    }
    each_setting(situation, situation.knowledge.graph().ids())
}

fn find(situation: &mut Situation, setting: Kept) -> Option<Finding> {
    let light = situation.assuming(setting, Situation::possible_light);
    let goal = situation.knowledge.graph().goals.iter().find(|&&goal| !light.meets(goal))?;
    let finding = Finding::ruling_out(setting, &situation.knowledge);
    Some(Finding { targets: [goal.node].into(), failed_light: light.hops, ..finding })
}
