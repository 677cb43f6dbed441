//! A quick forecast of the reasoning, for a level whose solution is known.
//!
//! It uses the same techniques in the same order, but takes inferences as they come and looks for no
//! premises. So it settles nearly the same cells, in a different number of steps.

use super::knowledge::{Kept, Knowledge};
use super::reasoning::Tally;
use super::rule::Rule;
use super::situation::Situation;
use super::subjects::Subject;
use super::techniques::LADDER;
use crate::puzzle::light::START;
use crate::puzzle::{Change, Level, Work};

/// A slice ends with the subject that takes it past this much work.
const SLICE: u64 = 20_000;
/// The work after which a technique's remaining subjects are not tried.
const MOST_WORK: u64 = 150_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub tally: Tally,
    /// The changes of the solution that the techniques do not arrive at.
    pub unsettled: u32,
    /// In the units of [`Situation::work`].
    pub work: u64,
}

pub struct Estimator {
    situation: Situation,
    /// The solution changes these nodes to these poses.
    solution: Vec<Kept>,
    par: u32,
    hardest: u8,
    tally: Tally,
    /// The index in [`LADDER`] of the next technique to try.
    next_rule: usize,
    sweep: Option<Sweep>,
}

/// One technique's way through its subjects.
struct Sweep {
    rule: &'static Rule,
    subjects: std::vec::IntoIter<Subject>,
    work_limit: u64,
    has_found: bool,
}

impl Estimator {
    /// Uses no technique above the grade `hardest`, and takes the solution's length as par.
    pub fn new(level: &Level, solution: &[Change], hardest: u8) -> Self {
        let knowledge = Knowledge::new(level);
        Self {
            solution: solution.iter().filter_map(|&change| knowledge.pose_of(change)).collect(),
            situation: Situation::new(knowledge),
            par: solution.len() as u32,
            hardest,
            tally: Tally::default(),
            next_rule: 0,
            sweep: None,
        }
    }

    fn unsettled(&self) -> u32 {
        let knowledge = &self.situation.knowledge;
        self.solution.iter().filter(|&&(id, pose)| knowledge.kept(id) != pose).count() as u32
    }

    fn next_sweep(&mut self) -> Option<Sweep> {
        if self.next_rule == 0 && self.unsettled() == 0 {
            return None;
        }
        let applies = |&index: &usize| (LADDER[index].applies)(self.situation.knowledge.graph());
        let index = (self.next_rule..LADDER.len()).find(applies)?;
        let rule = Some(&LADDER[index]).filter(|it| it.technique.grade() <= self.hardest)?;
        self.next_rule = index + 1;
        let par = rule.uses_par.then_some(self.par);
        if par != self.situation.knowledge.par() {
            self.situation.knowledge = self.situation.knowledge.clone().within(par);
            self.situation.joint_ways.clear();
        }
        let work_limit = self.situation.work + MOST_WORK;
        let subjects = (rule.subjects)(&mut self.situation).into_iter();
        Some(Sweep { rule, subjects, work_limit, has_found: false })
    }

    /// Tries the next subject. Gives the sweep back unless it is over.
    fn go_on(&mut self, mut sweep: Sweep) -> Option<Sweep> {
        let solved = |id| self.solution.iter().find(|it| it.0 == id).map_or(START, |it| it.1);
        // No technique rules out what the solution has.
        let may_yield = |subject: &Subject| match *subject {
            Subject::Pose((id, pose)) => pose != solved(id),
            Subject::Goals(_) | Subject::Cell(_) => true,
        };
        let subject =
            sweep.subjects.find(may_yield).filter(|_| self.situation.work < sweep.work_limit)?;
        let Some(inference) = sweep.rule.find(&mut self.situation, &subject) else {
            return Some(sweep);
        };
        self.situation.knowledge.narrow_all(&inference.conclusion);
        self.situation.joint_ways.clear();
        self.next_rule = 0;
        if !std::mem::replace(&mut sweep.has_found, true) {
            self.tally.add(sweep.rule.technique);
        }
        // The steps of the hardest grades are counted one by one.
        (sweep.rule.technique.grade() < 4).then_some(sweep)
    }
}

impl Work for Estimator {
    type Output = Estimate;

    fn advance(&mut self) -> Option<Estimate> {
        let end = self.situation.work + SLICE;
        while self.situation.work < end {
            let Some(sweep) = self.sweep.take().or_else(|| self.next_sweep()) else {
                let (tally, work) = (self.tally, self.situation.work);
                return Some(Estimate { tally, unsettled: self.unsettled(), work });
            };
            self.sweep = self.go_on(sweep);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::testing::shipped;
    use crate::puzzle::{Reasoning, Solver};

    #[test]
    fn it_needs_the_same_hardest_technique_as_the_reasoning() {
        for level in shipped("school") {
            let solution = &Solver::new(&level).finish().solutions[0];
            let steps = Reasoning::new(&level, level.par).finish().steps;
            let hardest = steps.iter().map(|step| step.technique.grade()).max().unwrap();
            let unsettled = |grade| Estimator::new(&level, solution, grade).finish().unsettled;
            assert!(unsettled(hardest) == 0 && unsettled(hardest - 1) > 0, "{}", level.name);
        }
    }
}
