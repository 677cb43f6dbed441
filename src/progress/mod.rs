//! What a player keeps: one save, how two of them merge, and where it is stored. No Bevy.

mod boards;
mod daily;
mod drafts;
mod endless;
mod merge;
mod older;
mod own_packs;
mod record;
mod results;
mod save_file;
mod saver;
mod settings;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub use boards::Source;
pub use daily::{Moment, daily_recipe};
pub use drafts::Draft;
pub use endless::EndlessPuzzle;
pub use own_packs::OwnPack;
pub use record::{Changes, Record};
pub use results::{Best, LevelKey, Tally};
pub use save_file::{MAX_SAVE_BYTES, Opened, SaveError};
pub use saver::{Repair, SaveFault, Saver};
pub use settings::Settings;
#[cfg(not(target_family = "wasm"))]
pub use store::FileStore;
pub use store::Store;
#[cfg(any(test, target_family = "wasm"))]
pub use store::{Packed, TextStore};
