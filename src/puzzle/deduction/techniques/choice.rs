//! Takes one of several solutions at par, a route at a time.

use std::cmp::Reverse;

use crate::puzzle::deduction::knowledge::Knowledge;
use crate::puzzle::deduction::picture::Case;
use crate::puzzle::deduction::reasoner::Reasoner;
use crate::puzzle::deduction::step::{MOST_CASES, Step, Technique};
use crate::puzzle::deduction::ways::{Question, Way, includes};

/// Gives the route of the first solution that tells it from the most others.
pub async fn step(reasoner: &mut Reasoner, known: &Knowledge) -> Option<Step> {
    let to_make = reasoner.changes_to_make(known);
    if reasoner.solutions.len() < 2 {
        // The solver lists only so many, and earlier choices may have used those up.
        reasoner.ask(known, Question::about(&known.clues())).await;
        let mut other = to_make.clone();
        while other == to_make {
            other = reasoner.next_way().await.ok()??;
        }
        reasoner.solutions.push(known.changes().chain(other).collect());
    }
    let light = known.light_with(&to_make);
    let on_route = |clue| {
        let route = known.route(clue, &light);
        let changes =
            to_make.iter().copied().filter(|it| route.iter().any(|beam| beam.from == it.node));
        (vec![clue], changes.collect::<Way>())
    };
    let alone = to_make.iter().map(|&change| (Vec::new(), vec![change]));
    let rivals = |way: &Way| reasoner.solutions.iter().filter(|it| !includes(it, way)).count();
    let options = known.clues().into_iter().map(on_route).chain(alone);
    let options = options.filter(|(_, way)| way.len() <= MOST_CASES && rivals(way) > 0);
    let (clues, way) =
        options.min_by_key(|(clues, way)| (clues.is_empty(), Reverse(rivals(way)), way.len()))?;

    // Finding any one of the solutions is the work.
    let mut step =
        Step::new(Technique::Choice, 2 * to_make.len() as u32, known.places(clues.clone()));
    step.settled = known.graph.changes(&way);
    step.premises.at_par = true;

    let beams = clues.iter().flat_map(|&clue| known.route(clue, &light));
    step.picture.ways.push(Case { light: known.rays(beams), ..Case::default() });
    Some(step)
}
