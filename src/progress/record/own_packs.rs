//! The packs into which a player has grouped the drafts of "My levels".

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use serde::{Deserialize, Serialize};

use super::Record;
use super::drafts::Draft;
use super::results::LevelKey;
use crate::progress::merge::{Latest, Merge, Register, Writer};
use crate::progress::table::Value;
use crate::puzzle::Level;
use crate::puzzle::pack::SharedPack;

/// A received pack is kept only while all packs together list no more levels than this.
const MOST_PLACES: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnPack {
    pub title: String,
    /// The ids are in playing order. A deleted draft's stays, so that undo restores its place.
    pub drafts: Vec<String>,
}

/// It holds all that undo needs.
pub struct DeletedPack {
    pub pack: OwnPack,
    levels: Vec<(String, Draft)>,
}

/// The title and each draft merge on their own, so that changes from both sides are taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::progress) struct SavedPack {
    pub title: Latest<String>,
    /// It has no revision once the pack is deleted.
    pub order: Register<Vec<String>>,
    /// Lists every draft that the pack has held, and whether it still does.
    pub members: BTreeMap<String, Latest<bool>>,
    /// A received pack has the id that it came with, which is empty if it came without one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Latest<String>>,
}

impl Merge for SavedPack {
    fn merge(&mut self, other: Self) {
        self.title.merge(other.title);
        self.order.merge(other.order);
        self.origin.merge(other.origin);
        for (id, is_member) in other.members {
            self.members.entry(id).or_default().merge(is_member);
        }
    }
}

impl Value for SavedPack {}

impl Record {
    /// Each has its id, and the one that was changed last comes first.
    pub fn packs(&self) -> Vec<(&str, OwnPack)> {
        let mut saved: Vec<_> = self.packs.iter().collect();
        saved.sort_by_key(|(_, saved)| Reverse(saved.order.changed_at()));
        saved.into_iter().filter_map(|(id, _)| Some((id, self.pack(id)?))).collect()
    }

    /// The order is that of the latest edit, followed by what only a crossed edit has added.
    pub fn pack(&self, id: &str) -> Option<OwnPack> {
        let SavedPack { title, order, members, .. } = self.packs.get(id)?;
        let mut drafts = order.latest()?.clone();
        for id in order.revisions()[1..].iter().flat_map(|revision| &revision.value) {
            drafts.extend((!drafts.contains(id)).then(|| id.clone()));
        }
        drafts.retain(|id| members.get(id).is_some_and(|is_member| is_member.value));
        Some(OwnPack { title: title.value.clone(), drafts })
    }

    /// `None` deletes the pack, and leaves its drafts in "My levels".
    pub fn set_pack(&mut self, id: &str, pack: Option<OwnPack>) {
        if self.pack(id) == pack {
            return;
        }
        let saved = self.packs.edit(id);
        if let Some(OwnPack { title, drafts }) = &pack {
            saved.title.set(title.clone());
            drafts.iter().for_each(|id| _ = saved.members.entry(id.clone()).or_default());
            saved.members.iter_mut().for_each(|(id, is_member)| is_member.set(drafts.contains(id)));
        }
        saved.order.set(&mut self.writer, pack.map(|pack| pack.drafts));
    }

    /// Undoes a deletion, unless work on the pack has brought it back meanwhile.
    pub fn restore_pack(&mut self, id: &str, DeletedPack { pack, levels }: DeletedPack) {
        levels.into_iter().for_each(|(id, draft)| self.restore_draft(&id, draft));
        if self.pack(id).is_none() {
            self.packs.edit(id).order.set(&mut self.writer, Some(pack.drafts));
        }
    }

    /// Gives the new pack's id.
    pub fn add_pack(&mut self, pack: OwnPack) -> String {
        let id = Writer::new_id();
        self.set_pack(&id, Some(pack));
        id
    }

    /// Gives the pack's drafts that still exist and can be played, unless there are none.
    pub fn shared_pack(&self, id: &str) -> Option<SharedPack> {
        let OwnPack { title, drafts } = self.pack(id)?;
        let levels = drafts.iter().filter_map(|id| self.draft(id)).map(|draft| &draft.level);
        let levels: Vec<Level> = levels.filter(|level| level.is_playable()).cloned().collect();
        let id = Some(self.origin(id).unwrap_or(id).to_owned()).filter(|it| !it.is_empty());
        (!levels.is_empty()).then_some(SharedPack { id, title, levels })
    }

    fn origin(&self, id: &str) -> Option<&str> {
        Some(&self.packs.get(id)?.origin.as_ref()?.value)
    }

    pub fn is_received_pack(&self, id: &str) -> bool {
        self.origin(id).is_some()
    }

    /// Adds a pack that someone has sent, with levels of its own, unless the same one is there.
    /// It gives its id, or `None` if there is no room.
    pub fn receive_pack(&mut self, pack: &SharedPack) -> Option<String> {
        let levels: Vec<Level> =
            pack.levels.iter().map(|it| Level { par: None, ..it.clone() }).collect();
        let packs = self.packs();
        let is_same = |id: &str| {
            self.shared_pack(id)
                .is_some_and(|it| it.levels == levels && (pack.id.is_none() || it.id == pack.id))
        };
        if let Some(&(id, _)) = packs.iter().find(|(id, it)| it.title == pack.title && is_same(id))
        {
            return Some(id.into());
        }
        let places: usize = packs.iter().map(|(_, pack)| pack.drafts.len()).sum();
        if places + levels.len() > MOST_PLACES || !self.has_room_for(&levels) {
            return None;
        }
        let drafts = levels
            .into_iter()
            .map(|level| self.add_draft(Draft { level, is_received: true }))
            .collect();
        let id = self.add_pack(OwnPack { title: pack.title.clone(), drafts });
        self.packs.edit(&id).origin =
            Some(Latest { at: 0, value: pack.id.clone().unwrap_or_default() });
        Some(id)
    }

    /// Finds another received version of a received pack: by its id or, if one has none, by its title.
    pub fn other_version(&self, id: &str) -> Option<String> {
        let (origin, title) = (self.origin(id)?, self.pack(id)?.title);
        let is_version =
            |(other, pack): &(&str, OwnPack)| match self.origin(other).filter(|_| *other != id) {
                Some(theirs) if theirs.is_empty() || origin.is_empty() => pack.title == title,
                theirs => theirs == Some(origin),
            };
        self.packs().into_iter().find(is_version).map(|(other, _)| other.into())
    }

    /// Gives each level of a pack the stars of its namesake in the older version.
    pub fn carry_stars(&mut self, older: &str, newer: &str) {
        let Some((older, newer)) = self.shared_pack(older).zip(self.shared_pack(newer)) else {
            return;
        };
        for level in &newer.levels {
            // Several levels of one name cannot be told apart, and keep stars only by their boards.
            let is_alone = newer.levels.iter().filter(|it| it.name == level.name).count() == 1;
            let namesake = older.levels.iter().filter(|it| it.name == level.name).exactly_one();
            if let Some(best) =
                namesake.ok().filter(|_| is_alone).and_then(|it| self.best(&LevelKey::custom(it)))
            {
                self.record_win(&LevelKey::custom(level), best);
            }
        }
    }

    /// A received pack goes with its levels, apart from those that another pack holds.
    pub fn delete_pack(&mut self, id: &str) -> Option<DeletedPack> {
        let pack = self.pack(id)?;
        self.set_pack(id, None);
        let held: Vec<String> = self.packs().into_iter().flat_map(|(_, it)| it.drafts).collect();
        let own = pack
            .drafts
            .iter()
            .filter(|it| self.is_received_pack(id) && !held.contains(it))
            .cloned()
            .collect_vec();
        let levels =
            own.into_iter().filter_map(|id| Some((id.clone(), self.delete_draft(&id)?))).collect();
        Some(DeletedPack { pack, levels })
    }

    /// Gives the drafts that no received pack holds, the one that was changed last first.
    pub fn loose_drafts(&self) -> Vec<(String, &Draft)> {
        let packs = self.packs().into_iter().filter(|(id, _)| self.is_received_pack(id));
        let held: BTreeSet<String> = packs.flat_map(|(_, pack)| pack.drafts).collect();
        self.listed_drafts().into_iter().filter(|(id, _)| !held.contains(id)).collect()
    }
}
