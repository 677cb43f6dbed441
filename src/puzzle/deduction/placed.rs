//! Which kinds of piece are left, when some cells are known to take a piece but not always which.

use crate::puzzle::Piece;
use crate::puzzle::light::{Graph, PoseList, Poses, START};

/// All its sets are of the poses of floor, which are the same for every cell.
#[derive(Clone)]
pub struct Placed {
    /// Each kind in the supply has these poses and this count.
    pub kinds: Vec<(Poses, usize)>,
    /// Each floor cell that cannot stay empty keeps these poses.
    pub cells: Vec<Poses>,
    /// These groups of kinds are all taken by cells that keep nothing else. None is listed if there
    /// is only one kind, which every such cell takes.
    used_up: Vec<(Poses, usize)>,
    all_used_up: Poses,
}

impl Placed {
    pub fn new(graph: &Graph) -> Self {
        let floor = PoseList::of(Piece::Floor, graph.kinds);
        let poses_of = |kind| floor.matching(floor.every(), |pose| pose.takes == Some(kind));
        let kinds =
            graph.kinds.indices().map(|it| (poses_of(it), graph.supply.counts()[it].into()));
        let (cells, used_up, all_used_up) = Default::default();
        Self { kinds: kinds.collect(), cells, used_up, all_used_up }
    }

    /// Notes what one floor cell kept and now keeps.
    #[inline]
    pub fn replace(&mut self, old: Poses, new: Poses) {
        if !old.contains(START)
            && let Some(index) = self.cells.iter().rposition(|&kept| kept == old)
        {
            self.cells.swap_remove(index);
        }
        if !new.contains(START) {
            self.cells.push(new);
        }
        if let [(poses, count)] = self.kinds[..] {
            self.all_used_up = if self.cells.len() >= count { poses } else { Poses::empty() };
        } else {
            self.find_used_up();
        }
    }

    /// Gives the part of `kept` that the other cells leave to a cell that keeps it.
    #[inline]
    pub fn left_of(&self, kept: Poses) -> Poses {
        if kept.contains(START) {
            return kept - self.all_used_up;
        }
        kept - self.used_up.iter().map(|it| it.0).filter(|group| !group.contains(kept)).collect()
    }

    #[inline(never)]
    fn find_used_up(&mut self) {
        let (cells, groups) = (&self.cells, &mut self.used_up);
        groups.clear();
        for &(poses, count) in &self.kinds {
            // A group has only kinds that enough cells keep, and no more pieces than there are
            // cells.
            if cells.iter().filter(|kept| kept.intersects(poses)).count() >= count {
                for index in 0..groups.len() {
                    let (others, sum) = groups[index];
                    groups.extend(
                        (sum + count <= cells.len()).then_some((others | poses, sum + count)),
                    );
                }
                groups.push((poses, count));
            }
        }
        groups.retain(|&(poses, count)| {
            cells.iter().filter(|&&it| poses.contains(it)).count() >= count
        });
        self.all_used_up = groups.iter().map(|&(poses, _)| poses).collect();
    }
}
