//! The entries of one kind, by key, and which of them are still to be stored.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::merge::{Merge, as_text};

/// A table holds one of these under each key.
pub trait Value: Merge + Clone + PartialEq + Serialize + DeserializeOwned {
    /// Says whether it is within the ranges that the game relies on.
    fn is_sound(&self, _key: &str) -> bool {
        true
    }
}

impl Value for bool {}
impl Value for u32 {}

/// An entry could not be read, or was out of range.
#[derive(Debug)]
pub struct Unsound;

#[derive(Clone, Debug)]
pub struct Table<T> {
    values: BTreeMap<String, T>,
    changed: BTreeSet<String>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { values: BTreeMap::new(), changed: BTreeSet::new() }
    }
}

impl<T: Value> Table<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.values.get(key)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &T)> {
        self.values.iter().map(|(key, value)| (key.as_str(), value))
    }

    /// The entry counts as changed from now on.
    pub fn edit(&mut self, key: &str) -> &mut T
    where
        T: Default,
    {
        self.changed.insert(key.into());
        self.values.entry(key.into()).or_default()
    }

    /// Merges a value in, as a change of this copy's own.
    pub fn add(&mut self, key: &str, value: T) {
        if self.merge(key, value) {
            self.changed.insert(key.into());
        }
    }

    /// Says whether the value held anything new.
    fn merge(&mut self, key: &str, value: T) -> bool {
        let before = self.values.remove(key);
        let mut after = before.clone();
        after.merge(Some(value));
        let is_news = after != before;
        self.values.extend(after.map(|value| (key.into(), value)));
        is_news
    }
}

/// Stands for a table of any kind, with its values as JSON.
pub trait AnyTable {
    fn keys(&self) -> Vec<&str>;
    fn json(&self, key: &str) -> Option<String>;
    /// Says whether the value held anything new.
    fn merge_json(&mut self, key: &str, json: &str) -> Result<bool, Unsound>;
    fn changed(&mut self) -> &mut BTreeSet<String>;
    fn clear(&mut self);
}

impl<T: Value> AnyTable for Table<T> {
    fn keys(&self) -> Vec<&str> {
        self.values.keys().map(String::as_str).collect()
    }

    fn json(&self, key: &str) -> Option<String> {
        self.get(key).map(as_text)
    }

    fn merge_json(&mut self, key: &str, json: &str) -> Result<bool, Unsound> {
        let value = serde_json::from_str(json).ok().filter(|value: &T| value.is_sound(key));
        Ok(self.merge(key, value.ok_or(Unsound)?))
    }

    fn changed(&mut self) -> &mut BTreeSet<String> {
        &mut self.changed
    }

    fn clear(&mut self) {
        *self = Self::default();
    }
}
