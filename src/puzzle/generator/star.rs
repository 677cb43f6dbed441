//! Finds the piece that does what a candidate's idea asks of it.

use itertools::Itertools;

use super::candidate::Candidate;
use super::idea::Star;
use crate::puzzle::light::{Flood, Graph, START};
use crate::puzzle::{Explanation, Heading, Hue, Pos, Role, Step, Supply, Trace};

impl Candidate<'_> {
    /// Lists the pieces of the right sort that light meets from two directions.
    pub fn possible_stars(&self, light: &Trace) -> Vec<Pos> {
        let is_met_twice = |at| {
            let enters =
                |&way: &Heading| Hue::ALL.into_iter().any(|hue| light.enters(at, way, hue));
            Heading::ALL.into_iter().filter(enters).count() > 1
        };
        let is_star = |&(at, piece): &(Pos, _)| {
            let is_changed = self.start[at] != piece;
            let is_featured =
                || self.plan.featured.poses().any(|it| it == piece || it.flipped() == piece);
            match self.plan.idea.star {
                Star::None => false,
                Star::Mirror => is_changed && matches!(piece.role(), Role::Mirror(_)),
                Star::Featured => !piece.is_clear() && is_featured(),
                Star::Tool => is_changed && is_featured(),
            }
        };
        self.end.cells().filter(is_star).map(|it| it.0).filter(|&at| is_met_twice(at)).collect()
    }

    /// Keeps those whose light from both directions goes on to a target or a switch.
    pub fn stars(&self, light: &Trace) -> Vec<Pos> {
        let mut stars = self.possible_stars(light);
        if !stars.is_empty() {
            let graph = Graph::new(&self.end, Supply::default());
            let flood = Flood::possible(&graph, |_| START);
            let routes = graph.goals.iter().filter_map(|&goal| flood.route_to_goal(&graph, goal));
            let needed: Vec<_> =
                routes.flatten().map(|it| (graph.node(it.to).at, it.rays.heading())).collect();
            stars.retain(|&at| !needed.iter().filter(|it| it.0 == at).map(|it| it.1).all_equal());
        }
        stars
    }

    /// Says whether the hardest step of the explanation weighs light that meets a star.
    pub fn turns_on_its_idea(&self, light: &Trace, explanation: &Explanation) -> bool {
        let stars = self.stars(light);
        let meets_a_star = |step: &Step| {
            let rays = step.picture.light().into_iter().chain(step.picture.grey_light());
            rays.map(|it| it.at)
                .chain(step.settled.iter().map(|it| it.at))
                .any(|at| stars.contains(&at))
        };
        let hardest =
            explanation.steps.iter().filter(|it| it.fact.is_none()).max_set_by_key(|it| it.effort);
        self.plan.idea.star == Star::None
            || hardest.into_iter().any(|it| meets_a_star(it) || it.chain.iter().any(meets_a_star))
    }
}
