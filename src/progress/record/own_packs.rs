//! The packs into which a player has grouped the drafts of "My levels".

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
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

/// The title and each draft merge on their own, so that changes from both sides are taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::progress) struct SavedPack {
    pub title: Latest<String>,
    /// It has no revision once the pack is deleted.
    pub order: Register<Vec<String>>,
    /// Lists every draft that the pack has held, and whether it still does.
    pub members: BTreeMap<String, Latest<bool>>,
}

impl Merge for SavedPack {
    fn merge(&mut self, other: Self) {
        self.title.merge(other.title);
        self.order.merge(other.order);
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
        let SavedPack { title, order, members } = self.packs.get(id)?;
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
    pub fn restore_pack(&mut self, id: &str, pack: OwnPack) {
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
        (!levels.is_empty()).then_some(SharedPack { title, levels })
    }

    /// Adds a pack that someone has sent, unless the same one is there, and gives its id.
    /// It gives `None` if there is no room.
    pub fn receive_pack(&mut self, SharedPack { title, levels }: &SharedPack) -> Option<String> {
        let (packs, known) = (self.packs(), levels.iter().map(|level| self.id_of(level)));
        let known =
            known.collect::<Option<_>>().map(|drafts| OwnPack { title: title.clone(), drafts });
        if let Some(&(id, _)) = packs.iter().find(|(_, pack)| Some(pack) == known.as_ref()) {
            return Some(id.into());
        }
        let places: usize = packs.iter().map(|(_, pack)| pack.drafts.len()).sum();
        if places + levels.len() > MOST_PLACES || !self.has_room_for(levels) {
            return None;
        }
        let drafts = levels.iter().map(|level| self.keep_draft(level, true)).collect();
        Some(self.add_pack(OwnPack { title: title.clone(), drafts }))
    }
}
