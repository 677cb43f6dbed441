//! The game's languages, and choosing one from those that a player prefers.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use super::pseudo;

pub const ENGLISH: &str = "en";

/// Gives the BCP 47 tag of each language, which names its folder, and what it calls itself.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    let list = include_str!("../../assets/locales/languages.txt");
    list.lines().filter_map(|line| line.split_once(' '))
}

/// Gives what the language with this tag calls itself.
pub fn name(tag: &str) -> &str {
    all().find(|&(other, _)| other == tag).map_or(tag, |(_, name)| name)
}

/// `preferred` holds language tags, the most wanted first. `en-XA` is the pseudo-locale.
pub fn choose(preferred: &[String]) -> &'static str {
    let available: Vec<&str> = all().map(|(tag, _)| tag).chain([pseudo::TAG]).collect();
    best(preferred, &available).unwrap_or(ENGLISH)
}

/// Joins the Fluent files of a language into one. The web game fetches this instead.
#[cfg(not(target_family = "wasm"))]
pub fn source(tag: &str) -> String {
    static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
    LOCALES.get_dir(tag).map(joined).unwrap_or_default()
}

pub(super) fn english_source() -> String {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales/en");
    joined(&FOLDER)
}

fn joined(folder: &Dir) -> String {
    let files = folder.files().filter(|file| file.path().extension() == Some("ftl".as_ref()));
    files.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>().join("\n")
}

/// Gives the tag in `available` nearest to the first preferred language that it has at all.
pub(super) fn best<'a>(preferred: &[String], available: &[&'a str]) -> Option<&'a str> {
    preferred.iter().filter_map(|tag| parse(tag)).find_map(|wanted| {
        // Another region's spelling will do, but another script will not.
        let is_readable =
            |it: &LanguageIdentifier| it.script.zip(wanted.script).is_none_or(|(a, b)| a == b);
        let same = available
            .iter()
            .filter_map(|tag| parse(tag))
            .filter(|it| it.language == wanted.language);
        let offered: Vec<_> = same.filter(is_readable).collect();
        let found =
            negotiate_languages(&[&wanted], &offered, offered.first(), NegotiationStrategy::Lookup);
        available
            .iter()
            .copied()
            .find(|tag| parse(tag).as_ref().is_some_and(|it| found.contains(&it)))
    })
}

/// Also takes a POSIX locale, such as `de_AT.UTF-8@euro`.
fn parse(tag: &str) -> Option<LanguageIdentifier> {
    let mut parsed: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
    // The full table of likely scripts is a large download, and this is all that the game needs of
    // it.
    let is_traditional = parsed.region.is_some_and(|it| ["TW", "HK", "MO"].contains(&it.as_str()));
    if parsed.language == "zh" && is_traditional {
        parsed.script = parsed.script.or("Hant".parse().ok());
    }
    Some(parsed)
}
