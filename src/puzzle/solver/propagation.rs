//! Constraint propagation before the search: light that ends on a sensor whatever the player does
//! is part of no solution.

use crate::puzzle::light::{Goal, Graph, Pose, Rays, Walk};

/// Takes all such light out of what the nodes allow.
pub fn forbid_light_bound_for_sensors(graph: &mut Graph) {
    let mut doomed = Walk::new(graph);
    doomed.trace(graph, graph.sensors.iter().copied().map(Goal::any_light), |doomed, beam| {
        let node = graph.node(beam.from);
        let is_doomed =
            |rays: Rays| doomed.entering(node.ahead[rays.heading() as usize]).intersects(rays);
        let fails = |pose: &Pose, ray| pose.optics.leaving(ray).by_heading().any(is_doomed);
        // A gate may stay shut.
        let rays =
            node.poses.any.entering(beam.rays).members().filter(|_| node.waits_for.is_empty());
        rays.filter(|&ray| node.poses.all.iter().all(|pose| fails(pose, ray))).collect()
    });
    for beam in doomed.beams {
        graph.nodes[usize::from(beam.to)].allowed -= beam.rays;
    }
}
