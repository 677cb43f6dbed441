//! With one pose, all the light that could give a target its colour ends before it meets another
//! choice. Other colours may go on.

use super::prelude::*;

pub const RULE: Rule = Rule::on_lit_pose(Technique::OneSource, find);

fn find(situation: &mut Situation, pose: Kept) -> Option<Inference> {
    let (goal, failed_light) = situation.assuming(pose, |situation| {
        let (light, knowledge) = (situation.sure_light(), &situation.knowledge);
        let graph = knowledge.graph();
        // Light that waits at a gate may yet go on.
        let is_shut = |id| !light.open.contains(graph.node(id).waits_for);
        let open = graph.ids().filter(|&id| knowledge.is_open(id) || is_shut(id));
        let steerable = open.map(|id| light.entering(id) | graph.node(id).poses.any.emits);
        let hues = hues_made_from(steerable.collect(), graph);
        situation.work += graph.nodes.len() as u64;
        let mut dark = graph.goals.iter().filter(|&&goal| !light.meets(goal));
        let &goal = dark.find(|goal| !hues.is_empty() && !goal.rays.intersects(hues))?;
        Some((goal, light.onward_from(pose.0)))
    })?;
    let inference = Inference::ruling_out(pose, &situation.knowledge);
    Some(Inference { targets: [goal.node].into(), failed_light, ..inference })
}

/// Gives these colours, and all that the board's pieces can turn them into, in every heading.
fn hues_made_from(rays: Rays, graph: &Graph) -> Rays {
    let hues = rays.in_every_heading();
    let made: Rays = graph.nodes.iter().map(|node| node.poses.any.leaving(hues)).collect();
    if hues.contains(made) { hues } else { hues_made_from(hues | made, graph) }
}
