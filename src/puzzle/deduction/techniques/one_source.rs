//! With one setting, all the light that could give a target its colour ends before it meets another
//! choice. Other colours may go on.

use super::{Method, Rule, each_lit_setting};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::Kept;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::Graph;
use crate::puzzle::solver::optics::{Rays, by_heading};

pub const RULE: Rule = Rule::new(Technique::OneSource, each_lit_setting, Method::OnSetting(find));

fn find(situation: &mut Situation, setting: Kept) -> Option<Finding> {
    let (goal, failed_light) = situation.assuming(setting, |situation| {
        let (light, knowledge) = (situation.sure_light(), &situation.knowledge);
        let graph = knowledge.graph();
        // Light that waits at a gate may yet go on.
        let open = graph.ids().filter(|&id| knowledge.is_open(id) || light.is_shut(graph.node(id)));
        let steerable = open.map(|id| light.entering(id) | graph.node(id).settings.any.emits);
        let hues = hues_made_from(hues_of(steerable.fold(0, |all, rays| all | rays)), graph);
        situation.work += graph.nodes.len() as u64;
        let mut dark = graph.goals.iter().filter(|&&goal| !light.meets(goal));
        let &goal = dark.find(|goal| hues != 0 && hues_of(goal.rays) & hues == 0)?;
        Some((goal, light.onward_from(setting.0)))
    })?;
    let finding = Finding::ruling_out(setting, &situation.knowledge);
    Some(Finding { targets: [goal.node].into(), failed_light, ..finding })
}

fn hues_of(rays: Rays) -> Rays {
    by_heading(rays).fold(0, |all, (_, hues)| all | hues)
}

/// These colours, and all that the board's pieces can turn them into.
fn hues_made_from(hues: Rays, graph: &Graph) -> Rays {
    let optics = graph.nodes.iter().map(|node| &node.settings.any);
    let leaving = optics.flat_map(|it| (0..4).map(move |heading| it.leaving(heading, hues)));
    let more = hues | hues_of(leaving.fold(0, |all, rays| all | rays));
    if more == hues { hues } else { hues_made_from(more, graph) }
}
