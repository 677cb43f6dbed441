//! The changes that par leaves must light up to three targets. Few routes are cheap enough, and
//! these agree on a cell.

use super::prelude::*;

pub const RULE: Rule = Rule {
    uses_par: true,
    prepare: joint_ways::prepare,
    ..Rule::new(Technique::WithinPar, subjects, Method::OnGoals(find))
};

fn subjects(situation: &mut Situation) -> Vec<Subject> {
    let groups = joint_ways::groups(&joint_ways::tightest_goals(situation));
    // The sensors alone may use up the changes.
    std::iter::once(Vec::new()).chain(groups).map(Subject::Goals).collect()
}

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Inference> {
    situation.knowledge.par()?;
    joint_ways::conclude(situation, goals)
}
