//! With one pose, no light can get to a target, however each other piece is turned.

use super::prelude::*;

pub const RULE: Rule = Rule::new(Technique::CutOff, subjects, Method::OnPose(find));

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    // Light can get almost anywhere on floor that may take a mirror.
    if situation.knowledge.spare_pieces() > 0 {
        return Vec::new();
    }
    each_pose(situation, situation.knowledge.graph().ids())
}

fn find(situation: &mut Situation, pose: Kept) -> Option<Inference> {
    let light = situation.assuming(pose, Situation::possible_light);
    let goal = situation.knowledge.graph().goals.iter().find(|&&goal| !light.meets(goal))?;
    let inference = Inference::ruling_out(pose, &situation.knowledge);
    Some(Inference { targets: [goal.node].into(), failed_light: light.beams, ..inference })
}
