//! Reading a RON file as people save it, for levels, packs and manifests alike.

mod fault;
mod hidden;
mod spaces;

use ron::extensions::Extensions;

pub use fault::{FileError, FileKind, SyntaxFault, out_of_range};
pub use hidden::replace_hidden;
pub use spaces::without_zero_width;

pub const MAX_FILE_BYTES: usize = 1 << 20;
/// No file nests this deep, which leaves room for a newer version's fields.
const MAX_NESTING: usize = 16;

/// Takes UTF-8, or UTF-16 with a byte-order mark, and gives text that RON accepts.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_garbled {
        return Err(FileError::not_text(&text));
    }
    Ok(spaces::plain_between_fields(&text))
}

pub fn parser() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING)
}

/// Avoids `{:?}`, which escapes many scripts' marks and joiners too, at up to four times the size.
pub fn quoted(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", replace_hidden(&text, |letter| letter.escape_debug().to_string()))
}
