//! A value whose edits know what they replace, so that an edit made elsewhere is never overwritten.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Merge, Millis, as_text, now};

/// Begins the writer's name in a revision from a save before version 3. Such a save does not tell
/// what a revision was made from, so each has a writer of its own, and this name stands for all.
const UNKNOWN: &str = "unknown";

/// A writer is one running copy of the game.
#[derive(Debug)]
pub struct Writer {
    name: String,
    last_wrote: Millis,
}

impl Default for Writer {
    fn default() -> Self {
        Self { name: Self::new_id(), last_wrote: 0 }
    }
}

/// A copy gets a name of its own, because from now on the two do not see each other's edits.
impl Clone for Writer {
    fn clone(&self) -> Self {
        Self { name: Self::new_id(), ..*self }
    }
}

impl Writer {
    /// Makes a name that no other device is likely to think of.
    pub fn new_id() -> String {
        uuid::Uuid::new_v4().simple().to_string()[..10].into()
    }

    /// Gives a time later than every one that it gave before, however coarse the clock.
    fn tick(&mut self) -> Millis {
        self.last_wrote = now().max(self.last_wrote + 1);
        self.last_wrote
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revision<T> {
    pub by: String,
    pub at: Millis,
    pub value: T,
}

/// It holds one revision as a rule, none once it is deleted, and several if edits have crossed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "T: Deserialize<'de>"))]
pub struct Register<T> {
    /// The latest comes first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    revisions: Vec<Revision<T>>,
    /// Each writer's revisions have been edited or deleted up to this time.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    replaced: BTreeMap<String, Millis>,
}

impl<T> Default for Register<T> {
    fn default() -> Self {
        Self { revisions: Vec::new(), replaced: BTreeMap::new() }
    }
}

impl<T: Serialize> Register<T> {
    /// Takes a value, or with `None` a deletion, of which only the time is known.
    pub fn from_unknown_writer(at: Millis, value: Option<T>) -> Self {
        let replaced = value.is_none().then(|| (UNKNOWN.into(), at)).into_iter().collect();
        let revision = |value: T| {
            let by = format!("{UNKNOWN}-{:08x}", crc32fast::hash(as_text(&value).as_bytes()));
            Revision { by, at, value }
        };
        Self { revisions: value.map(revision).into_iter().collect(), replaced }
    }
}

impl<T> Register<T> {
    /// The latest comes first.
    pub fn revisions(&self) -> &[Revision<T>] {
        &self.revisions
    }

    pub fn latest(&self) -> Option<&T> {
        self.revisions.first().map(|revision| &revision.value)
    }

    pub fn changed_at(&self) -> Millis {
        let written = self.revisions.iter().map(|revision| revision.at);
        written.chain(self.replaced.values().copied()).max().unwrap_or(0)
    }

    /// Takes away revisions that the player has seen, and has deleted or is about to replace.
    pub fn remove(&mut self, is_removed: impl Fn(&Revision<T>) -> bool) {
        for Revision { by, at, .. } in self.revisions.extract_if(.., |it| is_removed(it)) {
            let until = self.replaced.entry(by).or_insert(at);
            *until = at.max(*until);
        }
    }

    /// Adds a revision beside those that are left.
    pub fn add(&mut self, writer: &mut Writer, value: T) {
        let at = writer.tick().max(self.changed_at().saturating_add(1));
        // Replacing a revision replaces its writer's earlier ones, so a writer has one at most.
        if self.is_replaced(&writer.name, at)
            || self.revisions.iter().any(|it| it.by == writer.name)
        {
            *writer = writer.clone();
        }
        self.revisions.insert(0, Revision { by: writer.name.clone(), at, value });
    }

    /// Replaces every revision. `None` deletes the value.
    pub fn set(&mut self, writer: &mut Writer, value: Option<T>) {
        self.remove(|_| true);
        if let Some(value) = value {
            return self.add(writer, value);
        }
        // What an older export holds of a finished board or a deleted pack must not return.
        let unknown = self.replaced.iter().filter(|(by, _)| by.starts_with(UNKNOWN));
        self.replaced.extend(unknown.map(|(_, &at)| at).max().map(|at| (UNKNOWN.into(), at)));
        let at = writer.tick().max(self.changed_at());
        self.replaced.insert(writer.name.clone(), at);
    }

    fn is_replaced(&self, by: &str, at: Millis) -> bool {
        let names = [by].into_iter().chain(by.starts_with(UNKNOWN).then_some(UNKNOWN));
        names.filter_map(|name| self.replaced.get(name)).any(|&until| at <= until)
    }
}

impl<T> Merge for Register<T> {
    fn merge(&mut self, other: Self) {
        for (by, at) in other.replaced {
            let until = self.replaced.entry(by).or_insert(at);
            *until = at.max(*until);
        }
        let mut revisions = std::mem::take(&mut self.revisions);
        revisions.extend(other.revisions);
        revisions.retain(|it| !self.is_replaced(&it.by, it.at));
        revisions.sort_by(|a, b| (b.at, &b.by).cmp(&(a.at, &a.by)));
        revisions.dedup_by(|a, b| (a.at, &a.by) == (b.at, &b.by));
        self.revisions = revisions;
    }
}
