//! The characters that must not reach a terminal or a written file as they are.

/// Replaces what commands a terminal, breaks a line, reorders text or cannot be seen.
/// The joiners and selectors that scripts and emoji are spelled with stay.
pub fn replace_hidden(text: &str, replacement: impl Fn(char) -> String) -> String {
    let (mut shown, mut base) = (String::new(), ' ');
    for letter in text.chars() {
        let is_hidden = match letter {
            // Tags spell the flags of regions.
            '\u{e0020}'..='\u{e007f}' => base != '🏴',
            // Mongolian's vowel separator.
            '\u{180e}' => !('\u{1820}'..='\u{18aa}').contains(&base),
            _ => {
                base = letter;
                letter.is_control() || is_format_control(letter)
            }
        };
        if is_hidden {
            shown += &replacement(letter);
        } else {
            shown.push(letter);
        }
    }
    shown
}

pub(super) fn is_format_control(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'
            | '\u{200e}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff9}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0001}'
    )
}
