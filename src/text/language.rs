//! Chooses a language from those that a player prefers.

use unic_langid::LanguageIdentifier;

/// The tag in `available` that is nearest to the first preferred language that it has at all.
pub fn best<'a>(preferred: &[String], available: &[&'a str]) -> Option<&'a str> {
    preferred.iter().filter_map(|tag| parse(tag)).find_map(|wanted| {
        let rated = available.iter().filter_map(|&tag| Some((fit(&wanted, &parse(tag)?)?, tag)));
        rated.max().map(|(_, tag)| tag)
    })
}

/// Also takes a POSIX locale, such as `de_AT.UTF-8@euro`.
fn parse(tag: &str) -> Option<LanguageIdentifier> {
    tag.trim().split(['.', '@']).next()?.parse().ok()
}

/// Higher is better. Another region's spelling will do, but another script will not.
fn fit(wanted: &LanguageIdentifier, offered: &LanguageIdentifier) -> Option<[bool; 3]> {
    let is_other_script = wanted.script.zip(offered.script).is_some_and(|(a, b)| a != b);
    (wanted.language == offered.language && !is_other_script).then(|| {
        [wanted.region == offered.region, offered.region.is_none(), wanted.script == offered.script]
    })
}
