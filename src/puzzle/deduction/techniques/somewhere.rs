//! Finds stretches of light on which some piece must be placed or turned.

use std::collections::BTreeSet;

use crate::puzzle::Piece;
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{Step, Technique};
use crate::puzzle::deduction::ways::Question;
use crate::puzzle::light::{Beam, Choice, Flood, Goal, NodeId, Walk};

/// A longer stretch would say too little.
const MOST_CELLS: usize = 16;
const MOST_CLUES: usize = 12;
const EFFORT: u32 = 3;

struct Stretch {
    beams: Vec<Beam>,
    cells: BTreeSet<NodeId>,
    /// It is light that is there now, and not a line on which light could come.
    is_lit: bool,
}

/// Lists a stretch or two for each unmet clue, where it needs some change.
pub async fn for_each_clue(reasoner: &mut Reasoner, known: &Knowledge) -> Vec<Step> {
    let (known, mut steps) = (known.only(|it| it.pose != 0), Vec::<Step>::new());
    for clue in known.unmet_clues().into_iter().take(MOST_CLUES) {
        for stretch in stretches(&known, clue) {
            let step = stretch.needs(reasoner, &known, &[clue], None).await;
            steps.extend(step.filter(|new| steps.iter().all(|old| old.fact != new.fact)));
        }
    }
    steps
}

/// Gives the shortest stretch that tells a reader something: it needs one kind of piece out of
/// several, or it is one beam out of several, or it ends on a sensor.
pub async fn telling(reasoner: &mut Reasoner, known: &Knowledge, clue: NodeId) -> Option<Step> {
    let kinds: Vec<Piece> = known.supply.kinds().map(|it| it.0).collect();
    let is_one_of_many = known.graph.lasers.len() > 1 || known.goals_of(clue).is_empty();
    for stretch in stretches(known, clue).into_iter().filter(|it| it.cells.len() <= MOST_CELLS / 2)
    {
        let Some(step) = stretch.needs(reasoner, known, &[clue], None).await else { continue };
        for &kind in &kinds {
            let exact = stretch.needs(reasoner, known, &[clue], Some(kind)).await;
            if exact.is_some() && (kinds.len() > 1 || stretch.is_lit && is_one_of_many) {
                return exact;
            }
        }
        if stretch.is_lit && is_one_of_many {
            return Some(step);
        }
    }
    None
}

/// Lists the beam onto a sensor, or each beam that could serve a target and the lines into it.
fn stretches(known: &Knowledge, clue: NodeId) -> Vec<Stretch> {
    let (graph, light) = (&*known.graph, known.light_with(&[]));
    let mut lines: Vec<(Vec<Beam>, bool)> = Vec::new();
    for &goal in known.goals_of(clue).iter().filter(|&&it| !light.meets(it)) {
        lines.extend(graph.lasers.iter().map(|&laser| (beam_of(known, &light, laser, goal), true)));
        let mut walk = Walk::new(graph);
        walk.trace(graph, [goal], |_, beam| {
            let poses = graph.node(beam.from).poses.among(known.poses(beam.from).first());
            poses.map(|(_, pose)| pose.optics.entering(beam.rays)).collect()
        });
        lines.push((walk.beams, false));
    }
    if known.goals_of(clue).is_empty() {
        lines.extend(light.route_to(graph, &[clue]).map(|beams| (beams, true)));
    }
    let stretch = |(beams, is_lit): (Vec<Beam>, bool)| {
        let cells = beams.iter().flat_map(|it| [it.from, it.to]);
        Stretch { cells: cells.filter(|&id| known.is_open(id)).collect(), beams, is_lit }
    };
    let mut stretches: Vec<Stretch> = lines.into_iter().map(stretch).collect();
    stretches.retain(|it| (2..=MOST_CELLS).contains(&it.cells.len()));
    stretches.sort_by_key(|it| it.cells.len());
    stretches
}

fn beam_of(known: &Knowledge, light: &Flood, laser: NodeId, goal: Goal) -> Vec<Beam> {
    // A beam that could only open a gate for the target would puzzle the reader.
    let useful = if known.graph.has_gates() { goal.rays } else { known.useful_to(goal) };
    light.onward_from(laser).into_iter().filter(|it| it.rays.intersects(useful)).collect()
}

impl Stretch {
    /// Gives the step, if the clues cannot do without a change here, or without one of this kind.
    async fn needs(
        &self,
        reasoner: &mut Reasoner,
        known: &Knowledge,
        clues: &[NodeId],
        kind: Option<Piece>,
    ) -> Option<Step> {
        let changes = |node| {
            (1..known.graph.node(node).poses.all.len() as u16)
                .map(move |pose| Choice { node, pose })
        };
        let is_meant = |&it: &Choice| {
            let pose = known.graph.pose(it);
            kind.is_none_or(|kind| pose.takes.is_some() && kind.poses().any(|it| it == pose.piece))
        };
        let barred: Vec<Choice> =
            self.cells.iter().copied().flat_map(changes).filter(is_meant).collect();
        let question = Question { barred: &barred, ..Question::about(clues) };
        if !reasoner.is_impossible(known, question).await {
            return None;
        }
        let cells: BTreeSet<NodeId> = barred.iter().map(|it| it.node).collect();
        let mut step = Step::new(Technique::Somewhere, EFFORT, known.places(clues.to_vec()));
        step.fact = Some(Fact::Somewhere { cells: known.places(cells), kind });
        step.premises.cells = known.settled_cells();
        step.premises.at_par = true;
        step.picture.line.light = known.rays(self.beams.iter().copied().filter(|_| self.is_lit));
        Some(step)
    }
}
