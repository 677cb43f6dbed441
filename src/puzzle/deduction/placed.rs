//! Which kinds of piece are left, when some cells are known to take a piece but not always which.

use super::knowledge::{START, SettingSet};
use crate::puzzle::solver::graph::Graph;
use crate::puzzle::solver::optics::{Settings, bits};

/// All its sets are of the settings of floor, which are the same for every cell.
#[derive(Clone)]
pub struct Placed {
    /// For each kind in the supply, its settings and its count.
    kinds: Vec<(SettingSet, usize)>,
    /// What each floor cell keeps that cannot stay empty.
    cells: Vec<SettingSet>,
    /// Groups of kinds that are all taken by cells that keep nothing else. Empty if there is only
    /// one kind, which every such cell takes.
    used_up: Vec<SettingSet>,
    /// All that is used up.
    all_used_up: SettingSet,
}

impl Placed {
    pub fn new(graph: &Graph) -> Self {
        let floor = Settings::of_floor(graph.kinds);
        let settings_of = |kind| {
            let of_kind = floor.all().enumerate().filter(|(_, it)| it.takes == Some(kind));
            of_kind.fold(0, |set, (bit, _)| set | 1 << bit)
        };
        let kinds = bits(graph.kinds).map(|it| (settings_of(it), graph.supply.counts()[it].into()));
        Self { kinds: kinds.collect(), cells: Vec::new(), used_up: Vec::new(), all_used_up: 0 }
    }

    /// The settings of each kind in the supply.
    pub fn kinds(&self) -> impl Iterator<Item = SettingSet> {
        self.kinds.iter().map(|&(settings, _)| settings)
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// Notes what one cell kept and now keeps. `None` is for a cell that may stay empty.
    #[inline]
    pub fn replace(&mut self, old: Option<SettingSet>, new: Option<SettingSet>) {
        if let Some(index) = old.and_then(|old| self.cells.iter().rposition(|&kept| kept == old)) {
            self.cells.swap_remove(index);
        }
        if let Some(new) = new {
            self.cells.push(new);
        }
        if let [(settings, count)] = self.kinds[..] {
            self.all_used_up = if self.cells.len() >= count { settings } else { 0 };
        } else {
            self.find_used_up();
        }
    }

    /// The part of `kept` that the other cells leave to a cell that keeps it.
    #[inline]
    pub fn left_of(&self, kept: SettingSet) -> SettingSet {
        if kept & START != 0 {
            return kept & !self.all_used_up;
        }
        let taken_by_others = self.used_up.iter().filter(|&&group| kept & !group != 0);
        taken_by_others.fold(kept, |left, group| left & !group)
    }

    #[inline(never)]
    fn find_used_up(&mut self) {
        self.used_up.clear();
        // Only a kind that enough cells keep can be in such a group.
        let scarce = self.kinds.iter().rfold(0_u32, |scarce, &(settings, count)| {
            let takers = self.cells.iter().filter(|&&kept| kept & settings != 0).count();
            scarce << 1 | u32::from(takers >= count)
        });
        let mut group = scarce;
        while group != 0 {
            let (settings, count) = bits(group)
                .map(|kind| self.kinds[kind])
                .fold((0, 0), |(all, sum), (settings, count)| (all | settings, sum + count));
            if self.cells.iter().filter(|&&kept| kept & !settings == 0).count() >= count {
                self.used_up.push(settings);
            }
            group = (group - 1) & scarce;
        }
        self.all_used_up = self.used_up.iter().fold(0, |all, group| all | group);
    }
}
