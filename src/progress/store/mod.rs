//! Where the parts of a save are kept: in the files of a folder, or in a browser's storage.

#[cfg(not(target_family = "wasm"))]
mod file;
#[cfg(any(test, target_family = "wasm"))]
mod packed;

use std::io;

#[cfg(not(target_family = "wasm"))]
pub use file::FileStore;
#[cfg(any(test, target_family = "wasm"))]
pub use packed::{Packed, TextStore};

pub const MAIN: &str = "progress";
pub const COPY: &str = "progress-copy";

/// A store holds some named parts, each of which is replaced whole or not at all.
pub trait Store: Send + Sync {
    /// Keeps other copies of the game from writing until the result is dropped.
    fn lock(&self) -> io::Result<Option<std::fs::File>> {
        Ok(None)
    }

    fn names(&self) -> io::Result<Vec<String>>;

    /// It gives `None` if there is no such part.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.unwrap_or_default())
    }

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Gives what a player who looks for the part would find it called.
    fn full_name(&self, name: &str) -> String;

    /// Says whether a save of this text would leave the store room for play.
    fn has_room_for(&self, _save: &str) -> bool {
        true
    }
}
