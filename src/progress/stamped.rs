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

    pub fn at(&self) -> i64 {
        self.at
    }

    pub fn set(&mut self, value: T) {
        if value != self.value {
            // An edit must beat the value that it replaces, even if the clock was set back.
            let at = chrono::Utc::now().timestamp_millis().max(self.at.saturating_add(1));
            *self = Self { at, value };
        }
    }

    pub fn merge(&mut self, other: &Self) {
        if other.at > self.at {
            self.clone_from(other);
        }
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

    pub fn latest_first(&self) -> Vec<(&str, &T)> {
        let mut entries: Vec<_> = self.0.iter().collect();
        entries.sort_by_key(|(_, entry)| std::cmp::Reverse(entry.at()));
        entries
            .into_iter()
            .filter_map(|(key, entry)| Some((key.as_str(), entry.get().as_ref()?)))
            .collect()
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, entry) in &other.0 {
            self.0.entry(key.clone()).or_default().merge(entry);
        }
    }
}
