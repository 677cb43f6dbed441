//! Sees at a glance that a supposition fails: light must hit a sensor, or cannot get to a target.
//!
//! Each open piece counts as turned all ways at once, so there is no search in it.

use std::collections::BTreeSet;

use super::knowledge::Knowledge;
use super::picture::Picture;
use super::step::MOST_CASES;
use crate::puzzle::light::{Beam, Gates, Goal, NodeId, Rays, Walk, ends_beyond, lineage};

/// Only this many of the targets that are cut off are looked at.
const MOST_GOALS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Light is sure to run onto the sensor.
    Sensor,
    /// All light that could serve the target ends somewhere else.
    DeadEnd,
    /// All lines back from the target end in the dark.
    NoWayIn,
}

#[derive(Clone)]
pub struct Failure {
    pub cause: Cause,
    /// It is the sensor, or the goal that no light can meet.
    pub goal: Goal,
    beams: Vec<Beam>,
    /// The lines that pass an open piece end in the beams with these indices.
    ends: Vec<usize>,
    /// A line stops at this gate, because no light can open it.
    shut_gate: Option<NodeId>,
}

/// Lists the ways to see that `supposed` fails. `before` lacks its last supposition.
pub fn failures(before: &Knowledge, supposed: &Knowledge) -> Vec<Failure> {
    let graph = &*supposed.graph;
    if !graph.sensors.is_empty()
        && let Some(beams) = supposed.sure_light().route_to(graph, &graph.sensors)
        && let Some(last) = beams.last()
    {
        let (goal, ends) = (Goal::any_light(last.to), vec![beams.len() - 1]);
        return vec![Failure { cause: Cause::Sensor, goal, beams, ends, shut_gate: None }];
    }
    let light = supposed.possible_light();
    let both_ways = |&goal: &Goal| {
        let lines = lines_to(supposed, goal, light.open, |_| Rays::all()).beams;
        let is_shut = |&id: &NodeId| !light.open.contains(graph.node(id).waits_for);
        let shut_gate = lines.iter().map(|it| it.from).find(is_shut);
        let ends = ends_beyond(&lines, |it| before.is_open(it.to));
        let backward = Failure { cause: Cause::NoWayIn, goal, beams: lines, ends, shut_gate };
        let useful = supposed.useful_to(goal);
        let beams: Vec<Beam> = light.beams.iter().map(|it| it.with(it.rays & useful)).collect();
        let ends = ends_beyond(&beams, |it| before.is_open(it.from));
        [Failure { cause: Cause::DeadEnd, goal, beams, ends, shut_gate }, backward]
    };
    let cut_off = graph.goals.iter().filter(|&&goal| !light.meets(goal));
    cut_off.take(MOST_GOALS).flat_map(both_ways).collect()
}

/// Shows that no light meets the goal on any line, if there are few enough to draw.
pub fn dark_lines(known: &Knowledge, goal: Goal) -> Option<Failure> {
    let beams = lines_to(known, goal, Gates::all(), |_| Rays::all()).beams;
    let ends = ends_beyond(&beams, |it| known.is_open(it.to));
    let is_dark =
        beams.iter().all(|it| !known.graph.node(it.from).poses.any.emits.intersects(it.rays));
    let failure = Failure { cause: Cause::NoWayIn, goal, beams, ends, shut_gate: None };
    (is_dark && failure.cases() <= MOST_CASES).then_some(failure)
}

/// Gives the failure that is easiest to see, if it has few enough cases to draw.
pub fn simplest_failure(before: &Knowledge, supposed: &Knowledge) -> Option<Failure> {
    let small = failures(before, supposed).into_iter().filter(|it| it.cases() <= MOST_CASES);
    small.min_by_key(|it| (it.cases(), it.size()))
}

/// Walks back from the goal along the `admitted` light. At a gate that is not `open` it stops, and
/// goes on from the gate's switches.
pub fn lines_to(
    known: &Knowledge,
    goal: Goal,
    open: Gates,
    admitted: impl Fn(NodeId) -> Rays,
) -> Walk {
    let graph = &*known.graph;
    let (mut walk, mut shut) = (Walk::new(graph), Gates::empty());
    loop {
        let goals = graph.switch_goals(shut).chain([goal]);
        let goals = goals.map(|it| Goal { rays: it.rays & admitted(it.node), ..it });
        walk.trace(graph, goals, |_, beam| {
            let node = graph.node(beam.from);
            let poses = node.poses.among(known.poses(beam.from));
            let causes: Rays = poses.map(|(_, pose)| pose.optics.entering(beam.rays)).collect();
            if open.contains(node.waits_for) { causes & admitted(beam.from) } else { Rays::empty() }
        });
        let met: Gates = walk.beams.iter().map(|it| graph.node(it.from).waits_for - open).collect();
        if shut.contains(met) {
            return walk;
        }
        shut |= met;
    }
}

impl Failure {
    /// A piece that stops the light itself is one case, though no line passes it.
    pub fn cases(&self) -> usize {
        self.ends.len().max(1)
    }

    /// Counts the beams that a reader has to follow.
    pub fn size(&self) -> usize {
        self.beams.iter().filter(|it| !it.rays.is_empty()).count()
    }

    /// Gives the settled cells that it rests on. Every placed piece is one, for it is not to spare.
    pub fn cells(&self, known: &Knowledge) -> impl Iterator<Item = NodeId> {
        let touches = |it: &Beam, id| !it.rays.is_empty() && (it.from == id || it.to == id);
        let is_touched = move |id| self.beams.iter().any(|it| touches(it, id));
        let settled = known.settled.iter().map(|it| it.node);
        settled.filter(move |&id| known.graph.node(id).is_floor || is_touched(id))
    }

    pub fn draw(&self, known: &Knowledge, picture: &mut Picture) {
        let (board, graph) = (&*known.start, &*known.graph);
        let ends = self.ends.iter().map(|&end| self.beams[end]);
        picture.failures += self.cases();
        picture.focus = picture.focus.or(self.shut_gate.map(|id| graph.node(id).at));
        if self.cause != Cause::NoWayIn {
            picture.failed_light.extend(known.rays(self.beams.iter().copied()));
            return picture.dead_ends.extend(ends.map(|it| it.last_side(board, graph)));
        }
        let lines = self.ends.iter().flat_map(|&end| lineage(&self.beams, end));
        picture.failed_light.extend(known.rays(lines));
        picture.dead_ends.extend(ends.map(|it| it.first_side(board, graph)));
        // A line that meets no open piece is plainly dark, so one cross stands for all of it.
        let from_open = (0..self.beams.len()).filter(|&it| known.is_open(self.beams[it].from));
        let lines = from_open.chain(self.ends.clone()).flat_map(|it| lineage(&self.beams, it));
        let weighed: BTreeSet<(NodeId, Rays)> = lines.map(|it| (it.to, it.rays)).collect();
        let is_weighed = |it: &Beam| weighed.contains(&(it.to, it.rays));
        let joins = |it: &Beam| it.parent().is_none_or(|parent| is_weighed(&self.beams[parent]));
        let dark = self.beams.iter().filter(|it| !is_weighed(it) && joins(it));
        picture.dead_ends.extend(dark.map(|it| it.last_side(board, graph)));
    }
}
