//! Builds the argument for a level, from its start or from what a player has got right.

use super::explanation::{Ending, Explanation};
use super::knowledge::Knowledge;
use super::ladder::{Ladder, Pace};
use super::preface::add_prefaces;
use super::reasoner::Reasoner;
use super::step::{Step, most_effort};
use super::techniques::mistake;
use super::trimming::trim;
use crate::puzzle::{Change, Findings, Level};

/// A player waits for a hint, so its searches get no more slices than this.
const SLICES_FOR_A_HINT: u64 = 64;

pub struct Argument {
    known: Knowledge,
    reasoner: Reasoner,
}

impl Argument {
    /// `given` is taken as settled. Without a par in the findings, no step counts changes.
    pub fn new(level: &Level, findings: &Findings, given: &[Change]) -> Self {
        let mut known = Knowledge::new(level, findings.par);
        known.settle_all(given);
        let solutions = findings.solutions.iter().map(|it| known.graph.choices(it)).collect();
        let mut reasoner = Reasoner::new(&known, solutions);
        reasoner.keep_up(&known);
        Self { known, reasoner }
    }

    /// Gives the whole argument. `note` hears of each step of the first try as it is found.
    pub async fn explain(&mut self, note: impl FnMut(&Step)) -> Explanation {
        let outline = self.outline(note).await;
        let room = self.room(&outline).try_into().unwrap_or(0);
        let steps = add_prefaces(&mut self.reasoner, self.known.clone(), outline.steps, room).await;
        Explanation { steps, ..outline }
    }

    /// Gives the easiest argument or, if that is too long, a hastier one. It has the grade of the
    /// whole, and lacks only the prefaces.
    pub async fn outline(&mut self, mut note: impl FnMut(&Step)) -> Explanation {
        let mut best = self
            .follow(Ladder::PATIENT, |it| {
                note(it);
                true
            })
            .await;
        for pace in [Pace::Hasty, Pace::Leaping] {
            if best.ending != Ending::Complete || self.room(&best) >= 0 {
                break;
            }
            let hasty = self.follow(Ladder { pace, ..Ladder::PATIENT }, |_| true).await;
            if hasty.ending == Ending::Complete && self.room(&hasty) > self.room(&best) {
                best = hasty;
            }
        }
        best
    }

    /// Gives the steps up to the next move.
    pub async fn next_move(mut self) -> Vec<Step> {
        self.reasoner.allow(SLICES_FOR_A_HINT);
        let start = self.known.start.clone();
        let steps = self.follow(Ladder::PATIENT, |step| !step.is_move(&start)).await.steps;
        add_prefaces(&mut self.reasoner, self.known, steps, usize::MAX).await
    }

    /// Gives the steps that need no more than this grade, without the facts that lead up to them.
    pub async fn up_to(&mut self, grade: u8) -> Explanation {
        self.follow(Ladder { bar: most_effort(grade) + 1, ..Ladder::PATIENT }, |_| true).await
    }

    /// Gives a step that supposes the change, and shows that no solution has it.
    pub async fn refute(mut self, wrong: Change) -> Option<Step> {
        self.reasoner.allow(SLICES_FOR_A_HINT);
        let wrong = self.known.graph.choice(wrong)?;
        mistake::step(&mut self.reasoner, &self.known, wrong).await
    }

    /// Gives the work done so far, in the solver's units.
    pub fn work(&self) -> u64 {
        self.reasoner.work
    }

    fn room(&self, explanation: &Explanation) -> i32 {
        explanation.room(&self.known.start, self.known.changes_left(), self.known.supply)
    }

    /// Takes steps until the level is solved, or there is none, or `go_on` says no.
    async fn follow(
        &mut self,
        ladder: Ladder,
        mut go_on: impl FnMut(&Step) -> bool,
    ) -> Explanation {
        let (mut known, solutions) = (self.known.clone(), self.reasoner.solutions.clone());
        let mut steps = Vec::new();
        let ending = loop {
            let unmet_clues: Vec<_> = known.places(known.unmet_clues());
            if unmet_clues.is_empty() {
                break Ending::Complete;
            }
            let Some(found) = ladder.climb(&mut self.reasoner, &known).await else {
                break Ending::Stuck { unmet_clues };
            };
            found.iter().for_each(|step| known.settle_all(&step.settled));
            self.reasoner.keep_up(&known);
            let is_done = !found.iter().all(&mut go_on);
            steps.extend(found);
            if is_done {
                break Ending::Unfinished;
            }
        };
        self.reasoner.solutions = solutions;
        Explanation { steps: trim(steps, &known.start), ending }
    }
}
