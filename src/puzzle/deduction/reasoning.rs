//! All the steps of a level, and what they say about it.

use super::next_step::Deduction;
use super::step::{Step, Technique};
use crate::puzzle::work::Sliced;
use crate::puzzle::{Level, Pos, Work};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The steps settle enough to solve the level.
    Complete,
    /// No technique gives another step. These targets are dark and these sensors touched when each
    /// settled cell is set and the rest are left as they start.
    Stuck { unmet_clues: Vec<Pos> },
    /// The work was not run to its end.
    Unfinished,
}

impl Explanation {
    /// Gives the grade from 1 to 5, if the steps are complete.
    pub fn grade(&self) -> Option<u8> {
        (self.ending == Ending::Complete).then(|| self.tally().grade())
    }

    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.steps.iter().for_each(|step| tally.add(step.technique));
        tally
    }
}

/// Counts the steps that use a technique of each grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u32; 5]);

impl Tally {
    /// This many steps of grade 4 make a level as hard as a what-if does, which seldom applies
    /// where there are mirrors to place.
    pub const MANY_HARD_STEPS: u32 = 4;

    pub fn add(&mut self, technique: Technique) {
        self.0[usize::from(technique.grade()) - 1] += 1;
    }

    /// Counts the steps of this grade or a higher one.
    pub fn at_least(&self, grade: u8) -> u32 {
        self.0[usize::from(grade) - 1..].iter().sum()
    }

    /// Gives the grade of the hardest step, or 5 for many steps of grade 4.
    pub fn grade(&self) -> u8 {
        if self.at_least(4) >= Self::MANY_HARD_STEPS {
            return 5;
        }
        (1..=5).rfind(|&grade| self.at_least(grade) > 0).unwrap_or(1)
    }
}

/// Takes steps until there are no more.
pub struct Reasoning {
    next: Sliced<'static, (Option<Step>, Deduction)>,
    steps: Vec<Step>,
    slices_left: u64,
}

impl Reasoning {
    /// `par` is as for [`Deduction::new`].
    pub fn new(level: &Level, par: Option<u32>) -> Self {
        Self {
            next: next_step(Deduction::new(level, par)),
            steps: Vec::new(),
            slices_left: u64::MAX,
        }
    }

    /// Gives up after this many slices, with the steps that it has found by then.
    pub fn within(self, slices: u64) -> Self {
        Self { slices_left: slices, ..self }
    }

    /// Gives the steps so far.
    pub fn unfinished(&self) -> Explanation {
        Explanation { steps: self.steps.clone(), ending: Ending::Unfinished }
    }
}

fn next_step(mut deduction: Deduction) -> Sliced<'static, (Option<Step>, Deduction)> {
    Sliced::of(async move { (deduction.next_step().await, deduction) })
}

impl Work for Reasoning {
    type Output = Explanation;

    fn advance(&mut self) -> Option<Explanation> {
        if self.slices_left == 0 {
            return Some(self.unfinished());
        }
        self.slices_left -= 1;
        let (step, deduction) = self.next.advance()?;
        if let Some(step) = step {
            self.steps.push(step);
            self.next = next_step(deduction);
            return None;
        }
        let unmet_clues = deduction.unmet_clues();
        let ending =
            if unmet_clues.is_empty() { Ending::Complete } else { Ending::Stuck { unmet_clues } };
        Some(Explanation { steps: self.steps.clone(), ending })
    }
}
