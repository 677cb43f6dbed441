//! A quick forecast of the reasoning, for a level whose solution is known.
//!
//! It uses the same techniques in the same order, but takes inferences as they come and looks for
//! no premises. So it settles nearly the same cells, in a different number of steps.

use super::knowledge::{Kept, Knowledge};
use super::reasoning::Tally;
use super::situation::Situation;
use super::subjects::Subject;
use super::techniques::LADDER;
use crate::puzzle::light::START;
use crate::puzzle::{Change, Level};

/// After this much work, a technique's remaining subjects are not tried.
const MOST_WORK: u64 = 150_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub tally: Tally,
    /// The techniques do not arrive at this many changes of the solution.
    pub unsettled: u32,
    /// The work is counted as in [`Situation::work`].
    pub work: u64,
}

/// Uses no technique above the grade `hardest`, and takes the solution's length as par.
pub async fn estimate(level: &Level, solution: &[Change], hardest: u8) -> Estimate {
    let (mut situation, mut tally) = (Situation::new(Knowledge::new(level)), Tally::default());
    let solution: Vec<Kept> =
        solution.iter().filter_map(|&it| situation.knowledge.pose_of(it)).collect();
    let unsettled =
        |known: &Knowledge| solution.iter().filter(|it| known.kept(it.0) != it.1).count();
    // No technique rules out what the solution has.
    let solved = |id| solution.iter().find(|it| it.0 == id).map_or(START, |it| it.1);
    let may_yield = |it: &Subject| !matches!(*it, Subject::Pose((id, pose)) if pose == solved(id));
    let graph = situation.knowledge.graph().clone();
    let rules = LADDER.iter().filter(|it| it.technique.grade() <= hardest && (it.applies)(&graph));
    'ladder: while unsettled(&situation.knowledge) > 0 {
        for rule in rules.clone() {
            let par = rule.uses_par.then_some(solution.len() as u32);
            if par != situation.knowledge.par() {
                situation.knowledge = situation.knowledge.within(par);
                situation.joint_ways.clear();
            }
            let (work_limit, mut has_found) = (situation.work + MOST_WORK, false);
            for subject in (rule.subjects)(&mut situation).into_iter().filter(may_yield) {
                situation.pause_when_full().await;
                // The steps of the hardest grades are counted one by one.
                if situation.work >= work_limit || has_found && rule.technique.grade() >= 4 {
                    break;
                }
                if let Some(inference) = rule.find(&mut situation, &subject) {
                    situation.knowledge.narrow_all(&inference.conclusion);
                    situation.joint_ways.clear();
                    has_found = true;
                }
            }
            if has_found {
                tally.add(rule.technique);
                continue 'ladder;
            }
        }
        break;
    }
    Estimate { tally, unsettled: unsettled(&situation.knowledge) as u32, work: situation.work }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::shipped;
    use crate::puzzle::work::Sliced;
    use crate::puzzle::{Reasoning, Solver, Work};

    #[test]
    fn it_needs_the_same_hardest_technique_as_the_reasoning() {
        for level in shipped("school") {
            let solution = &Solver::new(&level).finish().solutions[0];
            let steps = Reasoning::new(&level, level.par).finish().steps;
            let hardest = steps.iter().map(|step| step.technique.grade()).max().unwrap();
            let unsettled =
                |grade| Sliced::of(estimate(&level, solution, grade)).finish().unsettled;
            assert!(unsettled(hardest) == 0 && unsettled(hardest - 1) > 0, "{}", level.name);
        }
    }
}
