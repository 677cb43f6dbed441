//! Values of which the latest edit wins a merge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stamped<T> {
    /// Milliseconds since 1970.
    at: i64,
    value: T,
}

impl<T: Clone + PartialEq> Stamped<T> {
    pub fn get(&self) -> &T {
        &self.value
    }

    pub fn set(&mut self, value: T) {
        if value != self.value {
            // An edit must beat the value that it replaces, even if the clock was set back.
            let at = now_millis().max(self.at.saturating_add(1));
            *self = Self { at, value };
        }
    }

    /// `base` is what both once held. It settles a tie, so that two copies come to agree.
    pub fn merge(&mut self, other: &Self, base: &Self) {
        if other.at > self.at || (other.at == self.at && self == base) {
            self.clone_from(other);
        }
    }

    /// Keeps the later edit where there is no `base`. The other wins a tie, so two copies come to agree.
    pub fn merge_latest(&mut self, other: &Self) {
        if other.at >= self.at {
            self.clone_from(other);
        }
    }

    pub fn changed_at(&self) -> i64 {
        self.at
    }

    fn is_edited_since(&self, base: &Self) -> bool {
        self.at >= base.at && self != base
    }
}

/// A map whose removals are remembered, so that a merge does not undo them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct StampedMap<T>(BTreeMap<String, Stamped<Option<T>>>);

impl<T> Default for StampedMap<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone + PartialEq> StampedMap<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.0.get(key)?.get().as_ref()
    }

    pub fn set(&mut self, key: &str, value: Option<T>) {
        if self.get(key) != value.as_ref() {
            self.0.entry(key.into()).or_default().set(value);
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.values().filter_map(|entry| entry.get().as_ref())
    }

    pub fn latest_first(&self) -> Vec<(&str, &T)> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.at));
        entries
            .into_iter()
            .filter_map(|(key, entry)| Some((key.as_str(), entry.get().as_ref()?)))
            .collect()
    }

    /// Of the keys that are wanted, the one that was set or removed last.
    pub fn latest_key(&self, is_wanted: impl Fn(&str) -> bool) -> Option<&str> {
        let wanted = self.0.iter().filter(|(key, _)| is_wanted(key));
        wanted.max_by_key(|(_, entry)| entry.at).map(|(key, _)| key.as_str())
    }

    /// Leaves the same dated mark as a removal.
    pub fn mark(&mut self, key: &str) {
        self.0.entry(key.into()).or_insert_with(|| Stamped { at: now_millis(), value: None });
    }

    pub fn is_marked(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Keeps the later edit of each value.
    pub fn merge_latest(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            self.0.entry(key.clone()).or_default().merge(theirs, &Stamped::default());
        }
    }

    /// Where both have edited a value since `base`, `join` is given the later and the earlier
    /// one, and says what to keep. The other's removal does not undo an edit that it never saw.
    pub fn merge(&mut self, other: &Self, base: &Self, mut join: impl FnMut(&T, &T) -> T) {
        let absent = Stamped::default();
        for (key, theirs) in &other.0 {
            let ours = self.0.entry(key.clone()).or_default();
            let base = base.0.get(key).unwrap_or(&absent);
            let joined = match (&ours.value, &theirs.value) {
                _ if !(ours.is_edited_since(base) && theirs.is_edited_since(base)) => None,
                (None, _) => None,
                (Some(a), Some(b)) if a != b && theirs.at > ours.at => Some(join(b, a)),
                (Some(a), Some(b)) if a != b => Some(join(a, b)),
                (Some(a), _) => Some(a.clone()),
            };
            ours.merge(theirs, base);
            if joined.is_some() {
                ours.set(joined);
            }
        }
    }
}

pub fn now_millis() -> i64 {
    chrono::Utc::now().timestamp_millis()
}
