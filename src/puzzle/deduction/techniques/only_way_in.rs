//! Only one line leads into a target, and the first open cell on it has only one side that light
//! could come from.

use super::prelude::*;

pub const LIMITS: Limits = Limits { depth: Some(1), ways: 1, tries: 16, work: 2_000 };

pub const RULE: Rule = Rule::on_dark_goal(Technique::OnlyWayIn, |situation, goals| {
    routes::conclude(situation, goals, LIMITS)
});
