//! A cell must take a piece, and other cells need all of some kinds that it could take.

use super::{Method, Rule, Subject};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::solver::graph::{Graph, NodeId};

pub const RULE: Rule = Rule {
    applies: Graph::has_tray,
    ..Rule::new(Technique::PieceTaken, subjects, Method::OnCell(find))
};

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    situation.knowledge.filled_cells().map(Subject::Cell).collect()
}

fn find(situation: &mut Situation, id: NodeId) -> Option<Finding> {
    let left = situation.knowledge.supplied(id);
    (left != situation.knowledge.kept(id))
        .then(|| Finding { conclusion: vec![(id, left)], ..Finding::default() })
}
