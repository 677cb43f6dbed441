//! Every route to a target uses the last piece of one kind, so the cells where no route has it go
//! without.

use super::{Method, Rule, each_dark_goal, every_route};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::knowledge::{Knowledge, SettingSet};
use crate::puzzle::deduction::routes;
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::deduction::ways::{Way, Ways};
use crate::puzzle::solver::graph::{Goal, Graph};

pub const RULE: Rule = Rule {
    applies: Graph::has_tray,
    ..Rule::new(Technique::PieceNeeded, each_dark_goal, Method::OnGoals(find))
};

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    let limits = every_route::limits(situation);
    let ways = routes::extend(situation, &Ways::unconstrained(), goals[0], limits)?;
    let whole = ways.conclude(situation, goals)?;
    let knowledge = &mut situation.knowledge;
    knowledge.spare_kinds().into_iter().find_map(|(piece, settings)| {
        if !ways.list.iter().all(|way| uses_up(knowledge, way, settings)) {
            return None;
        }
        let without = whole.conclusion.iter().filter(|&&(id, kept)| {
            knowledge.is_floor(id) && knowledge.options(id) & settings != 0 && kept & settings == 0
        });
        let conclusion: Vec<_> =
            without.map(|&(id, _)| (id, knowledge.options(id) & !settings)).collect();
        (!conclusion.is_empty()).then(|| Finding {
            conclusion,
            needed_piece: Some(piece),
            ..whole.clone()
        })
    })
}

/// Whether the way itself places the last of the kind that has these settings.
fn uses_up(knowledge: &mut Knowledge, way: &Way, settings: SettingSet) -> bool {
    let places = |&(id, kept): &(_, SettingSet)| knowledge.is_floor(id) && kept & !settings == 0;
    let (mark, places_one) = (knowledge.mark(), way.needs.iter().any(places));
    knowledge.narrow_all(&way.needs);
    let is_left = knowledge.spare_kinds().iter().any(|&(_, spare)| spare == settings);
    knowledge.undo_to(mark);
    places_one && !is_left
}
