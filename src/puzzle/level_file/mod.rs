//! Reading and writing `.ron` level files.

mod fault;
mod hidden;
mod spaces;
#[cfg(test)]
mod tests;

use ron::extensions::Extensions;
use serde::{Deserialize, Deserializer, de};

use super::{Board, Level, MAX_STOCK};
pub use fault::LevelError;
pub use hidden::replace_hidden;

pub const MAX_FILE_BYTES: usize = 1 << 20;
const VERSION: u64 = 1;
/// Nothing nests in a level. This leaves room for a newer version's fields, which are skipped.
const MAX_NESTING: usize = 16;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct Fields<'a> {
    #[serde(default, rename = "version", deserialize_with = "known_version")]
    _version: (),
    name: String,
    tip: Option<String>,
    #[serde(default, deserialize_with = "stock")]
    mirrors: u8,
    par: Option<u32>,
    /// Only a string without escapes can be borrowed, so one that swallowed a backslash is refused.
    board: &'a str,
}

/// All that can be understood of a file from any version.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Header {
    #[serde(default, rename = "version", deserialize_with = "known_version")]
    _version: (),
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u64::deserialize(deserializer)? {
        0 => Err(de::Error::custom("there is no version 0; the first is 1")),
        1..=VERSION => Ok(()),
        newer => Err(de::Error::custom(format!(
            "version {newer} is newer than this program, which reads up to version {VERSION}"
        ))),
    }
}

fn stock<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let stock = u8::try_from(u64::deserialize(deserializer)?).ok();
    let too_many = || de::Error::custom(format!("the stock is larger than {MAX_STOCK} mirrors"));
    stock.filter(|&stock| stock <= MAX_STOCK).ok_or_else(too_many)
}

impl Level {
    /// Takes UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_file(bytes: &[u8]) -> Result<Self, LevelError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(LevelError::TooLarge);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if is_garbled {
            return Err(LevelError::not_text(&text));
        }
        let text = spaces::plain_between_fields(&text);
        let ron = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .with_recursion_limit(MAX_NESTING);
        let fields: Fields = ron.from_str(&text).map_err(|error| {
            // A newer version explains whatever else could not be read, wherever it stands.
            let header = ron.from_str::<Header>(&text).err();
            let version = header.filter(|error| matches!(error.code, ron::Error::Message(_)));
            LevelError::syntax(&text, version.unwrap_or(error))
        })?;
        let board: Board = spaces::without_zero_width(fields.board).parse()?;
        board.check_playable()?;
        Ok(Self {
            name: fields.name,
            tip: fields.tip,
            stock: fields.mirrors,
            par: fields.par,
            board,
        })
    }

    /// May be too large to read back: `sharing` checks what leaves the program.
    pub fn to_file(&self) -> String {
        let mut text = format!("(\n    version: {VERSION},\n    name: {},\n", quoted(&self.name));
        if let Some(tip) = &self.tip {
            text += &format!("    tip: {},\n", quoted(tip));
        }
        if self.stock > 0 {
            text += &format!("    mirrors: {},\n", self.stock);
        }
        if let Some(par) = self.par {
            text += &format!("    par: {par},\n");
        }
        let rows: String =
            self.board.to_string().lines().map(|row| format!("        {row}\n")).collect();
        format!("{text}    board: r\"\n{rows}    \",\n)\n")
    }
}

/// Not `{:?}`, which also escapes the marks and joiners of many scripts, at up to four times their size.
fn quoted(text: &str) -> String {
    let text = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", replace_hidden(&text, |letter| letter.escape_debug().to_string()))
}
