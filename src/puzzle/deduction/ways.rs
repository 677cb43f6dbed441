//! Asks the solver's search for the ways to meet some of the clues with the changes that are left.
//!
//! A way is a set of changes. Every position that meets the clues has all the changes of some way.

use std::ops::RangeInclusive;

use super::knowledge::Knowledge;
use super::step::MOST_PREMISES;
use crate::puzzle::light::{Choice, Goal, Graph, NodeId};
use crate::puzzle::solver::{SLICE, Search, Status};
use crate::puzzle::work::pause_when_full;

/// One question gets this much of the search's work.
const MOST_WORK: u64 = 16 * SLICE;

/// Holds the changes of a way besides the settled ones, in reading order.
pub type Way = Vec<Choice>;

/// The search gave up, so nothing is known of the ways that it did not find.
pub struct TooLong;

#[derive(Clone, Copy, Default)]
pub struct Question<'a> {
    pub clues: &'a [NodeId],
    /// A way must meet this goal too.
    pub goal: Option<Goal>,
    /// A way may not make these changes, and has no light from this fixed laser.
    pub barred: &'a [Choice],
    pub dark_laser: Option<NodeId>,
    /// A way has at most this many changes. Without a number, it has what par leaves.
    pub budget: Option<u32>,
}

impl<'a> Question<'a> {
    pub fn about(clues: &'a [NodeId]) -> Self {
        Self { clues, ..Self::default() }
    }
}

pub struct Ways {
    graph: Graph,
    search: Search,
    given: Vec<Choice>,
    barred: Vec<Choice>,
    /// The search is run with each of these budgets in turn, and is now at the first.
    budgets: RangeInclusive<u32>,
    /// All the searches together get this much work.
    pub allowance: u64,
    work_limit: u64,
    slice_began: u64,
}

impl Ways {
    pub fn new(graph: &Graph) -> Self {
        let (graph, search, given, barred) = (graph.clone(), Search::new(graph), vec![], vec![]);
        let (budgets, allowance) = (0..=0, u64::MAX);
        Self { graph, search, given, barred, budgets, allowance, work_limit: 0, slice_began: 0 }
    }

    pub fn ask(&mut self, known: &Knowledge, question: Question) {
        let Question { clues, goal, barred, dark_laser, budget } = question;
        let goals = clues.iter().flat_map(|&it| known.goals_of(it)).copied();
        let sensors = clues.iter().copied().filter(|&it| known.goals_of(it).is_empty());
        self.graph.goals = goals.chain(goal).collect();
        self.graph.sensors = sensors.collect();
        self.graph.lasers.clone_from(&known.graph.lasers);
        self.graph.lasers.retain(|&it| Some(it) != dark_laser);
        (self.given, self.barred) = (known.settled.clone(), barred.to_vec());
        // Cheap ways answer most questions, and each piece to place makes the search far longer.
        let left = known.changes_left();
        let rounds = known.supply.total().min(left).saturating_sub(2);
        self.budgets = budget.map_or(left - rounds..=left, |it| it..=it);
        // There is no simpler question to fall back on than one about many clues, so it gets longer.
        self.work_limit = match clues.len() {
            0..=MOST_PREMISES => (self.work() + MOST_WORK).min(self.allowance / 2),
            _ => (self.work() + 8 * MOST_WORK).min(self.allowance),
        };
        self.restart();
    }

    fn restart(&mut self) {
        self.search.restart(&self.graph, &self.given);
        self.barred.iter().for_each(|&choice| self.search.rule_out(choice));
    }

    /// Gives the work of all the searches so far.
    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Gives the next way for the last question. One may come twice, or with a needless change.
    pub async fn next(&mut self) -> Result<Option<Way>, TooLong> {
        while self.search.work() < self.work_limit {
            pause_when_full(&mut self.slice_began, self.search.work(), SLICE).await;
            let (budget, last) = self.budgets.clone().into_inner();
            match self.search.advance(&self.graph, self.given.len() as u32 + budget) {
                Status::Searching => {}
                Status::Exhausted if budget == last => return Ok(None),
                Status::Exhausted => {
                    self.budgets = budget + 1..=last;
                    self.restart();
                }
                Status::Found => {
                    let mut way = self.search.chosen()[self.given.len()..].to_vec();
                    way.sort_unstable();
                    return Ok(Some(way));
                }
            }
        }
        Err(TooLong)
    }
}

/// Adds a way to a list in which none has all the changes of another.
pub fn keep_smallest(ways: &mut Vec<Way>, way: Way) {
    if !ways.iter().any(|old| includes(&way, old)) {
        ways.retain(|old| !includes(old, &way));
        ways.push(way);
    }
}

pub fn includes(larger: &[Choice], smaller: &[Choice]) -> bool {
    smaller.iter().all(|it| larger.contains(it))
}
