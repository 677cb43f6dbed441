//! The wrapping of every code: `PREFIX`, version, `-`, then deflate and CRC-32 in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::pasted::{Reading, readings};
use crate::puzzle::BoardError;
use crate::puzzle::pack::PackError;

/// The search of one reading ends when its false starts have read and unpacked this many bytes.
const MAX_SEARCH_BYTES: usize = 16 << 20;
/// A false start counts for at least this much.
const START_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotACode,
    Damaged,
    Newer,
    UnknownPiece,
    TooLarge,
    Unplayable(BoardError),
    /// It has too few levels or too many.
    Pack(PackError),
    /// The fault is in a pack's level, counted from 1.
    InLevel {
        number: usize,
        cause: Box<CodeError>,
    },
}

impl From<BoardError> for CodeError {
    fn from(error: BoardError) -> Self {
        Self::Unplayable(error)
    }
}

impl From<PackError> for CodeError {
    fn from(error: PackError) -> Self {
        Self::Pack(error)
    }
}

pub struct Format {
    pub prefix: &'static str,
    pub version: u32,
    /// A code may unpack to at most this many bytes.
    pub limit: usize,
}

impl Format {
    pub fn pack(&self, payload: &[u8]) -> String {
        let stream = miniz_oxide::deflate::compress_to_vec(payload, 9);
        format!("{}{}-{}", self.prefix, self.version, body(&stream))
    }

    /// Finds a whole code anywhere in `text`: that of the last link, or else the first.
    pub fn unpack(&self, text: &str) -> Result<Vec<u8>, CodeError> {
        let last_link = text.rsplit_once("#level=").map(|(_, code)| code);
        let mut fault = CodeError::NotACode;
        for reading in last_link.into_iter().chain([text]).flat_map(readings) {
            if let Some(payload) = self.search(&reading, &mut fault) {
                return Ok(payload);
            }
        }
        Err(fault)
    }

    /// Leaves in `fault` the best explanation of the codes that failed.
    fn search(&self, reading: &Reading, fault: &mut CodeError) -> Option<Vec<u8>> {
        let mut starts = self.starts(&reading.letters).peekable();
        starts.peek()?;
        // Base64 comes in fours, so these serve every start.
        let decoded = [0, 1, 2, 3].map(|skip| decode_all(&reading.letters[skip..]));
        let (mut payload, mut spent) = (vec![0; self.limit + 1], 0);
        for (version, start) in starts {
            if version > self.version {
                if *fault == CodeError::NotACode {
                    *fault = CodeError::Newer;
                }
                continue;
            }
            // A deflate stream ends itself, whatever follows it.
            let bytes = &decoded[start % 4][start / 4 * 3..];
            let flags = TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
            let (status, read, length) =
                decompress(&mut DecompressorOxide::new(), bytes, &mut payload, 0, flags);
            let has_ended = version > 0 && status == TINFLStatus::Done;
            if length > self.limit {
                *fault = CodeError::TooLarge;
            } else if has_ended && reading.has(start, &body(&bytes[..read])) {
                return Some(payload[..length].to_vec());
            } else if *fault != CodeError::TooLarge {
                *fault = CodeError::Damaged;
            }
            spent += START_BYTES + read + length;
            if spent > MAX_SEARCH_BYTES {
                break;
            }
        }
        None
    }

    /// Gives the version of all that begins as a code does, and where its body starts.
    fn starts(&self, letters: &str) -> impl Iterator<Item = (u32, usize)> {
        letters.match_indices(self.prefix).filter_map(|(at, prefix)| {
            let rest = &letters[at + prefix.len()..];
            let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            Some((version.parse().ok()?, letters.len() - rest.strip_prefix('-')?.len()))
        })
    }
}

fn body(stream: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode([stream, &crc32fast::hash(stream).to_le_bytes()].concat())
}

/// Fills up the last four, so that Base64's letters always decode.
fn decode_all(letters: &str) -> Vec<u8> {
    let filling = "A".repeat(4 - letters.len() % 4);
    URL_SAFE_NO_PAD.decode([letters, &filling].concat()).unwrap_or_default()
}
