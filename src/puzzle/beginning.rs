//! Cutting a user's text short.

use unicode_segmentation::UnicodeSegmentation;

/// Gives the first `most` characters at most, and never ends inside a letter or an emoji.
pub fn beginning(text: &str, most: usize) -> &str {
    let Some((past, letter)) = text.char_indices().nth(most) else { return text };
    let last = text[..past + letter.len_utf8()].grapheme_indices(true).next_back();
    &text[..last.map_or(0, |(start, _)| start)]
}
