//! Followed back from a target through up to three choices, the lines that do not end in the dark
//! agree on a cell.

use super::prelude::*;

pub const LIMITS: Limits = Limits { depth: Some(3), ways: 4, tries: 16, work: 2_000 };

pub const RULE: Rule = Rule::on_dark_goal(Technique::FollowBack, |situation, goals| {
    routes::conclude(situation, goals, LIMITS)
});
