//! A depth-first search over sets of changes that can stop after any step.

use oorandom::Rand32;

use super::cone::Cones;
use super::needs::{Branch, Needs, Situation};
use super::network::{Choice, Goal, Network};
use super::position::{Mark, Position};
use super::reach::Reach;

/// The most links and branches that a search holds, at up to 12 bytes each.
const ROOM: usize = 1 << 20;

pub enum Step {
    Searching,
    /// [`Search::chosen`] meets every goal.
    Found,
    /// Every solution within the bound that has no needless change has been found.
    Exhausted,
    /// The search cannot go on within [`ROOM`].
    OutOfRoom,
}

/// A position whose branches are being tried.
struct Frame {
    mark: Mark,
    /// Where its part of each of the search's stacks begins.
    branches: usize,
    links: usize,
    /// How many goals it has.
    goals: usize,
    /// The goal that its branches serve, with its number.
    serves: Option<(usize, Goal)>,
}

pub struct Search {
    position: Position,
    /// A goal with no rays has been handed on to a later one.
    goals: Vec<Goal>,
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    cones: Cones,
    reach: Reach,
    needs: Needs,
    /// Breaks ties and blurs the choice of need.
    shuffle: Option<Rand32>,
    is_fresh: bool,
    visits: u64,
}

impl Search {
    pub fn new(network: &Network) -> Self {
        Self {
            position: Position::new(network),
            goals: network.goals.clone(),
            frames: Vec::new(),
            branches: Vec::new(),
            cones: Cones::default(),
            reach: Reach::default(),
            needs: Needs::default(),
            shuffle: None,
            is_fresh: true,
            visits: 0,
        }
    }

    /// Takes another order of branches after each restart.
    pub fn shuffled(self) -> Self {
        Self { shuffle: Some(Rand32::new(0)), ..self }
    }

    /// Starts again with the network's goals as they now are, and with these changes made for good.
    pub fn restart(&mut self, network: &Network, given: &[Choice]) {
        self.position.undo_to(network, Mark::default());
        given.iter().for_each(|&choice| self.position.choose(network, choice));
        self.goals.clone_from(&network.goals);
        self.frames.clear();
        self.branches.clear();
        self.cones.links.clear();
        self.needs.is_cut_short = false;
        self.is_fresh = true;
    }

    pub fn chosen(&self) -> &[Choice] {
        &self.position.chosen
    }

    /// Whether a larger bound would have searched more since the last restart.
    pub fn is_cut_short(&self) -> bool {
        self.needs.is_cut_short
    }

    /// The work done, in units of about one cell crossed by one beam.
    pub fn work(&self) -> u64 {
        self.reach.steps + self.needs.steps + 16 * self.visits
    }

    /// Visits one position. The bound on changes may fall from step to step, but never rise.
    pub fn step(&mut self, network: &Network, bound: u32) -> Step {
        self.visits += 1;
        if self.cones.links.len() + self.branches.len() > ROOM {
            return Step::OutOfRoom;
        }
        if !std::mem::take(&mut self.is_fresh) {
            loop {
                let Some(frame) = self.frames.last() else { return Step::Exhausted };
                self.position.undo_to(network, frame.mark);
                self.goals.truncate(frame.goals);
                if let Some((index, goal)) = frame.serves {
                    self.goals[index] = goal;
                }
                if self.branches.len() == frame.branches || self.chosen().len() >= bound as usize {
                    self.branches.truncate(frame.branches);
                    self.cones.links.truncate(frame.links);
                    self.frames.pop();
                } else if self.take_branch(network) {
                    break;
                }
            }
        }
        self.visit(network, bound - self.chosen().len() as u32)
    }

    /// Makes the top frame's next change. Returns false if it contradicts itself.
    fn take_branch(&mut self, network: &Network) -> bool {
        let (Some(frame), Some(branch)) = (self.frames.last_mut(), self.branches.pop()) else {
            return false;
        };
        let Some((index, _)) = frame.serves else {
            // This branch covers every solution with this change, so later ones can do without it.
            self.position.rule_out(branch.choice);
            frame.mark = self.position.mark();
            self.position.choose(network, branch.choice);
            return true;
        };
        // This is the last change before the goal, so the light's way on from it stays as it is.
        let mut is_only_way = true;
        for (link, matters) in self.cones.way(network, branch.link) {
            if link.forks {
                is_only_way = false;
                break;
            }
            if matters {
                self.position.freeze(link.node);
            }
        }
        if !self.position.is_open(branch.choice) {
            return false;
        }
        self.position.choose(network, branch.choice);
        if is_only_way {
            self.goals[index].rays = 0;
        }
        self.goals.push(Goal { node: branch.choice.node(), rays: branch.rays });
        true
    }

    fn visit(&mut self, network: &Network, budget: u32) -> Step {
        let Self { position, reach, needs, .. } = self;
        if needs.is_over((-position.spare).max(0) as u32, budget) {
            return Step::Searching;
        }
        let can_place = position.can_place(network, budget);
        needs.is_cut_short |= !can_place && position.can_place(network, u32::MAX);
        reach.shine(network, position, network.sources());
        // The last round would cost more than it prunes.
        reach.widen(network, position, budget.saturating_sub(1), can_place);
        let mut frame = Frame {
            mark: position.mark(),
            branches: self.branches.len(),
            links: self.cones.links.len(),
            goals: self.goals.len(),
            serves: None,
        };
        let now = Situation { network, position, reach, budget, can_place };
        if needs.gather(&now, &self.goals, &mut self.cones) {
            if needs.is_empty() {
                return Step::Found;
            }
            frame.serves =
                self.push_branches(network, budget).map(|index| (index, self.goals[index]));
        }
        self.frames.push(frame);
        Step::Searching
    }

    /// Pushes the branches of one need, the most promising on top, and gives the number of its goal.
    fn push_branches(&mut self, network: &Network, budget: u32) -> Option<usize> {
        let Self { needs, reach, branches, shuffle, .. } = self;
        let mut noise = || shuffle.as_mut().map_or(0, |rng| rng.rand_range(0..16));
        // A way that has been begun is best finished: it pins down cells for all the others.
        let begun = self.goals.len().checked_sub(1).filter(|&last| last >= network.goals.len());
        let weigh = |count: u32, goal: Option<usize>| {
            count * (8 + noise()) * if goal.is_some() && goal == begun { 1 } else { 3 }
        };
        let start = branches.len();
        let goal = needs.branch(budget, weigh, branches);
        branches[start..].sort_by_cached_key(|&Branch { choice, rays, .. }| {
            // Nearest to the light first, and among those, the one that serves most needs.
            let cost = i64::from(reach.cost(Goal { node: choice.node(), rays }));
            8 * i64::from(needs.served_by(choice)) - 32 * cost - i64::from(noise())
        });
        goal
    }
}
