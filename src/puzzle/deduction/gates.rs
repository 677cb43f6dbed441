//! Lists the ways to open the gates that other ways pass.

use super::routes::{self, Limits};
use super::situation::Situation;
use super::ways::{Way, Ways};

/// Replaces each way with those that also light a switch for each of its gates, which may be none.
/// A gate whose routes are beyond the limits counts as open. Gives `None` if the ways are too many.
pub fn open(situation: &mut Situation, earlier: &Ways, limits: Limits) -> Option<Ways> {
    let mut ways = Ways { list: Vec::new(), failed_light: earlier.failed_light.clone() };
    let (mut waiting, work_limit) = (earlier.list.clone(), situation.work + 4 * limits.work);
    while let Some(way) = waiting.pop() {
        let gate = (way.gates - way.opened).first();
        if gate.is_empty() {
            ways.add(way, &mut situation.work);
        } else {
            match routes::extend_to_switch(situation, &way, gate, limits) {
                Some(found) => waiting.extend(found.list),
                None => waiting.push(Way { opened: way.opened | gate, ..way }),
            }
        }
        if ways.list.len() > limits.ways || situation.work > work_limit {
            return None;
        }
    }
    Some(ways)
}
