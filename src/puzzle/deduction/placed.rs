//! Which kinds of piece are left, when some cells are known to take a piece but not always which.

use crate::puzzle::Piece;
use crate::puzzle::light::{Graph, Kinds, PoseList, Poses, START};

/// All its sets are of the poses of floor, which are the same for every cell.
#[derive(Clone)]
pub struct Placed {
    /// Each kind in the supply has these poses and this count.
    pub kinds: Vec<(Poses, usize)>,
    /// Each floor cell that cannot stay empty keeps these poses.
    pub cells: Vec<Poses>,
    /// These groups of kinds are all taken by cells that keep nothing else. None is listed if there
    /// is only one kind, which every such cell takes.
    used_up: Vec<Poses>,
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
        kept - self.used_up.iter().copied().filter(|group| !group.contains(kept)).collect()
    }

    #[inline(never)]
    fn find_used_up(&mut self) {
        self.used_up.clear();
        // Only a kind that enough cells keep can be in such a group.
        let mut scarce = Kinds::empty();
        for (index, &(poses, count)) in self.kinds.iter().enumerate() {
            let takers = self.cells.iter().filter(|kept| kept.intersects(poses)).count();
            scarce.set(Kinds::one(index), takers >= count);
        }
        let mut group = scarce;
        while !group.is_empty() {
            let kinds = group.indices().map(|kind| self.kinds[kind]);
            let (poses, count) =
                kinds.fold((Poses::empty(), 0), |(all, sum), it| (all | it.0, sum + it.1));
            if self.cells.iter().filter(|&&kept| poses.contains(kept)).count() >= count {
                self.used_up.push(poses);
            }
            // This steps down through every subset.
            group = Kinds::from_bits_retain(group.bits() - 1) & scarce;
        }
        self.all_used_up = self.used_up.iter().copied().collect();
    }
}
