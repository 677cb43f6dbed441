//! All the steps of a level, and what they say about it.

use serde::{Deserialize, Serialize};

use super::step::{Step, most_effort};
use crate::puzzle::{Board, Pos, Supply};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let hardest = self.steps.iter().map(Step::grade).max();
        (self.ending == Ending::Complete).then(|| hardest.unwrap_or(1))
    }

    /// Says how much more effort its hardest step would have to take to be of this grade.
    pub fn shortfall(&self, grade: u8) -> u32 {
        let hardest = self.steps.iter().map(|step| step.effort).max().unwrap_or(0);
        if grade > 1 { (most_effort(grade - 1) + 1).saturating_sub(hardest) } else { 0 }
    }

    /// Counts the steps that could be added before the argument is too long, or if it is, gives
    /// their excess as a negative number.
    ///
    /// Hints must win in three presses a change and six more. With pieces to place, an argument
    /// must also have at most three steps more than par, and only one where par is one.
    pub fn room(&self, start: &Board, par: u32, supply: Supply) -> i32 {
        let slides = self.steps.iter().map(|step| 1 + step.chain.len()).sum::<usize>() as i32;
        let moves = self.steps.iter().filter(|step| step.is_move(start)).count() as i32;
        let (par, has_supply) = (par as i32, supply.total() > 0);
        let by_presses = 3 * par + 6 - 2 * moves;
        by_presses.min(if !has_supply {
            i32::MAX
        } else if par == 1 {
            1
        } else {
            par + 3
        }) - slides
    }
}
