//! What stands between a position and a solution, and the branches that follow from it.
//!
//! Each unmet goal, and each way by which light reaches a sensor, is a *need*:
//! a set of changes of which every solution makes at least one. Needs that share no change add up
//! to a lower bound, and the search branches on the need that leaves it the least choice.

mod offers;

use std::ops::Range;

use super::position::Position;
use super::reach::{NEVER, Reach};
use super::strand_bound::StrandBound;
use crate::puzzle::light::{Choice, Gates, Goal, Graph, Kinds, Rays, Walk, bit_set};

bit_set! {
    /// Needs are numbered in the order that they are gathered.
    NeedSet: u64
}

/// Leaving further needs out only weakens the bound.
const MOST_NEEDS: usize = NeedSet::all().count() as usize;
/// No more needs are gathered after this much work, so that a visit stays short.
const MOST_WORK: u64 = 25_000;

/// A branch is one change that would serve a need.
#[derive(Clone, Copy)]
pub struct Branch {
    pub choice: Choice,
    /// For a goal, this light must then enter the changed cell. A laser needs none.
    pub rays: Rays,
    /// It then leaves as the beam with this index in the walk back from the goal.
    pub beam: u32,
    /// If these gates stand in the goal's way, the walk is from their switches instead.
    pub gates: Gates,
}

struct Need {
    /// Holds the number of the goal, if it is one.
    goal: Option<usize>,
    branches: Range<usize>,
    /// Holds the needs with which it shares a change.
    shares: NeedSet,
}

/// Holds a position, with what is left to spend in it.
pub struct Situation<'a> {
    pub graph: &'a Graph,
    pub position: &'a Position,
    pub reach: &'a Reach,
    /// It has been worked out for this position and budget, if the search uses it.
    pub strands: Option<&'a StrandBound>,
    pub budget: u32,
}

impl Situation<'_> {
    fn has_piece_for(&self, choice: Choice) -> bool {
        let takes = self.graph.pose(choice).takes;
        takes.is_none_or(|kind| {
            self.position.spare_kinds.contains(Kinds::one(kind)) && self.budget > 0
        })
    }
}

#[derive(Default)]
pub struct Needs {
    list: Vec<Need>,
    branches: Vec<Branch>,
    /// The choice in each [`Needs::slot`] would serve these needs.
    serves: Vec<NeedSet>,
    slots_per_node: usize,
    /// Holds the numbers of the needs, those that share least first.
    least_shared_first: Vec<usize>,
    /// Says whether a larger budget would have left more branches.
    pub is_cut_short: bool,
    pub work: u64,
}

impl Needs {
    pub fn new(graph: &Graph) -> Self {
        let slots_per_node =
            graph.nodes.iter().fold(0, |most, node| node.poses.all.len().max(most));
        let serves = vec![NeedSet::empty(); graph.nodes.len() * slots_per_node];
        Self { serves, slots_per_node, ..Self::default() }
    }

    fn slot(&self, choice: Choice) -> usize {
        usize::from(choice.node) * self.slots_per_node + usize::from(choice.pose)
    }

    /// Gathers the needs. Returns false as soon as one of them cannot be served.
    pub fn gather(&mut self, now: &Situation, goals: &[Goal], walk: &mut Walk) -> bool {
        while let Some(branch) = self.branches.pop() {
            let slot = self.slot(branch.choice);
            self.serves[slot] = NeedSet::empty();
        }
        self.list.clear();
        if !self.gather_sensors(now, walk) {
            return false;
        }
        let work_limit = self.work + MOST_WORK;
        for (index, &goal) in goals.iter().enumerate().rev() {
            if self.list.len() == MOST_NEEDS || self.work > work_limit {
                break;
            }
            if !goal.rays.is_empty() && !goal.rays.intersects(now.reach.now(goal.node)) {
                self.offer_for_goal(now, goal, walk);
                if !self.close(Some(index)) {
                    return false;
                }
            }
        }
        if let Some(strands) = now.strands
            && (1..MOST_NEEDS).contains(&self.list.len())
        {
            self.offer_first_changes(now, strands);
            return self.close(None);
        }
        true
    }

    /// Says whether `cost` is over the budget, noting if a larger budget would have met it.
    pub fn is_over(&mut self, cost: u32, budget: u32) -> bool {
        self.is_cut_short |= cost > budget && cost < NEVER;
        cost > budget
    }

    fn offer(&mut self, branch: Branch) {
        let slot = self.slot(branch.choice);
        self.serves[slot] |= NeedSet::one(self.list.len());
        self.branches.push(branch);
    }

    /// A sensor's branches differ only in their change, so each is offered once.
    fn offer_once(&mut self, choice: Choice) {
        if !self.serves[self.slot(choice)].contains(NeedSet::one(self.list.len())) {
            self.offer(Branch { choice, rays: Rays::empty(), beam: 0, gates: Gates::empty() });
        }
    }

    /// Makes a need of the branches offered since the last one. Returns whether there are any.
    fn close(&mut self, goal: Option<usize>) -> bool {
        let branches = self.list.last().map_or(0, |need| need.branches.end)..self.branches.len();
        let any = !branches.is_empty();
        self.list.push(Need { goal, branches, shares: NeedSet::empty() });
        any
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Appends to `out` the branches of one need, and gives the number of its goal.
    /// `weigh` scores a need from its count of branches and its goal; the lowest is taken.
    pub fn branch(
        &mut self,
        budget: u32,
        mut weigh: impl FnMut(u32, Option<usize>) -> u32,
        out: &mut Vec<Branch>,
    ) -> Option<usize> {
        for index in 0..self.list.len() {
            let served = self.branches[self.list[index].branches.clone()].iter();
            self.list[index].shares = served.map(|it| self.serves[self.slot(it.choice)]).collect();
        }
        self.least_shared_first.clear();
        self.least_shared_first.extend(0..self.list.len());
        self.least_shared_first.sort_by_key(|&index| self.list[index].shares.count());
        self.work += self.branches.len() as u64;
        let fewest = self.lower_bound(NeedSet::all());
        if self.is_over(fewest, budget) {
            return None;
        }
        let (start, mut tightest) = (out.len(), None);
        for index in 0..self.list.len() {
            let from = out.len();
            for number in self.list[index].branches.clone() {
                let branch = self.branches[number];
                let rest = !self.serves[self.slot(branch.choice)];
                // With no change to spare, a branch must leave less to do than there is now.
                let cost = if fewest < budget { 1 } else { 1 + self.lower_bound(rest) };
                if !self.is_over(cost, budget) {
                    out.push(branch);
                }
            }
            let weight = weigh((out.len() - from) as u32, self.list[index].goal);
            if tightest.is_none_or(|(_, least)| weight < least) {
                out.drain(start..from);
                tightest = Some((index, weight));
            } else {
                out.truncate(from);
            }
        }
        tightest.and_then(|(index, _)| self.list[index].goal)
    }

    /// These needs take at least this many changes: as many as share no change with each other.
    fn lower_bound(&mut self, mut needs: NeedSet) -> u32 {
        self.work += self.list.len() as u64 / 4;
        let mut count = 0;
        for &index in &self.least_shared_first {
            if needs.contains(NeedSet::one(index)) {
                needs -= self.list[index].shares;
                count += 1;
            }
        }
        count
    }

    /// Counts the needs that this change would serve.
    pub fn served_by(&self, choice: Choice) -> u32 {
        self.serves[self.slot(choice)].count()
    }
}
