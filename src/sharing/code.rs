//! The wrapping of every code: `PREFIX`, version, `-`, then deflate and CRC-32 in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;

use crate::puzzle::BoardError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("this is not a Light Box level, code or link")]
    NotACode,
    #[error("the code is cut off or altered; copy the whole of it again")]
    Damaged,
    #[error("the code is from a newer version of Light Box")]
    Newer,
    #[error("the code unpacks to more than the limits allow")]
    TooLarge,
    #[error("the code's level cannot be played: {0}")]
    Unplayable(#[from] BoardError),
}

pub struct Format {
    pub prefix: &'static str,
    pub version: u32,
    /// The most bytes that a code may unpack to.
    pub limit: usize,
}

impl Format {
    pub fn pack(&self, payload: &[u8]) -> String {
        let mut bytes = miniz_oxide::deflate::compress_to_vec(payload, 9);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{}{}-{}", self.prefix, self.version, URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Finds the code in `text`, past the spaces, invisible marks and punctuation that a chat adds.
    pub fn unpack(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        let text: String = text.chars().filter(char::is_ascii_graphic).collect();
        let text = text.rsplit_once("#level=").map_or(text.as_str(), |(_, code)| code);
        let text = without_escapes(text);
        let text = text.trim_start_matches(|c: char| !c.is_ascii_alphanumeric());
        let (version, body) = text
            .strip_prefix(self.prefix)
            .and_then(|code| code.split_once('-'))
            .ok_or(CodeError::NotACode)?;
        match version.parse::<u32>().map_err(|_| CodeError::NotACode)? {
            0 => return Err(CodeError::Damaged),
            newer if newer > self.version => return Err(CodeError::Newer),
            _ => {}
        }
        let body = body.trim_end_matches(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let bytes = URL_SAFE_NO_PAD.decode(body).map_err(|_| CodeError::Damaged)?;
        let (packed, checksum) = bytes.split_last_chunk().ok_or(CodeError::Damaged)?;
        if crc32fast::hash(packed) != u32::from_le_bytes(*checksum) {
            return Err(CodeError::Damaged);
        }
        miniz_oxide::inflate::decompress_to_vec_with_limit(packed, self.limit).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => CodeError::TooLarge,
                _ => CodeError::Damaged,
            }
        })
    }
}

/// A browser writes the spaces and marks in a link as `%20` and the like. No code has any of them.
fn without_escapes(text: &str) -> String {
    let mut parts = text.split('%');
    let first = parts.next();
    first.into_iter().chain(parts.filter_map(|part| part.get(2..))).collect()
}
