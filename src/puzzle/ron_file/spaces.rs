//! The no-break and zero-width spaces that a web page leaves in a file, which RON refuses.

use super::hidden::is_format_control;

/// Makes them plain spaces, one for one so that columns hold. Strings stay as they are.
pub fn plain_between_fields(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(first) = text.chars().next() {
        let (part, rest) = text.split_at(string_or_comment(text).unwrap_or(first.len_utf8()));
        let is_odd = !first.is_ascii() && (first.is_whitespace() || is_format_control(first));
        plain += if is_odd { " " } else { part };
        text = rest;
    }
    plain
}

/// A board takes every space that has a width as it is.
pub fn without_zero_width(board: &str) -> String {
    board.replace(|letter: char| is_format_control(letter) && !letter.is_whitespace(), "")
}

/// Measures the string or comment that `text` starts with: all of it, if that never ends.
fn string_or_comment(text: &str) -> Option<usize> {
    let length = match text.as_bytes() {
        [b'"', ..] => string(text.as_bytes()),
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => block_comment(text.as_bytes()),
        [b'r', ..] => {
            let quoted = text[1..].trim_start_matches('#');
            let inside = quoted.strip_prefix('"')?;
            let closing = format!("\"{}", &text[1..text.len() - quoted.len()]);
            inside.split_once(&closing).map(|(_, after)| text.len() - after.len())
        }
        _ => return None,
    };
    Some(length.unwrap_or(text.len()))
}

fn string(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// Block comments nest.
fn block_comment(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}
