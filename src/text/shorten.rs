//! Fitting a user's text into a layout.

use crate::puzzle::beginning;

/// Puts the text on one line of at most `most` characters, with an ellipsis if it had more.
pub fn shorten(text: &str, most: usize) -> String {
    let breaks_line = |c: char| c.is_control() || (c.is_whitespace() && c != '\u{a0}');
    let (text, short) = (text.trim(), beginning(text.trim(), most));
    short.replace(breaks_line, " ") + if short.len() < text.len() { "…" } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_or_odd_text_becomes_one_short_line() {
        assert_eq!(shorten(" a\nb\u{1b}c ", 9), "a b c");
        assert_eq!(shorten("Quoi\u{a0}?", 9), "Quoi\u{a0}?");
        assert_eq!(shorten(&"é".repeat(10_000), 3), "ééé…");
        assert_eq!(shorten("e\u{301}e\u{301}", 3), "e\u{301}…");
    }
}
