//! The mirrors that are left allow only a few routes to a target, and these agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule::on_dark_goal(Technique::TooFewMirrors, |situation, goals| {
    (situation.knowledge.spare_pieces() > 0)
        .then(|| routes::conclude(situation, goals, Limits::FEW_ROUTES))?
});
