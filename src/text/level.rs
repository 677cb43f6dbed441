//! The words of packs, their levels and generated puzzles.
//!
//! Where the catalogue has no message, the given text is shown, so a new pack needs none.

use super::{Phrase, say, shorten};
use crate::puzzle::pack::{Band, Manifest, slug};
use crate::puzzle::{Level, NAME_WORDS, Piece, Pos};

pub fn name(pack_id: &str, slug: &str, level: &Level) -> Phrase {
    Phrase::optional(format!("level-{pack_id}-{slug}"), &level.name)
}

pub fn tip(pack_id: &str, slug: &str, level: &Level) -> Option<Phrase> {
    Some(Phrase::optional(format!("level-{pack_id}-{slug}.tip"), level.tip.as_ref()?))
}

pub fn pack_title(pack_id: &str, manifest: &Manifest) -> Phrase {
    Phrase::optional(format!("pack-{pack_id}"), &manifest.title)
}

pub fn pack_blurb(pack_id: &str, manifest: &Manifest) -> Phrase {
    Phrase::optional(format!("pack-{pack_id}.blurb"), &manifest.blurb)
}

/// A band is known by its first level.
pub fn band_title(pack_id: &str, band: &Band) -> Phrase {
    let first = band.levels.first().map_or("", |stem| slug(stem));
    Phrase::optional(format!("band-{pack_id}-{first}"), &band.title)
}

/// Gives the name of a player's level or pack, which is never blank.
pub fn players_name(stored: &str) -> Phrase {
    Some(shorten(stored, 40))
        .filter(|it| !it.is_empty())
        .map_or(say!("editor-untitled"), Phrase::verbatim)
}

/// `stored` is the name that the generator gave.
pub fn generated_name(stored: &str) -> Phrase {
    match stored.split_once(' ') {
        Some((first, second))
            if NAME_WORDS[0].contains(&first) && NAME_WORDS[1].contains(&second) =>
        {
            say!("name-generated", first = name_word(first), second = name_word(second))
        }
        _ => Phrase::verbatim(stored),
    }
}

pub(super) fn name_word(word: &str) -> Phrase {
    Phrase::optional(format!("name-{}", word.to_ascii_lowercase()), word)
}

/// Names a piece by its column and row.
pub fn piece_at(piece: Piece, at: Pos) -> Phrase {
    say!("route-piece", piece = piece, column = at.x + 1, row = at.y + 1)
}
