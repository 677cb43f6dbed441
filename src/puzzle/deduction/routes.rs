//! Follows a target's lines backward, to list the ways to light it.

use super::finding::Finding;
use super::knowledge::{Knowledge, SettingSet, settings_in};
use super::light::{ForwardLight, Hop};
use super::situation::Situation;
use super::ways::{Way, Ways};
use crate::puzzle::solver::graph::{Goal, Graph, NodeId};
use crate::puzzle::solver::optics::{Rays, Setting, by_heading};

/// Bounds the depth of the recursion.
const LONGEST_ROUTE: usize = 600;
/// More failed light than this is not worth drawing.
const MOST_FAILED_HOPS: usize = 64;

/// How far a technique looks. The search gives up when it passes any limit but `depth`.
#[derive(Clone, Copy)]
pub struct Limits {
    /// A line counts as a way when it comes to an open cell after this many choices. With `None`,
    /// it must reach a laser.
    pub depth: Option<u32>,
    pub ways: usize,
    /// The settings of turnable pieces that are tried, for each earlier way. Floor is not counted,
    /// because a person sees at a glance where two lines cross.
    pub tries: u32,
    pub work: u64,
}

impl Limits {
    pub const FEW_ROUTES: Self = Self { depth: None, ways: 4, tries: 32, work: 4_000 };
}

/// The ways to light `goal` along with one of `earlier`, or `None` if they are beyond the limits.
pub fn extend(
    situation: &mut Situation,
    earlier: &Ways,
    goal: Goal,
    limits: Limits,
) -> Option<Ways> {
    let graph = situation.knowledge.graph().clone();
    let mut search = RouteSearch {
        graph: &graph,
        mark: situation.knowledge.mark(),
        keeps_failed_light: limits.depth.is_some() || situation.knowledge.spare_mirrors() == 0,
        knowledge: &mut situation.knowledge,
        limits,
        earlier_light: &[],
        line: Vec::new(),
        on_line: vec![0; graph.nodes.len()],
        ways: Ways::default(),
        lines_ended: 0,
        tries: 0,
        possible: None,
        work: graph.nodes.len() as u64 / 32 + 10,
    };
    let ending = earlier.list.iter().try_for_each(|way| {
        search.knowledge.narrow_all(&way.needs);
        (search.earlier_light, search.tries) = (&way.light, 0);
        if limits.depth.is_none() && search.knowledge.spare_mirrors() == 0 {
            let options = |id| search.knowledge.options(id);
            search.possible = Some(ForwardLight::possible(&graph, options, &mut search.work));
        }
        let ending = by_heading(goal.rays)
            .try_for_each(|(heading, hues)| search.follow(goal.node, heading, hues, 0));
        search.knowledge.undo_to(search.mark);
        search.possible = None;
        ending
    });
    situation.work += search.work;
    ending.map(|()| search.ways)
}

/// What all the ways to light one goal have in common.
pub fn conclude(situation: &mut Situation, goals: &[Goal], limits: Limits) -> Option<Finding> {
    extend(situation, &Ways::unconstrained(), goals[0], limits)?.conclude(situation, goals)
}

/// Its methods give `None` when it gives up.
struct RouteSearch<'a> {
    graph: &'a Graph,
    knowledge: &'a mut Knowledge,
    /// The knowledge before the search.
    mark: usize,
    /// With mirrors to place, whole routes fail all over the floor, which is no use to draw.
    keeps_failed_light: bool,
    limits: Limits,
    earlier_light: &'a [Hop],
    /// From the target backward. Each hop has all the colours that would do.
    line: Vec<Hop>,
    /// By node, the light of `line` that enters it.
    on_line: Vec<Rays>,
    ways: Ways,
    /// How many lines have counted as a way, repeats included.
    lines_ended: u32,
    tries: u32,
    /// Lines that none of this light could take are not followed.
    possible: Option<ForwardLight>,
    work: u64,
}

impl RouteSearch<'_> {
    /// Looks for where light that enters `to` like this could come from.
    fn follow(&mut self, to: NodeId, heading: usize, hues: Rays, choices: u32) -> Option<()> {
        // A route never needs the same light twice.
        let hues = hues & !(self.on_line[usize::from(to)] >> (heading * 4));
        let possible = self.possible.as_ref().map_or(Rays::MAX, |light| light.entering(to));
        let hues = hues & possible >> (heading * 4);
        if hues == 0 {
            return Some(());
        }
        self.work += 1;
        if self.work > self.limits.work
            || self.tries > self.limits.tries
            || self.line.len() == LONGEST_ROUTE
        {
            return None;
        }
        let hop = Hop { from: self.graph.node(to).behind[heading], to, heading, hues };
        let lines_ended = self.lines_ended;
        self.line.push(hop);
        self.on_line[usize::from(to)] ^= hues << (heading * 4);
        self.pass_through(hop, choices)?;
        self.on_line[usize::from(to)] ^= hues << (heading * 4);
        self.line.pop();
        let has_room = self.ways.failed_light.len() < MOST_FAILED_HOPS;
        if self.lines_ended == lines_ended && self.keeps_failed_light && has_room {
            self.ways.failed_light.push(Hop { hues: first_hue(hues), ..hop });
        }
        Some(())
    }

    /// Tries each way for the node that `hop` leaves to send it.
    fn pass_through(&mut self, hop: Hop, choices: u32) -> Option<()> {
        let Hop { from, heading, hues, .. } = hop;
        let (node, options) = (self.graph.node(from), self.knowledge.options(from));
        if Some(choices) == self.limits.depth && !options.is_power_of_two() {
            return self.record(hues);
        }
        let mark = self.knowledge.mark();
        let emitted = |setting: &Setting| setting.optics.emits >> (heading * 4) & hues;
        let entering = |setting: &Setting| setting.optics.entering(heading, hues);
        for (alone, setting) in settings_in(node, options) {
            if emitted(setting) != 0 {
                self.knowledge.narrow(from, alone);
                self.record(emitted(setting))?;
                self.knowledge.undo_to(mark);
            }
            for (heading, hues) in by_heading(entering(setting)) {
                // Settings that treat this light alike make one way, tried with the first of them.
                let alike: SettingSet = settings_in(node, options)
                    .filter(|(_, other)| entering(other) >> (heading * 4) & 15 == hues)
                    .fold(0, |set, (other, _)| set | other);
                if alike & (alone - 1) != 0 {
                    continue;
                }
                if alike != options {
                    self.knowledge.narrow(from, alike);
                    self.tries += u32::from(!self.knowledge.takes_stock(from));
                }
                self.follow(from, heading, hues, choices + u32::from(alike != options))?;
                self.knowledge.undo_to(mark);
            }
        }
        Some(())
    }

    /// Makes a way of the line, whose light starts with one of `hues`.
    fn record(&mut self, mut hues: Rays) -> Option<()> {
        self.lines_ended += 1;
        let mut light = self.earlier_light.to_vec();
        for &hop in self.line.iter().rev() {
            hues = first_hue(if hues & hop.hues == 0 { hop.hues } else { hues & hop.hues });
            light.push(Hop { hues, ..hop });
        }
        self.work += light.len() as u64 / 4;
        let way = Way { needs: self.knowledge.narrowed_since(self.mark), light };
        self.ways.add(way, &mut self.work);
        (self.ways.list.len() <= self.limits.ways).then_some(())
    }
}

fn first_hue(hues: Rays) -> Rays {
    1 << hues.trailing_zeros()
}
