//! What a player keeps: one save, how two of them merge, and where it is stored. No Bevy.

mod merge;
mod older;
mod record;
mod save_file;
mod saver;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub use record::boards::{EndlessPuzzle, Source};
pub use record::daily::{DailyResult, Moment};

pub use record::drafts::Draft;
pub use record::own_packs::{DeletedPack, OwnPack};
pub use record::results::{Best, LevelKey, Tally};
pub use record::settings::Settings;
pub use record::streak::{Rest, Streak};
pub use record::{Changes, Record};
pub use save_file::{MAX_SAVE_BYTES, Opened, SaveError};
pub use saver::{Repair, SaveFault, Saver};
#[cfg(not(target_family = "wasm"))]
pub use store::FileStore;
pub use store::Store;
#[cfg(any(test, target_family = "wasm"))]
pub use store::{Packed, TextStore};
