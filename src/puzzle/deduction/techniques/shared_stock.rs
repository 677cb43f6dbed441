//! The mirrors that are left must light up to three targets. Few routes are short enough or share
//! enough mirrors, and these agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule {
    prepare: joint_ways::prepare,
    ..Rule::new(Technique::SharedStock, subjects, Method::OnGoals(joint_ways::conclude))
};

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    if situation.knowledge.spare_pieces() == 0 {
        return Vec::new();
    }
    let groups = joint_ways::groups(&joint_ways::tightest_goals(situation));
    groups.into_iter().map(Subject::Goals).collect()
}
