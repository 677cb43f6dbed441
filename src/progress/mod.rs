//! What a player keeps: the saved record, its merge and its stores. No Bevy.

mod daily;
mod endless;
mod extras;
#[cfg(not(target_family = "wasm"))]
mod file_store;
mod merge;
mod own_packs;
mod preferences;
mod record;
mod saver;
mod stamped;
mod tally;

pub use daily::{Moment, daily_recipe};
pub use endless::{Endless, EndlessPuzzle};
#[cfg(not(target_family = "wasm"))]
pub use file_store::FileStore;
pub use own_packs::OwnPack;
pub use preferences::Preferences;
pub use record::{Best, LevelKey, MAX_RECORD_BYTES, Record, RecordError, Settings};
pub use saver::{SaveProblem, Saver, StorageFault, Store};
pub use tally::Tally;
