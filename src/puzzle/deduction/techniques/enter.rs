//! Finds the one side from which light can enter a target, or a piece that it must pass on its way.

use super::rival;
use crate::puzzle::Role;
use crate::puzzle::deduction::fact::Fact;
use crate::puzzle::deduction::failure::{dark_lines, lines_to};
use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{Step, Technique};
use crate::puzzle::deduction::ways::Question;
use crate::puzzle::light::{Beam, Flood, Gates, Goal, NodeId, Rays};

const EFFORT: u32 = 3;

/// Gives the side of a dark target that its light must come from, if it can draw why the others
/// fail: their lines are dark, or the cheapest way in by one of them costs too much.
pub async fn side(reasoner: &mut Reasoner, known: &Knowledge, clue: NodeId) -> Option<Step> {
    let &[goal] = known.goals_of(clue) else { return None };
    let last = *solved_route(reasoner, known, clue).last()?;
    let (at, heading) = (known.graph.node(clue).at, last.rays.heading());
    let elsewhere = Goal { rays: goal.rays - Rays::toward(heading), ..goal };
    let mut step = stating(known, clue, Fact::Enter { at, heading: Some(heading) });
    if let Some(failure) = dark_lines(known, elsewhere) {
        failure.draw(known, &mut step.picture);
    } else {
        let question = Question { goal: Some(elsewhere), ..Question::default() };
        reasoner.is_impossible(known, question).await.then_some(())?;
        step.picture
            .rivals
            .push(rival::cheapest(reasoner, known, question, &[clue], |_| true).await?);
        (step.premises.at_par, step.changes_left) = (true, known.changes_left());
    }
    // The line is drawn as far back as light could come straight along it.
    let last = Goal { rays: last.rays & goal.rays, ..goal };
    let straight =
        |id| if known.graph.node(id).poses.starts_clear { last.rays } else { Rays::empty() };
    step.picture.line.light = known.rays(lines_to(known, last, Gates::all(), straight).beams);
    Some(step)
}

/// Gives the last piece or switch, still dark, without which no light could get to the target.
pub fn through(reasoner: &Reasoner, known: &Knowledge, clue: NodeId) -> Option<Step> {
    let (graph, now) = (&*known.graph, known.light_with(&[]));
    let is_needed = |&id: &NodeId| {
        let (node, piece) = (graph.node(id), graph.node(id).start().piece);
        // Mirrors are too many for a reader to see that one of them cannot be avoided.
        let is_landmark = match piece.role() {
            Role::Switch(_) => true,
            Role::Mirror(_) | Role::Gate(_) => false,
            _ => !node.is_floor && !piece.is_clear(),
        };
        is_landmark
            && now.entering(id).is_empty()
            && !known.is_met(clue, &Flood::avoiding(graph, |it| known.poses(it), id))
    };
    let node = solved_route(reasoner, known, clue).iter().rev().map(|it| it.to).find(is_needed)?;
    let at = graph.node(node).at;
    let mut step = stating(known, clue, Fact::Enter { at, heading: None });
    step.picture.focus = Some(at);
    Some(step)
}

fn solved_route(reasoner: &Reasoner, known: &Knowledge, clue: NodeId) -> Vec<Beam> {
    known.route(clue, &known.light_with(&reasoner.changes_to_make(known)))
}

fn stating(known: &Knowledge, clue: NodeId, fact: Fact) -> Step {
    let mut step = Step::new(Technique::Enter, EFFORT, known.places([clue]));
    (step.fact, step.premises.cells) = (Some(fact), known.settled_cells());
    step
}
