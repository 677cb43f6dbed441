//! Undoes what chats, mail and web pages do to a code.

/// A redirect inside a redirect inside a mail is escaped three times.
const MAX_ESCAPE_DEPTH: usize = 4;

/// These changes cannot be undone for certain. Each is tried in turn, and the checksum decides.
const GUESSES: [&[(&str, &str)]; 4] = [
    &[("–", "--"), ("—", "--")],
    &[("–", "--"), ("—", "---")],
    &[("–", "-"), ("—", "--"), ("\u{2010}", "-"), ("\u{2011}", "-"), ("\u{2212}", "-")],
    // The escapes of Proofpoint's mail filter.
    &[("-5F", "_"), ("-2D", "-")],
];

/// A reading is what is left of a text without the characters that no code has.
pub struct Reading {
    pub letters: String,
    /// Says for each letter whether something was left out just before it.
    after_gap: Vec<bool>,
}

impl Reading {
    fn of(text: &str) -> Self {
        let (mut letters, mut after_gap) = (String::new(), Vec::new());
        for word in text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_') {
            letters += word;
            after_gap.extend((0..word.len()).map(|index| index == 0));
        }
        Self { letters, after_gap }
    }

    /// Says whether `body` is at `start`, whole or less the last `-` and `_` that linkifiers drop.
    pub fn has(&self, start: usize, body: &str) -> bool {
        let found = self.letters[start..].bytes();
        let same = found.zip(body.bytes()).take_while(|(found, wanted)| found == wanted).count();
        let ends_there = self.after_gap.get(start + same).is_none_or(|&gap| gap);
        same == body.len() || ends_there && same >= body.trim_end_matches(['-', '_']).len()
    }
}

/// Gives the ways to read `text`, the likeliest first.
pub fn readings(text: &str) -> impl Iterator<Item = Reading> {
    // Quoted-printable mail ends a wrapped line with `=`, even inside an escape.
    let mut bytes = text.replace("=\r\n", "").replace("=\n", "").into_bytes();
    for _ in 0..MAX_ESCAPE_DEPTH {
        bytes = unescaped(&bytes);
    }
    let plain = String::from_utf8_lossy(&bytes).into_owned();
    let first = Reading::of(&plain);
    // What looked like an escape may have been a part of the code.
    let as_it_came = (plain != text).then_some(text).into_iter().map(Reading::of);
    let guessed = GUESSES.into_iter().filter_map(move |swaps| {
        let guess = swaps.iter().fold(plain.clone(), |text, (from, to)| text.replace(from, to));
        (guess != plain).then(|| Reading::of(&guess))
    });
    std::iter::once(first).chain(guessed).chain(as_it_came)
}

/// Takes off one layer of URL, quoted-printable and HTML escapes.
fn unescaped(mut text: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(text.len());
    while let Some((&first, rest)) = text.split_first() {
        let escape = match first {
            b'%' => hex_byte(rest),
            b'=' if rest.first().is_some_and(u8::is_ascii_hexdigit) => hex_byte(rest),
            b'&' => entity(rest),
            b'<' => line_break(rest),
            _ => None,
        };
        text = rest;
        match escape {
            Some((meaning, length)) => {
                plain.extend(meaning);
                text = &rest[length..];
            }
            None => plain.push(first),
        }
    }
    plain
}

/// Holds what an escape means, and its length after its first byte.
type Escape = Option<(Vec<u8>, usize)>;

/// A line may wrap between the digits.
fn hex_byte(text: &[u8]) -> Escape {
    let mut digits = text.iter().zip(1..).filter(|(byte, _)| byte.is_ascii_graphic());
    let mut next = || digits.next().and_then(|(&d, end)| Some((char::from(d).to_digit(16)?, end)));
    let ((high, _), (low, length)) = (next()?, next()?);
    Some((vec![(high * 16 + low) as u8], length))
}

fn entity(text: &[u8]) -> Escape {
    let name = short_word(text, b';')?;
    let meaning = match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        })?,
        None => match name {
            "amp" => '&',
            "lt" => '<',
            "gt" => '>',
            "lowbar" | "UnderBar" => '_',
            "hyphen" | "dash" | "minus" => '-',
            "ndash" => '–',
            "mdash" => '—',
            _ if name.bytes().all(|byte| byte.is_ascii_alphabetic()) => ' ',
            _ => return None,
        },
    };
    Some((meaning.to_string().into_bytes(), name.len() + 1))
}

fn line_break(text: &[u8]) -> Escape {
    let tag = short_word(text, b'>')?;
    let name = tag.trim_matches([' ', '/']).to_ascii_lowercase();
    matches!(&*name, "br" | "wbr" | "p" | "div").then(|| (vec![b' '], tag.len() + 1))
}

fn short_word(text: &[u8], end: u8) -> Option<&str> {
    let length = text.iter().take(16).position(|&byte| byte == end)?;
    str::from_utf8(&text[..length]).ok()
}
