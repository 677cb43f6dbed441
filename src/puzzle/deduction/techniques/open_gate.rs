//! Light can get to a target only once a gate is open. So a switch must be lit, by light that does
//! not pass that gate, and the lines followed back from it agree on a cell.

use super::prelude::*;
use super::{follow_back, only_way_in};

const LIMITS: [Limits; 3] = [only_way_in::LIMITS, follow_back::LIMITS, Limits::FEW_ROUTES];

pub const RULE: Rule = Rule::on_dark_goal(Technique::OpenGate, |situation, goals| {
    let graph = situation.knowledge.graph().clone();
    graph.gates.members().find_map(|gate| {
        let is_shut = |id| graph.node(id).waits_for == gate;
        let poses = |id| if is_shut(id) { Poses::empty() } else { situation.knowledge.options(id) };
        if Flood::possible(&graph, poses, &mut situation.work).meets(goals[0]) {
            return None;
        }
        LIMITS.into_iter().find_map(|limits| {
            let ways = routes::extend_to_switch(situation, &Way::default(), gate, limits)?;
            situation.conclude(&ways, goals)
        })
    })
})
.only_if(Graph::has_gates);
