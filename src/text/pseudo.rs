//! The pseudo-locale: English made longer and accented, which shows up clipped or untranslated
//! text.

use std::borrow::Cow;
use std::iter::repeat_n;

use fluent_bundle::{FluentArgs, FluentValue};

pub const TAG: &str = "en-XA";

const PLAIN: &str = "ACDEGHIJKLNORSTUWYZacdeghijklnorstuwyz";
/// All are from U+00A0..U+017F, which the game's font has.
const ACCENTED: &str = "ÅÇĎÉĞĤÎĴĶĹÑÖŘŠŤÜŴÝŽåçďéğĥîĵķĺñöřšťüŵýž";

/// Counts the characters that make a text of this length at least 40% longer.
fn growth(length: usize) -> usize {
    (length * 2).div_ceil(5)
}

/// Accents a message's own words, and lengthens each by doubling its last letters.
pub fn stretched(text: &str) -> Cow<'_, str> {
    let mut stretched = String::new();
    for word in text.split_inclusive(' ') {
        let mut letters_left = word.chars().filter(|letter| letter.is_alphabetic()).count();
        let doubled = growth(word.chars().count());
        for letter in word.chars() {
            let is_doubled = letter.is_alphabetic() && letters_left <= doubled;
            letters_left -= usize::from(letter.is_alphabetic());
            stretched.extend(repeat_n(accented(letter), 1 + usize::from(is_doubled)));
        }
    }
    stretched.into()
}

fn accented(letter: char) -> char {
    PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index)).unwrap_or(letter)
}

/// Adds the growth that numbers and punctuation could not. A message without words stays as it is.
pub fn padded(stretched: String, english: &str, arguments: &FluentArgs) -> String {
    if stretched == english {
        return stretched;
    }
    let given = arguments.iter().map(|(_, value)| match value {
        FluentValue::String(text) => text.chars().count(),
        _ => 0,
    });
    let length = english.chars().count();
    let wanted = length + growth(length.saturating_sub(given.sum()));
    let padding = "·".repeat(wanted.saturating_sub(stretched.chars().count()));
    stretched + &padding
}
