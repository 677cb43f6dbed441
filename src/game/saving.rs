//! The player's record as a resource, whose changes are written to the store on another thread.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use super::phase::Phase;
use super::platform::{Capabilities, Incoming, OpenedSave, Waker};
use crate::progress::{Changes, Record, SaveFault, Saver};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_message::<ChangedElsewhere>()
        .init_resource::<Progress>()
        .init_resource::<NotSaving>()
        .add_observer(|_: On<EraseProgress>, saving: Res<Saving>| saving.ask(Errand::Reset))
        .add_systems(PreStartup, load)
        .add_systems(Phase::Finish, save_in_background)
        .add_systems(Last, save_at_once.after(BeforeEnding).run_if(is_ending))
        .configure_sets(Last, BeforeEnding.after(bevy::window::ExitSystems).run_if(is_ending));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Progress(Record);

impl Progress {
    pub fn reduces_motion(&self, platform: &Capabilities) -> bool {
        self.settings().reduced_motion.unwrap_or(platform.prefers_reduced_motion)
    }

    pub fn has_bloom(&self, platform: &Capabilities) -> bool {
        platform.has_bloom && self.settings().bloom.unwrap_or(platform.bloom_by_default)
    }
}

/// Says why play is not being saved, for as long as it is not.
#[derive(Resource, Default, PartialEq)]
pub struct NotSaving(pub Option<SaveFault>);

/// Another window, or an import, has changed the record.
#[derive(Message)]
pub struct ChangedElsewhere;

/// Forgets all play, and tells the player whether that worked.
#[derive(Event, Clone)]
pub struct EraseProgress;

/// Runs before the last save, when the game is closed or hidden.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeforeEnding;

#[derive(Resource, Clone)]
pub struct Saving {
    saver: Arc<Mutex<Saver>>,
    /// Whichever thread has the saver runs all of these, so none is left behind at the end.
    errands: Arc<Mutex<Vec<Errand>>>,
}

enum Errand {
    Save(Changes),
    CatchUp,
    Fold,
    Reset,
}

impl Saving {
    pub fn has_room_for(&self, record: &Record) -> bool {
        self.saver.lock().is_ok_and(|saver| saver.has_room_for(record))
    }

    fn ask(&self, errand: Errand) {
        if let Ok(mut errands) = self.errands.lock() {
            errands.push(errand);
        }
    }

    fn run_errands(&self, waker: &Waker) {
        let Ok(mut saver) = self.saver.lock() else { return };
        let errands = self.errands.lock().map(|mut errands| std::mem::take(&mut *errands));
        for errand in errands.into_iter().flatten() {
            match errand {
                Errand::Save(changes) => saver.save(&changes),
                Errand::CatchUp => saver.catch_up(),
                Errand::Fold => saver.fold(),
                Errand::Reset => waker.send(Incoming::Notice(match saver.reset() {
                    Ok(()) => say!("reset-done"),
                    Err(fault) => say!("reset-failed", cause = fault),
                })),
            }
        }
        report(&mut saver, waker);
    }
}

fn report(saver: &mut Saver, waker: &Waker) {
    let (news, fault, repairs) = (saver.take_news(), saver.fault().cloned(), saver.take_repairs());
    waker.queue(move |world| {
        if let Some(news) = news {
            world.resource_mut::<Progress>().catch_up(&news);
            world.write_message(ChangedElsewhere);
        }
        let is_new = world.resource_mut::<NotSaving>().set_if_neq(NotSaving(fault.clone()));
        let notices = repairs.into_iter().map(Phrase::from);
        let notices = notices.chain(fault.filter(|_| is_new).map(Phrase::from));
        world.write_message_batch(notices.map(Incoming::Notice));
    });
}

fn load(world: &mut World) -> Result {
    let OpenedSave { mut saver, record } =
        world.remove_resource().ok_or("the platform has opened no save")?;
    report(&mut saver, world.resource());
    world.insert_resource(Progress(record));
    world.insert_resource(Saving { saver: Arc::new(Mutex::new(saver)), errands: default() });
    Ok(())
}

fn ask_to_save(progress: &mut Progress, saving: &Saving) {
    let changes = progress.take_changes();
    if !changes.is_empty() {
        saving.ask(Errand::Save(changes));
    }
}

fn save_in_background(
    (mut progress, saving, waker): (ResMut<Progress>, Res<Saving>, Res<Waker>),
    mut incoming: MessageReader<Incoming>,
) {
    ask_to_save(progress.bypass_change_detection(), &saving);
    // A page that was put away has heard nothing of other tabs.
    let is_news = |event: &&Incoming| matches!(event, Incoming::StoreChanged | Incoming::Shown);
    if incoming.read().filter(is_news).count() > 0 {
        saving.ask(Errand::CatchUp);
    }
    if saving.errands.lock().is_ok_and(|errands| !errands.is_empty()) {
        let (saving, waker) = (saving.clone(), waker.clone());
        IoTaskPool::get().spawn(async move { saving.run_errands(&waker) }).detach();
    }
}

fn is_ending(mut exits: MessageReader<AppExit>, mut incoming: MessageReader<Incoming>) -> bool {
    let hidings = incoming.read().filter(|event| matches!(event, Incoming::Hidden)).count();
    exits.read().count() + hidings > 0
}

/// There may be no other frame: a hidden app or page can be ended without notice.
fn save_at_once(mut progress: ResMut<Progress>, saving: Res<Saving>, waker: Res<Waker>) {
    ask_to_save(&mut progress, &saving);
    saving.ask(Errand::Fold);
    saving.run_errands(&waker);
}
