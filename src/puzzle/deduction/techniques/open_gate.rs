//! Light can get to a target only once a gate is open. So a switch must be lit, by light that does
//! not pass that gate, and the lines followed back from it agree on a cell.

use super::{Method, Rule, each_dark_goal, follow_back, only_way_in};
use crate::puzzle::deduction::finding::Finding;
use crate::puzzle::deduction::light::ForwardLight;
use crate::puzzle::deduction::routes::{self, Limits};
use crate::puzzle::deduction::situation::Situation;
use crate::puzzle::deduction::step::Technique;
use crate::puzzle::deduction::ways::Way;
use crate::puzzle::solver::graph::{Goal, Graph, Numbers};
use crate::puzzle::solver::optics::bits;

pub const RULE: Rule = Rule {
    applies: Graph::has_gates,
    ..Rule::new(Technique::OpenGate, each_dark_goal, Method::OnGoals(find))
};

const LIMITS: [Limits; 3] = [only_way_in::LIMITS, follow_back::LIMITS, Limits::FEW_ROUTES];

fn find(situation: &mut Situation, goals: &[Goal]) -> Option<Finding> {
    let graph = situation.knowledge.graph().clone();
    let numbers: Numbers = graph.gates.iter().fold(0, |all, &id| all | graph.node(id).waits_for());
    bits(numbers).map(|number| 1 << number).find_map(|number| {
        let options = |id| situation.knowledge.options(id);
        let light = ForwardLight::possible_while_shut(&graph, options, number, &mut situation.work);
        if light.meets(goals[0]) {
            return None;
        }
        LIMITS.into_iter().find_map(|limits| {
            let ways = routes::extend_to_switch(situation, &Way::default(), number, limits)?;
            ways.conclude(situation, goals)
        })
    })
}
