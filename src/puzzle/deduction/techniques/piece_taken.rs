//! A cell must take a piece, and other cells need all of some kinds that it could take.

use crate::puzzle::deduction::{
    inference::Inference, rule::Method, rule::Rule, step::Technique, subjects::Subject,
};
use crate::puzzle::light::Graph;

pub const RULE: Rule = Rule::new(
    Technique::PieceTaken,
    |situation| situation.knowledge.filled_cells().map(Subject::Cell).collect(),
    Method::OnCell(|situation, id| {
        let left = situation.knowledge.supplied(id);
        let inference = Inference { conclusion: vec![(id, left)], ..Inference::default() };
        (left != situation.knowledge.kept(id)).then_some(inference)
    }),
)
.only_if(Graph::has_tray);
