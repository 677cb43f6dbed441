//! Saves a value as the text that a level file has for it.

/// Writes the type with `Display`, and reads it with a function that gives an `Option`.
macro_rules! serde_as_text {
    ($type:ty, $name:literal, $read:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let read: fn(&str) -> Option<Self> = $read;
                let value = read(&<String as serde::Deserialize>::deserialize(from)?);
                value.ok_or_else(|| serde::de::Error::custom(concat!("not a ", $name)))
            }
        }
    };
}
pub(super) use serde_as_text;
