//! A mirror has one pose for every beam that meets it, on either side. So only some routes to
//! two targets fit together, and these agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule::new(Technique::CompetingRoutes, subjects, Method::OnGoals(find));

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    if situation.knowledge.spare_pieces() > 0 {
        return Vec::new();
    }
    let pairs = joint_ways::pairs(&joint_ways::tightest_goals(situation));
    pairs.into_iter().map(Subject::Goals).collect()
}

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Inference> {
    (situation.knowledge.spare_pieces() == 0).then(|| joint_ways::conclude(situation, goals))?
}
