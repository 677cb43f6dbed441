//! What stands between a position and a solution, and the branches that follow from it.
//!
//! Each unmet goal, each way by which light reaches a sensor, and an overdrawn stock is a *need*:
//! a set of changes of which every solution makes at least one. Needs that share no change add up
//! to a lower bound, and the search branches on the need that leaves it the least choice.

use std::ops::Range;

use super::cone::{Cones, Link};
use super::network::{Choice, Goal, Network};
use super::optics::{ALL_RAYS, Rays};
use super::position::Position;
use super::reach::{NEVER, Reach};

/// Needs are bits of a word. Leaving some out only weakens the bound.
const MOST_NEEDS: usize = 64;
/// No more needs are gathered once their cones have this many links, so that a step stays short.
const MOST_LINKS: usize = 8192;

/// One change that would serve a need.
#[derive(Clone, Copy)]
pub struct Branch {
    pub choice: Choice,
    /// For a goal: the light that must then enter the changed cell, and the link that it leaves by.
    pub rays: Rays,
    pub link: u32,
}

struct Need {
    /// The number of the goal, if it is one.
    goal: Option<usize>,
    branches: Range<usize>,
    /// The needs with which it shares a change.
    shares: u64,
}

/// A position, with what is left to spend in it.
pub struct Situation<'a> {
    pub network: &'a Network,
    pub position: &'a Position,
    pub reach: &'a Reach,
    pub budget: u32,
    pub can_place: bool,
}

impl Situation<'_> {
    fn has_stock_for(&self, choice: Choice) -> bool {
        self.can_place || self.network.setting(choice).takes <= 0
    }
}

#[derive(Default)]
pub struct Needs {
    list: Vec<Need>,
    branches: Vec<Branch>,
    /// By choice, the needs that it would serve.
    serves: Vec<u64>,
    /// The numbers of the needs, those that share least first.
    loners_first: Vec<usize>,
    /// Whether a larger budget would have left more branches.
    pub is_cut_short: bool,
    pub steps: u64,
}

impl Needs {
    /// Gathers the needs. Returns false as soon as one of them cannot be served.
    pub fn gather(&mut self, now: &Situation, goals: &[Goal], cones: &mut Cones) -> bool {
        let Situation { network, position, reach, .. } = *now;
        self.serves.resize(network.nodes.len() * 2, 0);
        for branch in self.branches.drain(..) {
            self.serves[branch.choice.index()] = 0;
        }
        self.list.clear();
        if position.spare < 0 {
            let open = network.take_backs.iter().filter(|&&choice| position.is_open(choice));
            open.for_each(|&choice| self.offer(choice, 0, 0));
            if !self.close(None) {
                return false;
            }
        }
        let start = cones.links.len();
        if !self.gather_sensors(now, cones) {
            return false;
        }
        cones.links.truncate(start);
        for (index, &goal) in goals.iter().enumerate().rev() {
            if self.list.len() == MOST_NEEDS || cones.links.len() - start > MOST_LINKS {
                break;
            }
            if goal.rays != 0 && goal.rays & reach.now(goal.node) == 0 {
                self.offer_last_changes(now, goal, cones);
                if !self.close(Some(index)) {
                    return false;
                }
            }
        }
        true
    }

    /// Some cell on each way from a laser to a sensor has to change.
    fn gather_sensors(&mut self, now: &Situation, cones: &mut Cones) -> bool {
        let Situation { network, position, reach, .. } = *now;
        if network.sensors.iter().all(|&node| reach.now(node) == 0) {
            return true;
        }
        let start = cones.links.len();
        let sensors = network.sensors.iter().map(|&node| Goal { node, rays: ALL_RAYS });
        cones.grow(network, position, sensors, |node| reach.now(node));
        self.steps += (cones.links.len() - start) as u64;
        for (index, link) in cones.links.iter().enumerate().skip(start) {
            let is_first = network.node(link.source(network)).emits & link.rays() != 0;
            if is_first && self.list.len() < MOST_NEEDS / 2 {
                for (link, _) in cones.way(network, index as u32).filter(|&(_, matters)| matters) {
                    for choice in position.choices(link.node) {
                        let is_new = self.serves[choice.index()] >> self.list.len() == 0;
                        if is_new && now.has_stock_for(choice) {
                            self.offer(choice, 0, 0);
                        }
                    }
                }
                if !self.close(None) {
                    return false;
                }
            }
        }
        true
    }

    /// The last change on the light's way to a goal turns it into the goal's cone.
    fn offer_last_changes(&mut self, now: &Situation, goal: Goal, cones: &mut Cones) {
        let Situation { network, position, reach, budget, .. } = *now;
        let start = cones.links.len();
        cones.grow(network, position, [goal], |node| network.node(node).allowed);
        self.steps += 3 * (cones.links.len() - start) as u64;
        for (index, link) in cones.links.iter().enumerate().skip(start) {
            let Link { heading, hues, .. } = *link;
            let node = link.source(network);
            if !position.can_change(node) || self.is_over(reach.cost_to_touch(node) + 1, budget) {
                continue;
            }
            let already = position.optics[usize::from(node)].entering(heading.into(), hues.into());
            for choice in position.choices(node) {
                let entering = network.setting(choice).optic.entering(heading.into(), hues.into());
                let rays = entering & !already & network.node(node).allowed;
                if rays != 0
                    && now.has_stock_for(choice)
                    && !self.is_over(reach.cost(Goal { node, rays }), budget)
                {
                    self.offer(choice, rays, index as u32);
                }
            }
        }
    }

    /// Whether `cost` is over the budget, noting if a larger budget would have met it.
    pub fn is_over(&mut self, cost: u32, budget: u32) -> bool {
        self.is_cut_short |= cost > budget && cost < NEVER;
        cost > budget
    }

    fn offer(&mut self, choice: Choice, rays: Rays, link: u32) {
        self.serves[choice.index()] |= 1 << self.list.len();
        self.branches.push(Branch { choice, rays, link });
    }

    /// Makes a need of the branches offered since the last one. Returns whether there are any.
    fn close(&mut self, goal: Option<usize>) -> bool {
        let branches = self.list.last().map_or(0, |need| need.branches.end)..self.branches.len();
        let any = !branches.is_empty();
        self.list.push(Need { goal, branches, shares: 0 });
        any
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Appends to `out` the branches of the tightest need, and gives the number of its goal.
    /// `weigh` says how loose a need is, from its count of branches and its goal.
    pub fn branch(
        &mut self,
        budget: u32,
        mut weigh: impl FnMut(u32, Option<usize>) -> u32,
        out: &mut Vec<Branch>,
    ) -> Option<usize> {
        for need in &mut self.list {
            let served = self.branches[need.branches.clone()].iter();
            need.shares = served.fold(0, |all, branch| all | self.serves[branch.choice.index()]);
        }
        self.loners_first.clear();
        self.loners_first.extend(0..self.list.len());
        self.loners_first.sort_by_key(|&index| self.list[index].shares.count_ones());
        self.steps += self.branches.len() as u64;
        let all = u64::MAX >> (MOST_NEEDS - self.list.len());
        let fewest = self.fewest_changes(all);
        if self.is_over(fewest, budget) {
            return None;
        }
        let (start, mut tightest) = (out.len(), None);
        for index in 0..self.list.len() {
            let from = out.len();
            for number in self.list[index].branches.clone() {
                let branch = self.branches[number];
                let rest = all & !self.serves[branch.choice.index()];
                // With no change to spare, a branch must leave less to do than there is now.
                let cost = if fewest < budget { 1 } else { 1 + self.fewest_changes(rest) };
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

    /// At least how many changes these needs take: as many as share no change with each other.
    fn fewest_changes(&mut self, mut needs: u64) -> u32 {
        self.steps += self.list.len() as u64 / 4;
        let mut count = 0;
        for &index in &self.loners_first {
            if needs >> index & 1 != 0 {
                needs &= !self.list[index].shares;
                count += 1;
            }
        }
        count
    }

    /// How many needs this change would serve.
    pub fn served_by(&self, choice: Choice) -> u32 {
        self.serves[choice.index()].count_ones()
    }
}
