//! A cell must take a piece, and other cells need all of some kinds that it could take.

use super::prelude::*;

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
