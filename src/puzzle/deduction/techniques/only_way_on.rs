//! Light meets a piece with many settings, and several of them end it at once: in a dead end that
//! leaves a target dark, or on a sensor.

use super::{Method, Rule, Subject, dead_end, into_sensor, lit_nodes};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::{START, settings_in};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::{Graph, NodeId};

pub const RULE: Rule =
    Rule { applies, ..Rule::new(Technique::OnlyWayOn, subjects, Method::OnCell(find)) };

fn applies(graph: &Graph) -> bool {
    graph.most_settings > 2
}

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    let (lit, knowledge) = (lit_nodes(situation), &situation.knowledge);
    let has_piece = |&id: &NodeId| !knowledge.is_floor(id) || knowledge.kept(id) & START == 0;
    let has_many_settings = |&id: &NodeId| knowledge.options(id).count_ones() > 2;
    lit.into_iter().filter(has_piece).filter(has_many_settings).map(Subject::Cell).collect()
}

fn find(situation: &mut Situation, id: NodeId) -> Option<Finding> {
    let options = situation.knowledge.options(id);
    let (mut left, mut finding) = (options, Finding::default());
    for (setting, _) in settings_in(situation.knowledge.graph().node(id), options) {
        let failure = dead_end::find(situation, (id, setting))
            .or_else(|| into_sensor::find(situation, (id, setting)));
        if let Some(failure) = failure {
            left &= !setting;
            finding.targets.extend(failure.targets);
            finding.failed_light.extend(failure.failed_light);
        }
    }
    // One setting alone is a step of `dead_end` or `into_sensor`, which also find a contradiction.
    ((options ^ left).count_ones() > 1 && left != 0)
        .then(|| Finding { conclusion: vec![(id, left)], ..finding })
}
