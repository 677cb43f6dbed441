//! Reasoning that gives up in time, for boards of any size.

use super::{Explanation, Reasoning};
use crate::puzzle::Work;

pub struct LimitedReasoning {
    reasoning: Option<Reasoning>,
    slices_left: u64,
}

impl Reasoning {
    /// Gives up after this many slices, with the steps that it has found by then.
    pub fn within(self, slices: u64) -> LimitedReasoning {
        LimitedReasoning { reasoning: Some(self), slices_left: slices }
    }
}

impl Work for LimitedReasoning {
    type Output = Explanation;

    fn advance(&mut self) -> Option<Explanation> {
        if self.slices_left == 0 {
            return self.reasoning.take().map(Reasoning::unfinished);
        }
        self.slices_left -= 1;
        self.reasoning.as_mut()?.advance()
    }
}
