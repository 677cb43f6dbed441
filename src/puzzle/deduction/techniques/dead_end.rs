//! With one pose, all light ends before it meets another choice, and a target stays dark.

use super::prelude::*;

pub const RULE: Rule = Rule::on_lit_pose(Technique::DeadEnd, find);

pub fn find(situation: &mut Situation, pose: Kept) -> Option<Inference> {
    let (goal, failed_light) = situation.assuming(pose, |situation| {
        let (light, knowledge) = (situation.sure_light(), &situation.knowledge);
        let graph = knowledge.graph();
        let mut lit = light.beams.iter().map(|beam| beam.to).chain(graph.lasers.iter().copied());
        if lit.any(|id| knowledge.is_open(id)) {
            return None;
        }
        let &goal = graph.goals.iter().find(|&&goal| !light.meets(goal))?;
        Some((goal, light.onward_from(pose.0)))
    })?;
    let inference = Inference::ruling_out(pose, &situation.knowledge);
    Some(Inference { targets: [goal.node].into(), failed_light, ..inference })
}
