//! The packs into which a player has grouped the drafts of "My levels".

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Record;
use super::stamped::Stamped;
use crate::puzzle::Level;
use crate::puzzle::pack::Bundle;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPack {
    pub title: String,
    /// Ids in playing order. That of a deleted draft stays, so undoing the deletion restores its place.
    pub drafts: Vec<String>,
}

/// The title and each draft have dates of their own, so that a merge can take changes from both sides.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedPack {
    /// `None` once it is deleted.
    pack: Stamped<Option<OwnPack>>,
    title: Stamped<String>,
    /// Every draft that it has held, and whether it still does.
    members: BTreeMap<String, Stamped<bool>>,
}

impl SavedPack {
    fn set(&mut self, pack: Option<OwnPack>) {
        if let Some(OwnPack { title, drafts }) = &pack {
            self.title.set(title.clone());
            for (id, is_member) in &mut self.members {
                is_member.set(drafts.contains(id));
            }
            for id in drafts {
                self.members.entry(id.clone()).or_default().set(true);
            }
        }
        self.pack.set(pack);
    }

    /// The order is that of the later change, followed by what only the other side has added.
    pub fn merge(&mut self, other: &Self) {
        let is_other_later = other.pack.changed_at() >= self.pack.changed_at();
        let (later, earlier) = if is_other_later { (other, &*self) } else { (&*self, other) };
        // A deletion does not undo an addition that it never saw.
        let has_unseen = earlier.drafts().any(|id| !later.members.contains_key(id));
        let is_kept = later.pack.get().is_some() || has_unseen;
        let in_later: BTreeSet<&String> = later.drafts().collect();
        let only_in_earlier = earlier.drafts().filter(|id| !in_later.contains(id));
        let mut drafts: Vec<String> = later.drafts().chain(only_in_earlier).cloned().collect();

        self.pack.merge_latest(&other.pack);
        self.title.merge_latest(&other.title);
        for (id, theirs) in &other.members {
            self.members.entry(id.clone()).or_default().merge_latest(theirs);
        }
        drafts.retain(|id| self.members.get(id).is_some_and(|is_member| *is_member.get()));
        self.pack.set(is_kept.then(|| OwnPack { title: self.title.get().clone(), drafts }));
    }

    fn drafts(&self) -> impl Iterator<Item = &String> {
        self.pack.get().iter().flat_map(|pack| &pack.drafts)
    }
}

impl Record {
    /// With their ids, the one that was changed last first.
    pub fn packs(&self) -> Vec<(&str, &OwnPack)> {
        let mut saved: Vec<_> = self.extras.packs.iter().collect();
        saved.sort_by_key(|&(id, saved)| Reverse((saved.pack.changed_at(), id)));
        saved.into_iter().filter_map(|(id, _)| Some((id.as_str(), self.pack(id)?))).collect()
    }

    pub fn pack(&self, id: &str) -> Option<&OwnPack> {
        self.extras.packs.get(id)?.pack.get().as_ref()
    }

    /// `None` deletes the pack, and leaves its drafts in "My levels".
    pub fn set_pack(&mut self, id: &str, pack: Option<OwnPack>) {
        if self.pack(id) != pack.as_ref() {
            self.extras.packs.entry(id.into()).or_default().set(pack);
        }
    }

    /// Adds an empty pack, and gives an id that is unlikely to be in use on any other device.
    pub fn new_pack(&mut self, title: impl Into<String>) -> String {
        let title = title.into();
        let id_at = |time: i64| format!("{time:x}-{:08x}", crc32fast::hash(title.as_bytes()));
        let mut time = chrono::Utc::now().timestamp_micros();
        // A browser's clock is coarse.
        while self.extras.packs.contains_key(&id_at(time)) {
            time += 1;
        }
        let id = id_at(time);
        self.set_pack(&id, Some(OwnPack { title, drafts: Vec::new() }));
        id
    }

    /// The pack's drafts that still exist and can be played, unless there are none.
    pub fn bundle(&self, id: &str) -> Option<Bundle> {
        let pack = self.pack(id)?;
        let drafts = pack.drafts.iter().filter_map(|id| self.drafts.get(id));
        let levels: Vec<Level> =
            drafts.filter(|draft| draft.board.check_playable().is_ok()).cloned().collect();
        (!levels.is_empty()).then(|| Bundle { title: pack.title.clone(), levels })
    }

    /// Adds a pack and its levels to "My levels", unless the same one is there, and gives its id.
    pub fn keep_bundle(&mut self, bundle: &Bundle) -> String {
        let wanted = Some(without_pars(bundle.clone()));
        let mut namesakes = self.packs().into_iter().filter(|(_, it)| it.title == bundle.title);
        if let Some((id, _)) = namesakes.find(|(id, _)| self.bundle(id).map(without_pars) == wanted)
        {
            return id.into();
        }
        let drafts = bundle.levels.iter().map(|level| self.keep_level(level)).collect();
        let id = self.new_pack(&bundle.title);
        self.set_pack(&id, Some(OwnPack { title: bundle.title.clone(), drafts }));
        id
    }
}

/// A file states them and a code does not, yet both hold the same pack.
fn without_pars(mut bundle: Bundle) -> Bundle {
    bundle.levels.iter_mut().for_each(|level| level.par = None);
    bundle
}
