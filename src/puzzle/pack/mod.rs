//! A pack's manifest: its title, its theme and its levels in playing order.

#[cfg(test)]
mod reasoning_tests;
mod shared;
#[cfg(test)]
mod shipped_tests;
#[cfg(test)]
mod tests;
mod theme;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ron_file::{self, FileError, FileKind};
use super::{Piece, Technique};
pub use shared::{MAX_PACK_LEVELS, PACK_VERSION, PackError, SharedPack};
pub use theme::Theme;

/// The manifest has this name in a pack's folder.
pub const MANIFEST_FILE: &str = "pack.ron";

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    pub title: String,
    pub blurb: String,
    pub theme: Theme,
    /// Packs are listed from the lowest to the highest.
    #[serde(default = "last")]
    pub order: u32,
    /// It is the mean grade of the levels, rounded.
    pub difficulty: Option<u8>,
    /// The first band that is finished yields this piece, to be set on the map.
    pub gift: Option<Piece>,
    /// The pack is hidden until the map's puzzle is solved.
    #[serde(default)]
    pub secret: bool,
    pub bands: Vec<Band>,
    /// The tips of the levels with these slugs give their idea away, and wait for the first hint.
    #[serde(default)]
    pub spoilers: Vec<String>,
    /// The levels with these slugs are on the short route, for players who know the genre.
    #[serde(default)]
    pub highlights: Vec<String>,
    /// The levels with these slugs teach these techniques, and their tips are the lessons.
    #[serde(default)]
    pub lessons: BTreeMap<String, Technique>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub title: String,
    /// The level files are named without `.ron`.
    pub levels: Vec<String>,
}

fn last() -> u32 {
    u32::MAX
}

impl Manifest {
    pub fn from_file(bytes: &[u8]) -> Result<Self, FileError> {
        let text = ron_file::decode(bytes)?;
        let manifest = ron_file::parser().from_str(&text);
        manifest.map_err(|error| FileError::syntax(FileKind::Manifest, &text, error))
    }

    /// Gives the names of all its level files without `.ron`, in playing order.
    pub fn file_stems(&self) -> impl Iterator<Item = &str> {
        self.bands.iter().flat_map(|band| &band.levels).map(String::as_str)
    }
}

/// Gives what follows the first dash of `NN-slug`. It keys progress, so levels can be renumbered.
pub fn slug(stem: &str) -> &str {
    stem.split_once('-').map_or(stem, |(_, slug)| slug)
}
