//! Constraint propagation before the search: light that ends on a sensor whatever the player does
//! is part of no solution.

use super::graph::{Graph, Node, NodeId};
use super::optics::{ALL_RAYS, OpticsTable, Rays, bits, by_heading};

/// Takes all such light out of [`Node::allowed`].
pub fn forbid_light_bound_for_sensors(graph: &mut Graph) {
    let mut waiting: Vec<(NodeId, Rays)> = graph.sensors.iter().map(|&id| (id, ALL_RAYS)).collect();
    while let Some((id, forbidden)) = waiting.pop() {
        let node = &mut graph.nodes[usize::from(id)];
        let (new, behind) = (forbidden & node.allowed, node.behind);
        node.allowed &= !forbidden;
        for (heading, hues) in by_heading(new) {
            let source = graph.node(behind[heading]);
            let feeding = bits(source.settings.any.entering(heading, hues));
            let forbidden = feeding.filter(|&ray| is_forbidden(graph, source, ray));
            waiting.extend(forbidden.map(|ray| (behind[heading], 1 << ray)));
        }
    }
}

/// Whether every setting of the node sends some of this ray into light that is forbidden.
fn is_forbidden(graph: &Graph, node: &Node, ray: usize) -> bool {
    let fails = |optics: &OpticsTable| {
        by_heading(optics.leaving(ray / 4, 1 << (ray % 4))).any(|(heading, hues)| {
            hues << (heading * 4) & !graph.node(node.ahead[heading]).allowed != 0
        })
    };
    // A gate may stay shut.
    node.waits_for() == 0 && node.settings.all().all(|setting| fails(&setting.optics))
}
