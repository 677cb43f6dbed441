//! The few kinds of value that a save is made of, and how two copies of each come together.

mod register;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use register::{Register, Revision, Writer};

/// Time is counted in milliseconds since 1970.
pub type Millis = i64;

/// Merging obeys three laws: the order of the copies never matters, nor how they are grouped, and
/// merging a copy again changes nothing. So saves can be exchanged in any way, and still agree.
pub trait Merge {
    fn merge(&mut self, other: Self);
}

/// A flag stands for a member of a set that only grows.
impl Merge for bool {
    fn merge(&mut self, other: Self) {
        *self |= other;
    }
}

/// A count only grows.
impl Merge for u32 {
    fn merge(&mut self, other: Self) {
        *self = other.max(*self);
    }
}

impl<T: Merge> Merge for Option<T> {
    fn merge(&mut self, other: Self) {
        match (self.as_mut(), other) {
            (Some(ours), Some(theirs)) => ours.merge(theirs),
            (None, theirs) => *self = theirs,
            (Some(_), None) => {}
        }
    }
}

/// The latest choice wins. This is for what is not missed when it is overruled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Latest<T> {
    pub at: Millis,
    pub value: T,
}

impl<T: PartialEq> Latest<T> {
    pub fn set(&mut self, value: T) {
        if value != self.value {
            // A choice must beat the one that it replaces, even if the clock was set back.
            *self = Self { at: now().max(self.at.saturating_add(1)), value };
        }
    }
}

impl<T: Serialize> Merge for Latest<T> {
    fn merge(&mut self, other: Self) {
        if other.at > self.at || other.at == self.at && as_text(&other) > as_text(self) {
            *self = other;
        }
    }
}

fn now() -> Millis {
    chrono::Utc::now().timestamp_millis()
}

/// Gives the value's saved form, which also settles a tie in the same way everywhere.
pub fn as_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key in a save is a string")
}
