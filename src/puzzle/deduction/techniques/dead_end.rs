//! With one setting, all light ends before it meets another choice, and a target stays dark.

use super::{Method, Rule, each_lit_setting};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::Kept;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;

pub const RULE: Rule = Rule::new(Technique::DeadEnd, each_lit_setting, Method::OnSetting(find));

pub fn find(situation: &mut Situation, setting: Kept) -> Option<Finding> {
    let (goal, failed_light) = situation.assuming(setting, |situation| {
        let (light, knowledge) = (situation.sure_light(), &situation.knowledge);
        let graph = knowledge.graph();
        let mut lit = light.hops.iter().map(|hop| hop.to).chain(graph.lasers.iter().copied());
        if lit.any(|id| knowledge.is_open(id)) {
            return None;
        }
        let &goal = graph.goals.iter().find(|&&goal| !light.meets(goal))?;
        Some((goal, light.onward_from(setting.0)))
    })?;
    let finding = Finding::ruling_out(setting, &situation.knowledge);
    Some(Finding { targets: [goal.node].into(), failed_light, ..finding })
}
