//! Follows a target's lines backward, to list the ways to light it.

use super::finding::Finding;
use super::knowledge::{Knowledge, START, SettingSet, settings_in};
use super::light::{ForwardLight, Hop};
use super::situation::Situation;
use super::ways::{Way, Ways};
use crate::puzzle::Piece;
use crate::puzzle::solver::graph::{Goal, Graph, NodeId, Numbers};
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
/// Gates count as open, and each way notes those that it passes.
pub fn extend(
    situation: &mut Situation,
    earlier: &Ways,
    goal: Goal,
    limits: Limits,
) -> Option<Ways> {
    search(situation, &earlier.list, &[goal], 0, limits)
}

/// As [`extend`], for the ways to light any switch of one number without passing its own gates.
pub fn extend_to_switch(
    situation: &mut Situation,
    earlier: &Way,
    number: Numbers,
    limits: Limits,
) -> Option<Ways> {
    let switches: Vec<Goal> = situation.knowledge.graph().switch_goals(number).collect();
    search(situation, std::slice::from_ref(earlier), &switches, number, limits)
}

fn search(
    situation: &mut Situation,
    earlier: &[Way],
    any_of: &[Goal],
    opening: Numbers,
    limits: Limits,
) -> Option<Ways> {
    let graph = situation.knowledge.graph().clone();
    let mut search = RouteSearch {
        graph: &graph,
        mark: situation.knowledge.mark(),
        keeps_failed_light: limits.depth.is_some() || situation.knowledge.spare_pieces() == 0,
        knowledge: &mut situation.knowledge,
        limits,
        earlier: &Way::default(),
        opening,
        line: Vec::with_capacity(64),
        on_line: vec![0; graph.nodes.len()],
        ways: Ways::default(),
        lines_ended: 0,
        tries: 0,
        possible: None,
        work: graph.nodes.len() as u64 / 32 + 10,
    };
    let ending = earlier.iter().try_for_each(|way| {
        search.knowledge.narrow_all(&way.needs);
        (search.earlier, search.tries) = (way, 0);
        if limits.depth.is_none() && search.knowledge.spare_pieces() == 0 {
            let options = |id| search.knowledge.options(id);
            search.possible = Some(ForwardLight::possible(&graph, options, &mut search.work));
        }
        let ending = any_of.iter().try_for_each(|goal| {
            by_heading(goal.rays)
                .try_for_each(|(heading, hues)| search.follow(goal.node, heading, hues, 0))
        });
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
    earlier: &'a Way,
    /// The number of the switches that the lines lead to, if they do.
    opening: Numbers,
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
        let (length, lines_ended) = (self.line.len(), self.lines_ended);
        let mut next = self.hop_into(to, heading, hues);
        // Most hops leave no choice, and a loop takes them much faster than recursion.
        while let Some(hop) = next {
            self.push(hop)?;
            let options = self.knowledge.options(hop.from);
            let Some(rays) = self.only_cause(hop, options) else {
                self.pass_through(hop, options, choices)?;
                break;
            };
            next =
                by_heading(rays).next().and_then(|(way, hues)| self.hop_into(hop.from, way, hues));
        }
        let has_failed = self.lines_ended == lines_ended && self.keeps_failed_light;
        for &hop in self.line[length..].iter().rev() {
            self.on_line[usize::from(hop.to)] ^= hop.hues << (hop.heading * 4);
            if has_failed && self.ways.failed_light.len() < MOST_FAILED_HOPS {
                self.ways.failed_light.push(Hop { hues: first_hue(hop.hues), ..hop });
            }
        }
        self.line.truncate(length);
        Some(())
    }

    /// The part of this light that is worth following, if any is.
    #[inline(always)]
    fn hop_into(&self, to: NodeId, heading: usize, hues: Rays) -> Option<Hop> {
        let possible = self.possible.as_ref().map_or(Rays::MAX, |light| light.entering(to));
        // A route never needs the same light twice.
        let hues = hues & (possible & !self.on_line[usize::from(to)]) >> (heading * 4);
        (hues != 0).then(|| Hop {
            from: self.graph.node(to).behind[heading & 3],
            to,
            heading,
            hues,
        })
    }

    /// Whether the line may grow by this many hops within the limits.
    fn has_room_for(&self, hops: usize) -> bool {
        self.work + hops as u64 <= self.limits.work
            && self.tries <= self.limits.tries
            && self.line.len() + hops <= LONGEST_ROUTE
    }

    fn push(&mut self, hop: Hop) -> Option<()> {
        let has_room = self.has_room_for(1);
        self.work += 1;
        if !has_room {
            return None;
        }
        self.line.push(hop);
        self.on_line[usize::from(hop.to)] ^= hop.hues << (hop.heading * 4);
        Some(())
    }

    /// The light that must enter the node that `hop` leaves, if there is no choice of setting or
    /// of heading.
    fn only_cause(&self, hop: Hop, options: SettingSet) -> Option<Rays> {
        let node = self.graph.node(hop.from);
        if !options.is_power_of_two() {
            return None;
        }
        let (_, Setting { optics, .. }) = settings_in(node, options).next()?;
        let rays = optics.entering(hop.heading, hop.hues);
        let is_plain = optics.emits == 0 && node.waits_for() & self.opening == 0;
        (is_plain && by_heading(rays).nth(1).is_none()).then_some(rays)
    }

    /// Tries each way for the node that `hop` leaves to send it.
    fn pass_through(&mut self, hop: Hop, options: SettingSet, choices: u32) -> Option<()> {
        let Hop { from, heading, hues, .. } = hop;
        let node = self.graph.node(from);
        if node.waits_for() & self.opening != 0 {
            return Some(());
        }
        if Some(choices) == self.limits.depth && !options.is_power_of_two() {
            return self.record(hues);
        }
        let mark = self.knowledge.mark();
        let emitted = |setting: &Setting| setting.optics.emits >> (heading * 4) & hues;
        let entering = |setting: &Setting| setting.optics.entering(heading, hues);
        let (_, shared) = settings_in(node, options).fold((0, 0), |(once, again), (_, setting)| {
            (once | entering(setting), again | once & entering(setting))
        });
        let may_skip =
            !self.keeps_failed_light && options & START != 0 && self.takes_last_mirror(from);
        let mut followed = 0;
        for (alone, setting) in settings_in(node, options) {
            if emitted(setting) != 0 {
                self.knowledge.narrow(from, alone);
                self.record(emitted(setting))?;
                self.knowledge.undo_to(mark);
            }
            // Each ray is followed once, with all the settings that could use it. So a filter that
            // does no harm makes no way of its own.
            let new = entering(setting) & !followed;
            followed |= new;
            for (heading, hues) in by_heading(new) {
                let rays = hues << (heading * 4);
                let alike = if rays & shared == 0 {
                    alone
                } else {
                    let users =
                        settings_in(node, options).filter(|(_, it)| entering(it) & rays != 0);
                    users.fold(0, |set, (other, _)| set | other)
                };
                if may_skip && alike & START == 0 && self.skip_dark_run(from, heading, hues) {
                    continue;
                }
                if alike != options {
                    self.knowledge.narrow(from, alike);
                    self.tries += u32::from(!self.knowledge.is_floor(from));
                }
                self.follow(from, heading, hues, choices + u32::from(alike != options))?;
                self.knowledge.undo_to(mark);
            }
        }
        Some(())
    }

    /// Whether a change to the node would leave no piece to place.
    fn takes_last_mirror(&self, id: NodeId) -> bool {
        self.knowledge.is_floor(id) && !self.graph.has_tray() && self.knowledge.spare_pieces() == 1
    }

    /// Most lines run from their last mirror straight to a wall. If this one does, counts its work
    /// as [`RouteSearch::follow`] would, which takes several times as long, and returns `true`.
    fn skip_dark_run(&mut self, mut to: NodeId, heading: usize, hues: Rays) -> bool {
        let mut hops = 0;
        while self.on_line[usize::from(to)] >> (heading * 4) & hues == 0 {
            (to, hops) = (self.graph.node(to).behind[heading & 3], hops + 1);
            match self.graph.node(to).piece {
                Piece::Wall if self.has_room_for(hops) => {
                    self.work += hops as u64;
                    return true;
                }
                piece if piece.is_clear() && self.knowledge.kept(to) & START != 0 => {}
                _ => break,
            }
        }
        false
    }

    /// Makes a way of the line, whose light starts with one of `hues`.
    fn record(&mut self, mut hues: Rays) -> Option<()> {
        let mark = self.knowledge.mark();
        if self.graph.has_tray() && !self.keep_settings_that_pass(hues) {
            self.knowledge.undo_to(mark);
            return Some(());
        }
        self.lines_ended += 1;
        let needs = self.knowledge.narrowed_since(self.mark);
        self.knowledge.undo_to(mark);
        let mut light = Vec::with_capacity(self.earlier.light.len() + self.line.len());
        light.extend_from_slice(&self.earlier.light);
        let mut gates = self.earlier.gates;
        light.extend(self.line.iter().rev().map(|&hop| {
            hues = first_hue(if hues & hop.hues == 0 { hop.hues } else { hues & hop.hues });
            gates |= self.graph.node(hop.from).waits_for();
            Hop { hues, ..hop }
        }));
        self.work += light.len() as u64 / 4;
        let opened = self.earlier.opened | self.opening;
        self.ways.add(Way { needs, light, gates, opened, outline: 0 }, &mut self.work);
        (self.ways.list.len() <= self.limits.ways).then_some(())
    }

    /// Follows `hues` along the line, and rules out the settings that would stop them all.
    /// Returns whether they arrive.
    fn keep_settings_that_pass(&mut self, mut hues: Rays) -> bool {
        for pair in self.line.windows(2).rev() {
            let (leaving, entering) = (pair[0], pair[1]);
            let (id, options) = (entering.to, self.knowledge.options(entering.to));
            let (mut passing, mut passed) = (0, 0);
            for (bit, setting) in settings_in(self.graph.node(id), options) {
                let onward = setting.optics.leaving(entering.heading, hues);
                let onward = onward >> (leaving.heading * 4) & leaving.hues;
                passing |= if onward == 0 { 0 } else { bit };
                passed |= onward;
            }
            if passing == 0 {
                return false;
            }
            if passing != options {
                self.knowledge.narrow(id, passing);
            }
            hues = passed;
        }
        self.work += self.line.len() as u64 / 2;
        true
    }
}

fn first_hue(hues: Rays) -> Rays {
    1 << hues.trailing_zeros()
}
