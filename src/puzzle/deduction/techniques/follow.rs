//! Follows light forward or backward through one piece: every pose but one fails at a glance.
//!
//! The step is a dead end, an only way in or light on a sensor. Where too many lines fail to draw
//! them, it shows every route that is left.

use std::collections::BTreeSet;

use crate::puzzle::deduction::failure::{Cause, Failure, failures, lines_to};
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::Case;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_CASES, MOST_PREMISES, Step, Technique};
use crate::puzzle::light::{
    Beam, Choice, Gates, Goal, NodeId, OpticsTable, Rays, ends_beyond, lineage,
};

/// A pose that fails in one to four cases takes this much effort to rule out.
const EFFORT: [u32; MOST_CASES] = [2, 5, 6, 7];
const EFFORT_OF_ROUTES: u32 = 8;
/// More routes than this through the same pieces are a tangle.
const MOST_ROUTES: usize = 2;

/// A piece can have only this pose.
pub struct Forced {
    pub choice: Choice,
    pub effort: u32,
    technique: Technique,
    /// Each other pose fails so.
    failures: Vec<(Choice, Failure)>,
}

/// A pose fails in all these ways.
type Failed = (Choice, Vec<Failure>);

pub async fn step(reasoner: &mut Reasoner, known: &Knowledge) -> Option<Step> {
    let last = known.settled.last().map(|it| known.graph.node(it.node).at);
    let rank = |forced: &Forced| {
        let at = known.graph.node(forced.choice.node).at;
        // A reader likes to go on from where the last step ended.
        let distance = last.map(|last| last.x.abs_diff(at.x) + last.y.abs_diff(at.y));
        (forced.effort, forced.choice.pose == 0, distance)
    };
    let forced = all_forced(reasoner, known, true).await;
    Some(forced.into_iter().min_by_key(rank)?.to_step(known))
}

/// While `known` is `is_true` of a solution, the poses of that solution need not be tried.
pub async fn all_forced(reasoner: &mut Reasoner, known: &Knowledge, is_true: bool) -> Vec<Forced> {
    let (light, mut found) = (known.possible_light(), Vec::new());
    let matters = |&id: &NodeId| known.graph.node(id).is_laser() || !light.entering(id).is_empty();
    for node in known.open_pieces().filter(matters) {
        let poses = known.poses(node).count() as u16;
        let mut kept = is_true.then(|| reasoner.solved_pose(node));
        let mut failed = Vec::new();
        for choice in (0..poses).map(|pose| Choice { node, pose }) {
            // Where every pose fails, the last is kept, and its failure is the next step.
            if *kept.as_ref().unwrap_or(&Choice { node, pose: poses - 1 }) == choice {
                kept = Some(choice);
                continue;
            }
            reasoner.spend(known, 2).await;
            let seen = failures(known, &known.with(choice));
            if !seen.is_empty() {
                failed.push((choice, seen));
            } else if kept.replace(choice).is_some() {
                break;
            }
        }
        if let Some(choice) = kept.filter(|_| failed.len() + 1 == usize::from(poses)) {
            let told = [Cause::DeadEnd, Cause::NoWayIn].map(|it| by_lines(choice, &failed, it));
            let size = |it: &Forced| it.failures.iter().map(|it| it.1.size()).sum::<usize>();
            let simplest = told.into_iter().flatten().min_by_key(|it| (it.effort, size(it)));
            found.extend(simplest.or_else(|| by_routes(known, choice, &failed)));
        }
    }
    found
}

/// Tells all the failures in one direction, and about one target if it can.
fn by_lines(choice: Choice, failed: &[Failed], cause: Cause) -> Option<Forced> {
    let mut failures: Vec<(Choice, Failure)> = Vec::new();
    for (wrong, seen) in failed {
        let is_new = |goal| failures.iter().all(|it| it.1.goal != goal);
        let fitting = seen.iter().filter(|it| it.cause == cause || it.cause == Cause::Sensor);
        let best = fitting.min_by_key(|it| (it.cases(), is_new(it.goal), it.size()))?;
        failures.push((*wrong, best.clone()));
    }
    let technique = match cause {
        _ if failures.iter().all(|it| it.1.cause == Cause::Sensor) => Technique::IntoSensor,
        Cause::DeadEnd => Technique::DeadEnd,
        _ => Technique::OnlyWayIn,
    };
    let cases = || failures.iter().map(|it| it.1.cases());
    let effort =
        *EFFORT.get(cases().max()? - 1).filter(|_| cases().sum::<usize>() <= MOST_CASES)?;
    let forced = Forced { choice, effort, technique, failures };
    (forced.clues().len() <= MOST_PREMISES).then_some(forced)
}

fn by_routes(known: &Knowledge, choice: Choice, failed: &[Failed]) -> Option<Forced> {
    let after = known.with(choice);
    let about = |goal: Goal| {
        let pick = |(wrong, seen): &Failed| {
            let failure = seen.iter().find(|it| it.goal == goal && it.cause == Cause::NoWayIn);
            Some((*wrong, failure?.clone()))
        };
        let failures = failed.iter().map(pick).collect::<Option<_>>()?;
        let routes = routes_to(&after, goal);
        let count = ends_beyond(&routes, |_| true).len();
        let (technique, effort) = (Technique::EveryRoute, EFFORT_OF_ROUTES + u32::from(count > 1));
        // A piece that only opens a gate for the routes would not be seen on them.
        let is_drawn = count <= MOST_ROUTES && routes.iter().any(|it| it.from == choice.node);
        is_drawn.then_some(Forced { choice, effort, technique, failures })
    };
    failed.first()?.1.iter().filter_map(|it| about(it.goal)).min_by_key(|it| it.effort)
}

impl Forced {
    pub fn clues(&self) -> BTreeSet<NodeId> {
        self.failures.iter().map(|it| it.1.goal.node).collect()
    }

    pub fn cells(&self, known: &Knowledge) -> BTreeSet<NodeId> {
        self.failures.iter().flat_map(|it| it.1.cells(known)).collect()
    }

    pub fn to_step(&self, known: &Knowledge) -> Step {
        let after = known.with(self.choice);
        let mut step = Step::new(self.technique, self.effort, known.places(self.clues()));
        step.settled = vec![known.graph.change(self.choice)];
        step.premises.cells = known.places(self.cells(known));
        for (wrong, failure) in &self.failures {
            if self.technique == Technique::EveryRoute {
                let routes = routes_to(&after, failure.goal);
                let route = |end| case_of(&after, &only_line(&routes, end));
                step.picture.ways = ends_beyond(&routes, |_| true).into_iter().map(route).collect();
                break;
            }
            failure.draw(known, &mut step.picture);
            step.picture.ruled_out.insert(known.graph.change(*wrong));
            let line = (failure.cause == Cause::NoWayIn)
                .then(|| way_in(&after, failure.goal, self.choice.node));
            step.picture.add_line(match line.flatten() {
                Some(line) => case_of(&after, &line),
                None => {
                    Case { light: known.rays(sure_light(&after, failure.goal)), ..Case::default() }
                }
            });
        }
        // A sentence that speaks of a sensor has no room for a gate.
        let has_sensor = self.failures.iter().any(|it| it.1.cause == Cause::Sensor);
        step.picture.focus.take_if(|_| has_sensor);
        step
    }
}

/// Gives the light that could serve the goal and is there whichever way the open pieces go.
fn sure_light(known: &Knowledge, goal: Goal) -> Vec<Beam> {
    let useful = known.useful_to(goal);
    known.sure_light().beams.into_iter().map(|it| it.with(it.rays & useful)).collect()
}

/// Finds all the lines that could carry light from a laser to the goal.
fn routes_to(known: &Knowledge, goal: Goal) -> Vec<Beam> {
    let light = known.possible_light();
    lines_to(known, goal, Gates::all(), |id| light.entering(id)).beams
}

/// Draws a line that was walked back, with the turns that open pieces need to carry it.
fn case_of(known: &Knowledge, beams: &[Beam]) -> Case {
    let turn = |node, carries: &dyn Fn(&OpticsTable) -> bool| {
        let poses =
            known.graph.node(node).poses.matching(known.poses(node), |it| carries(it.optics));
        let pose = poses.indices().next().filter(|&it| it != 0 && known.is_open(node))?;
        Some(known.graph.change(Choice { node, pose: pose as u16 }))
    };
    let passes = beams.iter().filter_map(|beam| {
        let next = beams[beam.parent()?].rays;
        turn(beam.to, &|optics| optics.leaving(beam.rays).intersects(next))
    });
    let emits = |beam: &Beam| turn(beam.from, &|optics| optics.emits.intersects(beam.rays));
    let pieces = passes.chain(beams.iter().filter_map(emits)).collect();
    Case { light: known.rays(beams.iter().copied()), pieces }
}

/// Gives the line into the goal through this node, from the open piece or the laser before it.
fn way_in(known: &Knowledge, goal: Goal, node: NodeId) -> Option<Vec<Beam>> {
    let beams = routes_to(known, goal);
    let mut first = beams.iter().position(|it| it.from == node)?;
    while !known.is_open(beams[first].from)
        && let Some(before) = beams.iter().position(|it| it.parent() == Some(first))
    {
        first = before;
    }
    Some(only_line(&beams, first))
}

/// Keeps the line from one beam up to the goal. The other beams lose their rays but not their place,
/// so that parents keep their indices.
fn only_line(beams: &[Beam], first: usize) -> Vec<Beam> {
    let line: Vec<(NodeId, Rays)> = lineage(beams, first).map(|it| (it.to, it.rays)).collect();
    let kept =
        |it: &Beam| if line.contains(&(it.to, it.rays)) { *it } else { it.with(Rays::empty()) };
    beams.iter().map(kept).collect()
}
