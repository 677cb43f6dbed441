//! Every route to a target uses the last piece of one kind, so the cells where no route has it go
//! without.

use super::every_route;
use super::prelude::*;

pub const RULE: Rule = Rule::on_dark_goal(Technique::PieceNeeded, |situation, goals| {
    let ways = routes::to_goal(situation, goals[0], every_route::limits(situation))?;
    let whole = situation.conclude(&ways, goals)?;
    let knowledge = &mut situation.knowledge;
    knowledge.spare_kinds().into_iter().find_map(|(piece, poses)| {
        if !ways.list.iter().all(|way| uses_up(knowledge, way, poses)) {
            return None;
        }
        let without = whole.conclusion.iter().filter(|&&(id, kept)| {
            knowledge.is_floor(id)
                && knowledge.options(id).intersects(poses)
                && !kept.intersects(poses)
        });
        let conclusion: Vec<_> =
            without.map(|&(id, _)| (id, knowledge.options(id) - poses)).collect();
        let needed_piece = Some(piece);
        (!conclusion.is_empty()).then(|| Inference { conclusion, needed_piece, ..whole.clone() })
    })
})
.only_if(Graph::has_tray);

/// Says whether the way itself places the last of the kind that has these poses.
fn uses_up(knowledge: &mut Knowledge, way: &Way, poses: Poses) -> bool {
    let places = |&(id, kept): &(_, Poses)| knowledge.is_floor(id) && poses.contains(kept);
    let (mark, places_one) = (knowledge.mark(), way.needs.iter().any(places));
    knowledge.narrow_all(&way.needs);
    let is_left = knowledge.spare_kinds().iter().any(|&(_, spare)| spare == poses);
    knowledge.undo_to(mark);
    places_one && !is_left
}
