//! The player's record as a resource, written to its store whenever it changes.

use bevy::prelude::*;

use super::notice::Notice;
use super::platform::{Incoming, Traits};
use super::state::Phase;
use crate::progress::{Record, SaveProblem, Saver, Settings, Store};

pub fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_systems(Startup, sync_with_store)
        .add_systems(Update, sync_with_store.in_set(Phase::Input).run_if(is_store_changed))
        .add_systems(
            Update,
            sync_with_store.in_set(Phase::Finish).run_if(resource_changed::<Progress>),
        );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Progress(Record);

impl Progress {
    pub fn settings(&self) -> Settings {
        *self.settings.get()
    }

    pub fn reduces_motion(&self, traits: &Traits) -> bool {
        self.settings().reduced_motion.unwrap_or(traits.prefers_reduced_motion)
    }

    pub fn has_bloom(&self, traits: &Traits) -> bool {
        traits.has_bloom && self.settings().bloom.unwrap_or(traits.bloom_by_default)
    }
}

/// Put in by the platform.
#[derive(Resource)]
pub struct Storage(Saver);

impl Storage {
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Saver::new(Box::new(store)))
    }

    pub fn reset(&mut self, progress: &mut Progress) -> Result<(), SaveProblem> {
        self.0.reset(progress)
    }
}

fn is_store_changed(mut incoming: MessageReader<Incoming>) -> bool {
    incoming.read().filter(|event| matches!(event, Incoming::StoreChanged)).count() > 0
}

fn sync_with_store(
    mut storage: ResMut<Storage>,
    mut progress: ResMut<Progress>,
    mut notices: MessageWriter<Notice>,
) {
    // Saving is not a change, or each save would call for another.
    if let Some(problem) = storage.0.sync(progress.bypass_change_detection()) {
        notices.write(Notice(problem.to_string()));
    }
    if storage.0.take_news() {
        progress.set_changed();
    }
}
