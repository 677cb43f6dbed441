//! What the techniques share while they work on one level.

use super::knowledge::Knowledge;
use super::ways::{Question, TooLong, Way, Ways, keep_smallest};
use crate::puzzle::light::{Choice, NodeId};
use crate::puzzle::solver::SLICE;
use crate::puzzle::work::pause_when_full;

/// A list of ways is given up at this many times the number wanted. Some are later found needless.
pub const OVERSHOOT: usize = 4;

pub struct Reasoner {
    /// These solutions have all that is settled. No step rests on them: they save trying what
    /// cannot follow, and a choice takes the first.
    pub solutions: Vec<Way>,
    /// It is counted in the solver's units, but at flat rates, so any solver gives the same count.
    pub work: u64,
    ways: Ways,
    slice_began: u64,
}

impl Reasoner {
    pub fn new(known: &Knowledge, solutions: Vec<Way>) -> Self {
        Self { solutions, work: 0, ways: Ways::new(&known.graph), slice_began: 0 }
    }

    /// Lets all its searches take this many slices. Any later one gives up at once.
    pub fn allow(&mut self, slices: u64) {
        self.ways.allowance = slices * SLICE;
    }

    /// Makes a reasoner for the same board with another stock, and with what is left of the time.
    pub fn aside(&self, known: &Knowledge) -> Self {
        let mut aside = Self::new(known, Vec::new());
        aside.ways.allowance = self.ways.allowance.saturating_sub(2 * self.ways.work());
        aside
    }

    /// Gives the pose that the first solution has on the node.
    pub fn solved_pose(&self, node: NodeId) -> Choice {
        let changed = self.solutions.first().and_then(|it| it.iter().find(|it| it.node == node));
        changed.copied().unwrap_or(Choice { node, pose: 0 })
    }

    /// Gives the changes of the first solution that are not settled yet.
    pub fn changes_to_make(&self, known: &Knowledge) -> Way {
        let first = self.solutions.first().into_iter().flatten().copied();
        first.filter(|it| !known.settled.contains(it)).collect()
    }

    /// Drops the solutions that a choice has left behind.
    pub fn keep_up(&mut self, known: &Knowledge) {
        let has = |solution: &Way, it: &Choice| match it.pose {
            0 => solution.iter().all(|change| change.node != it.node),
            _ => solution.contains(it),
        };
        self.solutions.retain(|solution| known.settled.iter().all(|it| has(solution, it)));
    }

    /// Counts the work of following the light this many times.
    pub async fn spend(&mut self, known: &Knowledge, floods: u32) {
        self.work += u64::from(floods) * (60 + 3 * known.graph.nodes.len() as u64);
        pause_when_full(&mut self.slice_began, self.work, SLICE).await;
    }

    /// Begins a search, whose ways [`Reasoner::next_way`] gives.
    pub async fn ask(&mut self, known: &Knowledge, question: Question<'_>) {
        let depth = question.budget.unwrap_or(known.changes_left()).min(known.supply.total());
        self.spend(known, 12 << depth.min(5)).await;
        self.ways.ask(known, question);
    }

    /// Gives the slices that the searches have really taken.
    pub fn slices(&self) -> u64 {
        self.ways.work() / SLICE
    }

    pub async fn next_way(&mut self) -> Result<Option<Way>, TooLong> {
        self.ways.next().await
    }

    pub async fn is_impossible(&mut self, known: &Knowledge, question: Question<'_>) -> bool {
        self.ask(known, question).await;
        matches!(self.next_way().await, Ok(None))
    }

    /// Lists all the ways in order, unless there are more than `most`.
    pub async fn ways(
        &mut self,
        known: &Knowledge,
        clues: &[NodeId],
        most: usize,
    ) -> Option<Vec<Way>> {
        let mut ways = Vec::new();
        self.ask(known, Question::about(clues)).await;
        while ways.len() <= OVERSHOOT * most
            && let Some(way) = self.next_way().await.ok()?
        {
            keep_smallest(&mut ways, way);
        }
        ways.sort();
        (ways.len() <= most).then_some(ways)
    }

    /// Gives a way with the fewest changes. The caller knows that none has fewer than `prices` do.
    pub async fn cheapest(
        &mut self,
        known: &Knowledge,
        clues: &[NodeId],
        prices: std::ops::RangeInclusive<u32>,
    ) -> Option<Way> {
        for price in prices {
            self.ask(known, Question { budget: Some(price), ..Question::about(clues) }).await;
            if let Some(way) = self.next_way().await.ok()? {
                return Some(way);
            }
        }
        None
    }
}
