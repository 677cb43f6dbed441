//! Lists the ways to keep light off the sensors.

use super::knowledge::Kept;
use super::situation::Situation;
use super::ways::{Way, Ways};
use crate::puzzle::light::Flood;

/// A way is left as it is when shielding it takes more tries than this.
const MOST_TRIES: u32 = 8;
/// With a tray, each cell of a route has more to try.
const MOST_TRIES_WITH_TRAY: u32 = 64;

/// Replaces each way with those that also keep the sensors dark, which may be none.
pub fn shield(situation: &mut Situation, earlier: &Ways) -> Ways {
    let (mark, mut ways) = (situation.knowledge.mark(), Ways::default());
    for way in &earlier.list {
        situation.knowledge.narrow_all(&way.needs);
        let mut search = ShieldSearch { situation, way, mark, tries: 0, found: Ways::default() };
        let branches = match search.branch() {
            Some(()) => search.found,
            None => Ways { list: vec![way.clone()], failed_light: Vec::new() },
        };
        situation.knowledge.undo_to(mark);
        ways.failed_light.extend(branches.failed_light);
        branches.list.into_iter().for_each(|branch| ways.add(branch, &mut situation.work));
    }
    ways
}

struct ShieldSearch<'a> {
    situation: &'a mut Situation,
    way: &'a Way,
    /// Marks the knowledge without what `way` needs.
    mark: usize,
    tries: u32,
    found: Ways,
}

impl ShieldSearch<'_> {
    /// Gives every node its first option. If light then touches a sensor, tries each node on its
    /// route as the first to have another. Gives `None` on giving up.
    fn branch(&mut self) -> Option<()> {
        let Situation { knowledge, sensors, work, .. } = &mut *self.situation;
        self.tries += 1;
        let has_tray = knowledge.graph().has_tray();
        if self.tries > if has_tray { MOST_TRIES_WITH_TRAY } else { MOST_TRIES } {
            return None;
        }
        let first = |id| knowledge.options(id).first();
        let light = Flood::sure(knowledge.graph(), first, work);
        let Some(route) = light.route_to(knowledge.graph(), sensors) else {
            let needs = knowledge.narrowed_since(self.mark);
            self.found.add(Way { needs, ..self.way.clone() }, work);
            return Some(());
        };
        // Taken first, because narrowing one cell may use up the piece that another was traced
        // with.
        let traced: Vec<Kept> = route.iter().map(|beam| (beam.from, first(beam.from))).collect();
        for (id, pose) in traced {
            let options = self.situation.knowledge.options(id);
            if options != pose {
                let mark = self.situation.knowledge.mark();
                self.situation.knowledge.narrow(id, options - pose);
                self.branch()?;
                self.situation.knowledge.undo_to(mark);
                if !options.intersects(pose) {
                    return Some(());
                }
                self.situation.knowledge.narrow(id, pose);
            }
        }
        self.found.failed_light.extend(route);
        Some(())
    }
}
