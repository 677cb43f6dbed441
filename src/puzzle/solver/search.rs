//! A depth-first search over sets of changes that can stop after any position.

use oorandom::Rand32;

use super::needs::{Branch, Needs, Situation};
use super::position::{Mark, Position};
use super::reach::Reach;
use super::strand_bound::StrandBound;
use crate::puzzle::light::{Choice, Gates, Goal, Graph, Rays, Walk};

/// One slice has this many units of [`Search::work`].
pub const SLICE: u64 = 100_000;

pub enum Status {
    Searching,
    /// [`Search::chosen`] meets every goal.
    Found,
    /// Every solution within the bound that has no needless change has been found.
    Exhausted,
}

/// A frame is a position whose branches are being tried.
struct Frame {
    /// It was made in this visit, which tells it from every other frame.
    visit: u64,
    mark: Mark,
    /// Its part of the stack of branches begins here.
    branches: usize,
    /// It has this many goals.
    goals: usize,
    /// Holds the goal that its branches serve, with its number.
    serves: Option<(usize, Goal)>,
}

pub struct Search {
    position: Position,
    /// A goal with no rays needs nothing, or has been replaced by a later one that implies it.
    goals: Vec<Goal>,
    frames: Vec<Frame>,
    branches: Vec<Branch>,
    /// This is the walk that a branch was last taken on, with its frame and its gates.
    walk: Walk,
    walked: Option<(u64, Gates)>,
    walk_for_needs: Walk,
    reach: Reach,
    needs: Needs,
    strands: Option<StrandBound>,
    /// Adds noise to the choice of need and to the order of branches.
    shuffle: Option<Rand32>,
    is_fresh: bool,
    visits: u64,
}

impl Search {
    pub fn new(graph: &Graph) -> Self {
        Self {
            position: Position::new(graph),
            goals: graph.goals.clone(),
            frames: Vec::new(),
            branches: Vec::new(),
            walk: Walk::new(graph),
            walked: None,
            walk_for_needs: Walk::new(graph),
            reach: Reach::default(),
            needs: Needs::new(graph),
            strands: None,
            shuffle: None,
            is_fresh: true,
            visits: 0,
        }
    }

    /// Takes another order of branches after each restart.
    pub fn shuffled(self) -> Self {
        Self { shuffle: Some(Rand32::new(0)), ..self }
    }

    /// Adds the bound from strands, which cuts a long search far shorter, but changes its order and
    /// its count of work. The deduction must do without it, because seeded puzzles rest on both.
    pub fn count_strands(&mut self, graph: &Graph) {
        self.strands = Some(StrandBound::new(graph, &self.position));
    }

    /// Starts again with the graph's goals as they now are, and with these changes made for good.
    pub fn restart(&mut self, graph: &Graph, given: &[Choice]) {
        self.position.undo_to(graph, Mark::default());
        given.iter().for_each(|&choice| self.position.choose(graph, choice));
        self.goals.clone_from(&graph.goals);
        self.frames.clear();
        self.branches.clear();
        self.needs.is_cut_short = false;
        self.is_fresh = true;
    }

    /// Bars a change until the next restart.
    pub fn rule_out(&mut self, choice: Choice) {
        self.position.rule_out(choice);
    }

    pub fn chosen(&self) -> &[Choice] {
        &self.position.chosen
    }

    /// Says whether a larger bound would have searched more since the last restart.
    pub fn is_cut_short(&self) -> bool {
        self.needs.is_cut_short
    }

    /// Gives the work done, in units of about one cell crossed by one beam.
    pub fn work(&self) -> u64 {
        let strands = self.strands.as_ref().map_or(0, StrandBound::work);
        self.reach.work + self.needs.work + strands + 16 * self.visits
    }

    /// Visits one position. The bound on changes may fall from call to call, but never rise.
    pub fn advance(&mut self, graph: &Graph, bound: u32) -> Status {
        self.visits += 1;
        if !std::mem::take(&mut self.is_fresh) {
            loop {
                let Some(frame) = self.frames.last() else { return Status::Exhausted };
                self.position.undo_to(graph, frame.mark);
                self.goals.truncate(frame.goals);
                if let Some((index, goal)) = frame.serves {
                    self.goals[index] = goal;
                }
                if self.branches.len() == frame.branches || self.chosen().len() >= bound as usize {
                    self.branches.truncate(frame.branches);
                    self.frames.pop();
                } else if self.take_branch(graph) {
                    break;
                }
            }
        }
        self.visit(graph, bound - self.chosen().len() as u32)
    }

    /// Makes the top frame's next change. Returns false if it contradicts itself.
    fn take_branch(&mut self, graph: &Graph) -> bool {
        let (Some(frame), Some(branch)) = (self.frames.last_mut(), self.branches.pop()) else {
            return false;
        };
        let Some((index, goal)) = frame.serves else {
            // This branch covers every solution with this change, so later ones can do without it.
            self.position.rule_out(branch.choice);
            frame.mark = self.position.mark();
            self.position.choose(graph, branch.choice);
            return true;
        };
        // Only the latest walk is kept, because one for each frame would outgrow any memory.
        if self.walked != Some((frame.visit, branch.gates)) {
            self.walked = Some((frame.visit, branch.gates));
            self.position.walk_for(graph, &mut self.walk, goal, branch.gates);
            self.needs.work += self.walk.beams.len() as u64;
        }
        // This is the last change before the goal, so poses that would cut the light's way on
        // from it are ruled out. If the way is then certain, the new goal implies the old one.
        let (mut is_certain, mut gates) = (branch.gates.is_empty(), Gates::empty());
        for (beam, next) in self.walk.route_from(branch.beam as usize) {
            if self.walk.forks(beam) {
                is_certain = false;
                break;
            }
            gates |= graph.node(beam.to).waits_for;
            for choice in self.position.choices(beam.to) {
                let kept = graph.pose(choice).optics.entering(next.rays) & beam.rays;
                if kept.is_empty() {
                    self.position.rule_out(choice);
                } else if kept != beam.rays {
                    is_certain &= !self.position.can_afford(graph, choice);
                }
            }
        }
        if !self.position.is_open(branch.choice) {
            return false;
        }
        self.position.choose(graph, branch.choice);
        // The gates on the way must be open. A goal cannot say "any of several switches".
        for gate in gates.members() {
            let mut switches = graph.switch_goals(gate);
            match (switches.next(), switches.next()) {
                (Some(switch), None) => self.goals.push(switch),
                _ => is_certain = false,
            }
        }
        if is_certain {
            self.goals[index].rays = Rays::empty();
        }
        self.goals.push(Goal { node: branch.choice.node, rays: branch.rays });
        true
    }

    fn visit(&mut self, graph: &Graph, budget: u32) -> Status {
        let Self { position, reach, needs, strands, .. } = self;
        needs.is_cut_short |= budget == 0 && !position.spare_kinds.is_empty();
        reach.trace(graph, position, position.sources(graph), Gates::empty());
        // The last round would cost more than it prunes.
        let mut rounds = budget.saturating_sub(1);
        if let Some(strands) = strands {
            let is_possible = strands.admits(graph, position, reach, &self.goals, budget);
            needs.is_cut_short |= !strands.is_loose();
            if !is_possible {
                return Status::Searching;
            }
            // Where the goals take up the budget, light can go nearly anywhere within it.
            if !strands.is_loose() {
                rounds = 0;
            }
        }
        reach.relax(graph, position, rounds, position.spare_kinds);
        let mut frame = Frame {
            visit: self.visits,
            mark: position.mark(),
            branches: self.branches.len(),
            goals: self.goals.len(),
            serves: None,
        };
        let now = Situation { graph, position, reach, strands: strands.as_ref(), budget };
        if needs.gather(&now, &self.goals, &mut self.walk_for_needs) {
            if needs.is_empty() {
                return Status::Found;
            }
            frame.serves =
                self.push_branches(graph, budget).map(|index| (index, self.goals[index]));
        }
        self.frames.push(frame);
        Status::Searching
    }

    /// Pushes the branches of one need, the most promising on top, and gives the number of its
    /// goal.
    fn push_branches(&mut self, graph: &Graph, budget: u32) -> Option<usize> {
        let Self { needs, reach, branches, shuffle, strands, .. } = self;
        let mut noise = || shuffle.as_mut().map_or(0, |rng| rng.rand_range(0..16));
        // The newest subgoal is preferred: finishing its way rules out poses, which narrows other
        // needs.
        let newest = self.goals.len().checked_sub(1).filter(|&last| last >= graph.goals.len());
        let weigh = |count: u32, goal: Option<usize>| {
            count * (8 + noise()) * if goal.is_some() && goal == newest { 1 } else { 3 }
        };
        let start = branches.len();
        let goal = needs.branch(budget, weigh, branches);
        if goal.is_none() && strands.is_some() {
            // Going along the light, each branch is ruled out in turn, which settles the way so far.
            branches[start..].reverse();
            return None;
        }
        branches[start..].sort_by_cached_key(|&Branch { choice, rays, .. }| {
            // Nearest to the light first, and among those, the one that serves most needs.
            let cost =
                if rays.is_empty() { 0 } else { reach.cost(Goal { node: choice.node, rays }) };
            8 * i64::from(needs.served_by(choice)) - 32 * i64::from(cost) - i64::from(noise())
        });
        goal
    }
}
