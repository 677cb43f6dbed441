//! Tells a level from a pack, in a file or in a code.

use super::level_code::decode_level;
use super::pack_code::decode_pack;
use super::{CodeError, ImportError};
use crate::puzzle::pack::{Manifest, SharedPack};
use crate::puzzle::{Level, LevelError};

/// Holds what one player sends to another.
#[derive(Debug, PartialEq)]
pub enum Shared {
    Level(Level),
    Pack(SharedPack),
}

impl Shared {
    pub fn from_file(bytes: &[u8]) -> Result<Self, ImportError> {
        match Level::from_file(bytes) {
            Err(LevelError::IsPack) => Ok(Self::Pack(SharedPack::from_file(bytes)?)),
            Err(_) if Manifest::from_file(bytes).is_ok() => Err(ImportError::Manifest),
            level => Ok(Self::Level(level?)),
        }
    }

    /// Takes any text that holds a code or a link. The last link opens, whichever it holds.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let in_last_link = text.rsplit_once("#level=").map(|(_, code)| Self::find(code));
        in_last_link.filter(Result::is_ok).unwrap_or_else(|| Self::find(text))
    }

    fn find(text: &str) -> Result<Self, CodeError> {
        decode_level(text).map(Self::Level).or_else(|level_fault| match decode_pack(text) {
            Err(CodeError::NotACode) => Err(level_fault),
            pack => pack.map(Self::Pack),
        })
    }
}
