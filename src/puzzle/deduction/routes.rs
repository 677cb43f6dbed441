//! Follows a target's lines backward, to list the ways to light it.

use super::inference::Inference;
use super::knowledge::Knowledge;
use super::situation::Situation;
use super::ways::{Way, Ways};
use crate::puzzle::light::{
    Beam, Flood, Gates, Goal, Graph, NodeId, Pose, Poses, Rays, START, Walk,
};

/// Bounds the depth of the recursion.
const LONGEST_ROUTE: usize = 600;
/// More failed light than this is not worth drawing.
const MOST_FAILED_BEAMS: usize = 64;

/// Says how far a technique looks. The search gives up when it passes any limit but `depth`.
#[derive(Clone, Copy)]
pub struct Limits {
    /// A line counts as a way when it comes to an open cell after this many choices. With `None`,
    /// it must reach a laser.
    pub depth: Option<u32>,
    pub ways: usize,
    /// This many poses of turnable pieces are tried for each earlier way. Floor is not counted,
    /// because a person sees at a glance where two lines cross.
    pub tries: u32,
    pub work: u64,
}

impl Limits {
    pub const FEW_ROUTES: Self = Self { depth: None, ways: 4, tries: 32, work: 4_000 };
}

/// Gives the ways to light `goal` along with one of `earlier`, or `None` if they are beyond the
/// limits. Gates count as open, and each way notes those that it passes.
pub fn extend(
    situation: &mut Situation,
    earlier: &Ways,
    goal: Goal,
    limits: Limits,
) -> Option<Ways> {
    search(situation, &earlier.list, &[goal], Gates::empty(), limits)
}

pub fn to_goal(situation: &mut Situation, goal: Goal, limits: Limits) -> Option<Ways> {
    extend(situation, &Ways::unconstrained(), goal, limits)
}

/// Does as [`extend`] does, for the ways to light any switch of a gate without passing that gate.
pub fn extend_to_switch(
    situation: &mut Situation,
    earlier: &Way,
    gate: Gates,
    limits: Limits,
) -> Option<Ways> {
    let switches: Vec<Goal> = situation.knowledge.graph().switch_goals(gate).collect();
    search(situation, std::slice::from_ref(earlier), &switches, gate, limits)
}

fn search(
    situation: &mut Situation,
    earlier: &[Way],
    any_of: &[Goal],
    opening: Gates,
    limits: Limits,
) -> Option<Ways> {
    let graph = situation.knowledge.graph().clone();
    let mut search = RouteSearch {
        graph: &graph,
        mark: situation.knowledge.mark(),
        keeps_failed_light: limits.depth.is_some() || situation.knowledge.spare_pieces() == 0,
        follows_colours: graph.has_tray(),
        has_met_colour_loop: false,
        knowledge: &mut situation.knowledge,
        limits,
        earlier: &Way::default(),
        opening,
        line: Walk::new(&graph),
        ways: Ways::default(),
        lines_ended: 0,
        tries: 0,
        possible: None,
        work: graph.nodes.len() as u64 / 32 + 10,
    };
    let mut ending = search.run(earlier, any_of);
    if search.has_met_colour_loop {
        (search.follows_colours, search.ways) = (false, Ways::default());
        ending = search.run(earlier, any_of);
    }
    situation.work += search.work;
    ending.map(|()| search.ways)
}

/// Gives what all the ways to light one goal have in common.
pub fn conclude(situation: &mut Situation, goals: &[Goal], limits: Limits) -> Option<Inference> {
    let ways = to_goal(situation, goals[0], limits)?;
    situation.conclude(&ways, goals)
}

/// Its methods give `None` when it gives up.
struct RouteSearch<'a> {
    graph: &'a Graph,
    knowledge: &'a mut Knowledge,
    /// Marks the knowledge before the search.
    mark: usize,
    /// With mirrors to place, whole routes fail all over the floor, which is no use to draw.
    keeps_failed_light: bool,
    /// A tray's filters make it worth following a line's colour forward.
    follows_colours: bool,
    /// A loop could bring light back to a line in another colour, so its colour must not be
    /// followed.
    has_met_colour_loop: bool,
    limits: Limits,
    earlier: &'a Way,
    /// The lines lead to the switches of this gate, if of any.
    opening: Gates,
    /// It leads back from the target. Each beam has all the colours that would do.
    line: Walk,
    ways: Ways,
    /// This many lines have counted as a way, repeats included.
    lines_ended: u32,
    tries: u32,
    /// Lines that none of this light could take are not followed.
    possible: Option<Flood>,
    work: u64,
}

impl<'a> RouteSearch<'a> {
    fn run(&mut self, earlier: &'a [Way], any_of: &[Goal]) -> Option<()> {
        earlier.iter().try_for_each(|way| {
            self.knowledge.narrow_all(&way.needs);
            (self.earlier, self.tries) = (way, 0);
            if self.limits.depth.is_none() && self.knowledge.spare_pieces() == 0 {
                let options = |id| self.knowledge.options(id);
                self.possible = Some(Flood::possible(self.graph, options, &mut self.work));
            }
            let ending = any_of.iter().try_for_each(|goal| {
                goal.rays.by_heading().try_for_each(|rays| self.follow(goal.node, rays, 0))
            });
            self.knowledge.undo_to(self.mark);
            self.line.truncate(0);
            self.possible = None;
            ending
        })
    }

    /// Looks for where these rays, which enter `to` with one heading, could come from.
    fn follow(&mut self, mut to: NodeId, mut rays: Rays, choices: u32) -> Option<()> {
        let (length, lines_ended) = (self.line.beams.len(), self.lines_ended);
        // Most beams leave no choice, and a loop takes them much faster than recursion.
        loop {
            if self.follows_colours && self.closes_colour_loop(to, rays) {
                self.has_met_colour_loop = true;
                return None;
            }
            // A route never needs the same light twice.
            rays -= self.line.entering(to);
            rays &= self.possible.as_ref().map_or(Rays::all(), |light| light.entering(to));
            if rays.is_empty() {
                break;
            }
            let has_room = self.has_room_for(1);
            self.work += 1;
            let beam = *has_room.then(|| self.line.push(self.graph, to, rays))?;
            let options = self.knowledge.options(beam.from);
            let Some(cause) = self.only_cause(beam, options) else {
                self.pass_through(beam, options, choices)?;
                break;
            };
            (to, rays) = (beam.from, cause);
        }
        if self.keeps_failed_light && self.lines_ended == lines_ended {
            let failed = &mut self.ways.failed_light;
            let beams =
                self.line.beams[length..].iter().rev().take(MOST_FAILED_BEAMS - failed.len());
            failed.extend(beams.map(|beam| beam.with(beam.rays.first())));
        }
        self.line.truncate(length);
        Some(())
    }

    /// Says whether the line already has some of this light, and could change its colour in
    /// between.
    fn closes_colour_loop(&self, to: NodeId, rays: Rays) -> bool {
        let is_again = |beam: &Beam| beam.to == to && beam.rays.intersects(rays);
        let recolours = |beam: &Beam| {
            self.graph
                .node(beam.from)
                .poses
                .recolouring
                .intersects(self.knowledge.options(beam.from))
        };
        self.line.entering(to).intersects(rays)
            && self.line.beams.iter().skip_while(|beam| !is_again(beam)).any(recolours)
    }

    /// Says whether the line may grow by this many beams within the limits.
    fn has_room_for(&self, beams: usize) -> bool {
        self.work + beams as u64 <= self.limits.work
            && self.tries <= self.limits.tries
            && self.line.beams.len() + beams <= LONGEST_ROUTE
    }

    /// Gives the light that must enter the node that `beam` leaves, if there is no choice of pose
    /// or of heading.
    fn only_cause(&self, beam: Beam, options: Poses) -> Option<Rays> {
        let node = self.graph.node(beam.from);
        let (_, Pose { optics, .. }) =
            options.is_single().then(|| node.poses.among(options).next())??;
        let rays = optics.entering(beam.rays);
        let is_plain = optics.emits.is_empty() && !node.waits_for.intersects(self.opening);
        (is_plain && rays.by_heading().nth(1).is_none()).then_some(rays)
    }

    /// Tries each way for the node that the beam leaves to send it.
    fn pass_through(
        &mut self,
        Beam { from, rays, .. }: Beam,
        options: Poses,
        choices: u32,
    ) -> Option<()> {
        let node = self.graph.node(from);
        if node.waits_for.intersects(self.opening) {
            return Some(());
        }
        if Some(choices) == self.limits.depth && !options.is_single() {
            return self.record(rays);
        }
        let mark = self.knowledge.mark();
        let entering = |pose: &Pose| pose.optics.entering(rays);
        let [mut once, mut shared, mut followed] = [Rays::empty(); 3];
        for (_, pose) in node.poses.among(options) {
            shared |= once & entering(pose);
            once |= entering(pose);
        }
        let may_skip =
            !self.keeps_failed_light && options.contains(START) && self.takes_last_mirror(from);
        for (alone, pose) in node.poses.among(options) {
            if pose.optics.emits.intersects(rays) {
                self.knowledge.narrow(from, alone);
                self.record(pose.optics.emits & rays)?;
                self.knowledge.undo_to(mark);
            }
            // Each ray is followed once, with all the poses that could use it. So a filter that
            // does no harm makes no way of its own.
            let new = entering(pose) - followed;
            followed |= new;
            for cause in new.by_heading() {
                let users = || node.poses.matching(options, |it| entering(it).intersects(cause));
                let alike = if cause.intersects(shared) { users() } else { alone };
                if may_skip && !alike.contains(START) && self.skip_dark_line(from, cause) {
                    continue;
                }
                if alike != options {
                    self.knowledge.narrow(from, alike);
                    self.tries += u32::from(!node.is_floor);
                }
                self.follow(from, cause, choices + u32::from(alike != options))?;
                self.knowledge.undo_to(mark);
            }
        }
        Some(())
    }

    /// Says whether a change to the node would leave no piece to place.
    fn takes_last_mirror(&self, id: NodeId) -> bool {
        self.knowledge.is_floor(id) && !self.graph.has_tray() && self.knowledge.spare_pieces() == 1
    }

    /// Most lines run from their last mirror straight to a wall. If this one does, counts its work
    /// as [`RouteSearch::follow`] would, which takes several times as long, and returns `true`.
    fn skip_dark_line(&mut self, mut to: NodeId, rays: Rays) -> bool {
        let mut beams = 0;
        while !self.line.entering(to).intersects(rays) {
            (to, beams) = (self.graph.node(to).behind[rays.heading() as usize], beams + 1);
            let poses = self.graph.node(to).poses;
            if poses.is_dark && self.has_room_for(beams) {
                self.work += beams as u64;
                return true;
            }
            if !(poses.starts_clear && self.knowledge.kept(to).contains(START)) {
                break;
            }
        }
        false
    }

    /// Makes a way of the line, whose light starts as one of `rays`.
    fn record(&mut self, mut rays: Rays) -> Option<()> {
        let mark = self.knowledge.mark();
        if self.follows_colours && !self.keep_poses_that_pass(rays) {
            self.knowledge.undo_to(mark);
            return Some(());
        }
        self.lines_ended += 1;
        let needs = self.knowledge.narrowed_since(self.mark);
        self.knowledge.undo_to(mark);
        let mut light = Vec::with_capacity(self.earlier.light.len() + self.line.beams.len());
        light.extend_from_slice(&self.earlier.light);
        let mut gates = self.earlier.gates;
        light.extend(self.line.beams.iter().rev().map(|beam| {
            // Each beam is drawn in one colour, which goes on from the beam before where it can.
            let (node, options) = (self.graph.node(beam.from), self.knowledge.options(beam.from));
            if node.poses.cycles_colours {
                rays = node.poses.among(options).map(|(_, it)| it.optics.leaving(rays)).collect();
            }
            let same = rays.in_every_heading() & beam.rays;
            rays = if same.is_empty() { beam.rays } else { same }.first();
            gates |= node.waits_for;
            beam.with(rays)
        }));
        self.work += light.len() as u64 / 4;
        let opened = self.earlier.opened | self.opening;
        self.ways.add(Way { needs, light, gates, opened, outline: 0 }, &mut self.work);
        (self.ways.list.len() <= self.limits.ways).then_some(())
    }

    /// Follows `rays` along the line, and rules out the poses that would stop them all.
    /// Returns whether they arrive.
    fn keep_poses_that_pass(&mut self, mut rays: Rays) -> bool {
        for beam in self.line.beams.iter().rev().skip(1) {
            let (poses, options) =
                (self.graph.node(beam.from).poses, self.knowledge.options(beam.from));
            let onward = |pose: &Pose| pose.optics.leaving(rays) & beam.rays;
            let passing = poses.matching(options, |pose| !onward(pose).is_empty());
            if passing.is_empty() {
                return false;
            }
            if passing != options {
                self.knowledge.narrow(beam.from, passing);
            }
            rays = poses.among(passing).map(|(_, pose)| onward(pose)).collect();
        }
        self.work += self.line.beams.len() as u64 / 2;
        true
    }
}
