//! Light that ends on a sensor whatever the player does, and so is part of no solution.

use super::network::{Network, Node, NodeId};
use super::optics::{ALL_RAYS, Optic, Rays, bits, by_heading};

/// Takes all such light out of [`Node::allowed`].
pub fn forbid_doomed_light(network: &mut Network) {
    let mut waiting: Vec<(NodeId, Rays)> =
        network.sensors.iter().map(|&id| (id, ALL_RAYS)).collect();
    while let Some((id, doomed)) = waiting.pop() {
        let node = &mut network.nodes[usize::from(id)];
        let (new, behind) = (doomed & node.allowed, node.behind);
        node.allowed &= !doomed;
        for (heading, hues) in by_heading(new) {
            let source = network.node(behind[heading]);
            let feeding = bits(source.any_setting.entering(heading, hues));
            let doomed = feeding.filter(|&ray| is_doomed(network, source, ray));
            waiting.extend(doomed.map(|ray| (behind[heading], 1 << ray)));
        }
    }
}

/// Whether every setting of the node sends some of this ray into light that is doomed.
fn is_doomed(network: &Network, node: &Node, ray: usize) -> bool {
    let dooms = |optic: &Optic| {
        by_heading(optic.leaving(ray / 4, 1 << (ray % 4))).any(|(heading, hues)| {
            hues << (heading * 4) & !network.node(node.ahead[heading]).allowed != 0
        })
    };
    dooms(node.optic) && node.settings.iter().flatten().all(|setting| dooms(setting.optic))
}
