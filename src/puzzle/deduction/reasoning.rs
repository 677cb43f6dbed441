//! Explaining a level as work that can be cut short, and still give the steps that it has found.

use std::sync::{Mutex, mpsc};

use super::argument::Argument;
use super::explanation::{Ending, Explanation};
use super::step::Step;
use super::trimming::trim;
use crate::puzzle::work::Sliced;
use crate::puzzle::{Board, Findings, Level, Work};

pub struct Reasoning {
    work: Sliced<'static, Explanation>,
    start: Board,
    /// Each step arrives here as it is found.
    found: Mutex<mpsc::Receiver<Step>>,
    slices_left: u64,
}

impl Reasoning {
    pub fn new(level: &Level, findings: &Findings) -> Self {
        // Every caller has two solutions, if there are two, and all must get the same steps.
        let solutions = findings.solutions.iter().take(2).cloned().collect();
        let mut argument = Argument::new(level, &Findings { solutions, ..*findings }, &[]);
        let (sender, found) = mpsc::channel();
        let work =
            Sliced::of(async move { argument.explain(|it| _ = sender.send(it.clone())).await });
        Self { work, start: level.board.clone(), found: found.into(), slices_left: u64::MAX }
    }

    /// Gives up after this many slices, with the steps that it has found by then.
    pub fn within(self, slices: u64) -> Self {
        Self { slices_left: slices, ..self }
    }

    /// Gives up now.
    pub fn give_up(&mut self) -> Explanation {
        let steps = self.found.get_mut().map(|it| it.try_iter().collect()).unwrap_or_default();
        Explanation { steps: trim(steps, &self.start), ending: Ending::Unfinished }
    }
}

impl Work for Reasoning {
    type Output = Explanation;

    fn advance(&mut self) -> Option<Explanation> {
        let Some(left) = self.slices_left.checked_sub(1) else { return Some(self.give_up()) };
        self.slices_left = left;
        self.work.advance()
    }
}
