//! All the routes from a laser to a target can be listed, and they agree on a cell.

use super::prelude::*;

/// With mirrors to place, these limits go on where `too_few_mirrors` gives up.
const PLACING: Limits = Limits { depth: None, ways: 12, tries: 128, work: 10_000 };

pub const RULE: Rule = Rule::on_dark_goal(Technique::EveryRoute, |situation, goals| {
    routes::conclude(situation, goals, limits(situation))
});

pub fn limits(situation: &Situation) -> Limits {
    if situation.knowledge.spare_pieces() == 0 { Limits::FEW_ROUTES } else { PLACING }
}
