//! Light meets a piece with many poses, and several of them end it at once: in a dead end that
//! leaves a target dark, or on a sensor.

use super::prelude::*;
use super::{dead_end, into_sensor};

pub const RULE: Rule = Rule::new(Technique::OnlyWayOn, subjects, Method::OnCell(find))
    .only_if(|graph| graph.nodes.iter().any(|node| node.poses.all.len() > 3));

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    let (lit, knowledge) = (situation.lit_nodes(), &situation.knowledge);
    let has_many_poses =
        |&id: &NodeId| !knowledge.may_stay_empty(id) && knowledge.options(id).count() > 2;
    lit.into_iter().filter(has_many_poses).map(Subject::Cell).collect()
}

fn find(situation: &mut Situation, id: NodeId) -> Option<Inference> {
    let options = situation.knowledge.options(id);
    let (mut left, mut inference) = (options, Inference::default());
    for pose in options.members() {
        let failure = dead_end::find(situation, (id, pose))
            .or_else(|| into_sensor::find(situation, (id, pose)));
        if let Some(failure) = failure {
            left -= pose;
            inference.targets.extend(failure.targets);
            inference.failed_light.extend(failure.failed_light);
        }
    }
    // One pose alone is a step of `dead_end` or `into_sensor`, which also find a contradiction.
    ((options ^ left).count() > 1 && !left.is_empty())
        .then(|| Inference { conclusion: vec![(id, left)], ..inference })
}
