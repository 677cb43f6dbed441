//! "My levels": those that the player has made, playable or not, and those that others have sent.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::progress::merge::{Register, Revision, Writer, as_text};
use crate::progress::table::Value;
use crate::puzzle::Level;

/// Received levels may take this much of a save, which leaves a browser room for play.
pub const MAX_RECEIVED_BYTES: usize = 2 << 20;
/// Where edits of a draft have crossed, each earlier one is listed as the id, this, and its writer.
const BEFORE_RIVAL: char = '~';

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub level: Level,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_received: bool,
}

impl Value for Register<Draft> {
    fn is_sound(&self, id: &str) -> bool {
        !id.contains(BEFORE_RIVAL)
            && self.revisions().iter().all(|it| it.value.level.has_legal_supply())
    }
}

/// Gives the revisions that differ, each with the id under which it is listed.
fn listed<'a>(
    id: &str,
    register: &'a Register<Draft>,
) -> impl Iterator<Item = (String, &'a Revision<Draft>)> {
    let all = register.revisions();
    let is_first = move |&(index, it): &(usize, &Revision<Draft>)| {
        all[..index].iter().all(|later| later.value.level != it.value.level)
    };
    all.iter().enumerate().filter(is_first).map(move |(index, it)| match index {
        0 => (id.into(), it),
        _ => (format!("{id}{BEFORE_RIVAL}{}", it.by), it),
    })
}

fn register_of(id: &str) -> &str {
    id.split_once(BEFORE_RIVAL).map_or(id, |(register, _)| register)
}

impl Record {
    /// Each has its id, and the one that was changed last comes first.
    pub fn drafts(&self) -> Vec<(String, &Level)> {
        self.listed_drafts().into_iter().map(|(id, draft)| (id, &draft.level)).collect()
    }

    pub(super) fn listed_drafts(&self) -> Vec<(String, &Draft)> {
        let mut all: Vec<_> = self.drafts.iter().flat_map(|(id, it)| listed(id, it)).collect();
        all.sort_by_key(|(_, revision)| Reverse(revision.at));
        all.into_iter().map(|(id, revision)| (id, &revision.value)).collect()
    }

    pub fn draft(&self, id: &str) -> Option<&Draft> {
        let register = self.drafts.get(register_of(id))?;
        let mut all = listed(register_of(id), register);
        all.find(|(other, _)| other == id).map(|(_, revision)| &revision.value)
    }

    /// Gives back what it deleted. An edit that has crossed with it stays.
    pub fn delete_draft(&mut self, id: &str) -> Option<Draft> {
        let draft = self.draft(id)?.clone();
        self.drafts.edit(register_of(id)).remove(|it| it.value.level == draft.level);
        Some(draft)
    }

    /// Replaces the draft with this id, which `settle_draft` or `keep_level` has given.
    pub fn edit_draft(&mut self, id: &str, level: Level) {
        let register = self.drafts.edit(id);
        let before = register.latest().cloned();
        register.remove(|it| before.as_ref().is_some_and(|draft| draft.level == it.value.level));
        let is_received = before.is_some_and(|draft| draft.is_received);
        register.add(&mut self.writer, Draft { level, is_received });
    }

    /// Undoes a deletion. Work that has taken the draft's place meanwhile stays beside it.
    pub fn restore_draft(&mut self, id: &str, draft: Draft) {
        self.drafts.edit(register_of(id)).add(&mut self.writer, draft);
    }

    /// Gives an id that stays this draft's: the earlier of two crossed edits moves to a new one.
    pub fn settle_draft(&mut self, id: &str) -> String {
        let moved = id.contains(BEFORE_RIVAL).then(|| self.delete_draft(id)).flatten();
        moved.map_or(id.into(), |draft| self.add_draft(draft))
    }

    /// Adds a level of the player's own, unless the same one is there, and gives its id.
    pub fn keep_level(&mut self, level: &Level) -> String {
        self.keep_draft(level, false)
    }

    /// Keeps a level that someone has sent, as `keep_level` does. Gives `None` if there is no room.
    pub fn receive_level(&mut self, level: &Level) -> Option<String> {
        let fits = self.id_of(level).is_some() || self.has_room_for(std::slice::from_ref(level));
        fits.then(|| self.keep_draft(level, true))
    }

    pub(in crate::progress) fn has_room_for(&self, levels: &[Level]) -> bool {
        let drafts = self.drafts.iter().flat_map(|(_, register)| register.revisions());
        let received = drafts.filter(|it| it.value.is_received).map(|it| &it.value.level);
        received.chain(levels).map(|it| as_text(it).len()).sum::<usize>() <= MAX_RECEIVED_BYTES
    }

    pub(in crate::progress) fn keep_draft(&mut self, level: &Level, is_received: bool) -> String {
        let draft = || Draft { level: Level { par: None, ..level.clone() }, is_received };
        self.id_of(level).unwrap_or_else(|| self.add_draft(draft()))
    }

    pub(super) fn add_draft(&mut self, draft: Draft) -> String {
        let id = Writer::new_id();
        self.drafts.edit(&id).add(&mut self.writer, draft);
        id
    }

    /// A file states par and a code does not, yet both hold the same level.
    pub(in crate::progress) fn id_of(&self, level: &Level) -> Option<String> {
        let level = Level { par: None, ..level.clone() };
        let holds =
            |register: &Register<Draft>| register.latest().is_some_and(|it| it.level == level);
        self.drafts.iter().find(|(_, register)| holds(register)).map(|(id, _)| id.into())
    }
}
