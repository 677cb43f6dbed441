//! One mirror is left, and a target has only one route that needs no more.

use super::prelude::*;

const LIMITS: Limits = Limits { depth: None, ways: 1, tries: 4, work: 1_000 };

pub const RULE: Rule = Rule::on_dark_goal(Technique::LastMirror, |situation, goals| {
    (situation.knowledge.spare_pieces() == 1).then(|| routes::conclude(situation, goals, LIMITS))?
});
