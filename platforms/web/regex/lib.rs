//! Stands in for `regex`, whose Unicode tables and five engines Bevy's shaders have no use for.

pub use regex_lite::*;
