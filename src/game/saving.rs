//! The player's record and preferences as resources, written to their stores on another thread.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;

use super::language::LanguageOnItsWay;
use super::notice::Notice;
use super::phase::Phase;
use super::platform::{Capabilities, Incoming, Stores, Waker};
use crate::progress::{self, Record, SaveProblem, Saver, Settings, Store};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_observer(|_: On<EraseProgress>, mut saving: ResMut<Saving>| saving.wants_reset = true)
        .add_systems(PreStartup, load)
        // Its notices wait for the language, because each is given only once.
        .add_systems(
            Update,
            collect.in_set(Phase::Receive).run_if(not(resource_exists::<LanguageOnItsWay>)),
        )
        .add_systems(Update, hand_over.in_set(Phase::Finish))
        .add_systems(Last, save_at_once.after(BeforeEnding).run_if(is_ending))
        .configure_sets(Last, BeforeEnding.after(bevy::window::ExitSystems).run_if(is_ending));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Progress(Record);

impl Progress {
    pub fn settings(&self) -> Settings {
        *self.settings.get()
    }

    pub fn reduces_motion(&self, platform: &Capabilities) -> bool {
        self.settings().reduced_motion.unwrap_or(platform.prefers_reduced_motion)
    }

    pub fn has_bloom(&self, platform: &Capabilities) -> bool {
        platform.has_bloom && self.settings().bloom.unwrap_or(platform.bloom_by_default)
    }
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(progress::Preferences);

/// Forgets all play, and tells the player whether that worked.
#[derive(Event, Clone)]
pub struct EraseProgress;

/// Runs before the last save, when the game is closed or hidden.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BeforeEnding;

#[derive(Resource)]
struct Saving {
    writer: Arc<Mutex<Writer>>,
    is_due: bool,
    wants_reset: bool,
}

/// What the frame's thread and the saving thread pass between them.
struct Writer {
    saver: Saver,
    preference_store: Box<dyn Store>,
    saved_preferences: progress::Preferences,
    /// It is told once, though each save tries again.
    preference_problem: Option<SaveProblem>,
    unsaved: Option<Snapshot>,
    /// The record as it was handed over, and as the store has changed it.
    news: Option<(Record, Record)>,
    notices: Vec<Phrase>,
}

struct Snapshot {
    record: Record,
    preferences: progress::Preferences,
    is_reset: bool,
}

impl Writer {
    fn write(&mut self) {
        let Some(Snapshot { record, preferences, is_reset }) = self.unsaved.take() else { return };
        let mut merged = record.clone();
        self.notices.extend(if is_reset {
            Some(match self.saver.reset(&mut merged) {
                Ok(()) => say!("reset-done"),
                Err(problem) => say!("reset-failed", cause = problem),
            })
        } else {
            self.saver.sync(&mut merged).map(Phrase::from)
        });
        if self.saver.take_news() || is_reset {
            self.news = Some((record, merged));
        }
        if preferences != self.saved_preferences {
            let problem = preferences
                .save(&self.saved_preferences, &*self.preference_store)
                .err()
                .map(SaveProblem::from);
            if problem.is_none() {
                self.saved_preferences = preferences;
            } else if problem != self.preference_problem {
                self.notices.extend(problem.clone().map(Phrase::from));
            }
            self.preference_problem = problem;
        }
    }

    /// The player may have played on since the record was handed over.
    fn pass_news(&mut self, record: &mut Record) {
        match self.news.take() {
            Some((handed, merged)) if handed == *record => *record = merged,
            Some((handed, merged)) => record.catch_up(&merged, handed),
            None => {}
        }
    }
}

/// On the frame's thread, because the first screen needs the result.
fn load(world: &mut World) -> Result {
    let stores = world.remove_resource::<Stores>().ok_or("the platform has given no stores")?;
    let mut saver = stores.progress;
    let problem = saver.sync(&mut world.resource_mut::<Progress>());
    // The record has that news already.
    saver.take_news();
    let preferences = progress::Preferences::load(&*stores.preferences);
    world.insert_resource(Preferences(preferences.clone()));
    let writer = Writer {
        saver,
        preference_store: stores.preferences,
        saved_preferences: preferences,
        preference_problem: None,
        unsaved: None,
        news: None,
        notices: problem.map(Phrase::from).into_iter().collect(),
    };
    let writer = Arc::new(Mutex::new(writer));
    world.insert_resource(Saving { writer, is_due: false, wants_reset: false });
    Ok(())
}

fn collect(
    saving: Res<Saving>,
    mut progress: ResMut<Progress>,
    mut notices: MessageWriter<Notice>,
) {
    let Ok(mut writer) = saving.writer.try_lock() else { return };
    notices.write_batch(writer.notices.drain(..).map(Notice));
    if writer.news.is_some() {
        writer.pass_news(&mut progress);
    }
}

fn hand_over(
    mut saving: ResMut<Saving>,
    (progress, preferences, waker): (Res<Progress>, Res<Preferences>, Res<Waker>),
    mut incoming: MessageReader<Incoming>,
) {
    let Saving { writer: shared, is_due, wants_reset } = &mut *saving;
    let reports = incoming.read().filter(|event| matches!(event, Incoming::StoreChanged)).count();
    *is_due |= reports > 0 || progress.is_changed() || preferences.is_changed() || *wants_reset;
    // A writer that is at work asks for another frame when it is done.
    let Ok(mut writer) = shared.try_lock() else { return };
    if !*is_due || writer.news.is_some() || writer.unsaved.is_some() {
        return;
    }
    let (record, preferences) = (progress.0.clone(), preferences.0.clone());
    writer.unsaved = Some(Snapshot { record, preferences, is_reset: *wants_reset });
    (*is_due, *wants_reset) = (false, false);
    let (shared, waker) = (Arc::clone(shared), waker.clone());
    let task = IoTaskPool::get().spawn(async move {
        if let Ok(mut writer) = shared.lock() {
            writer.write();
        }
        waker.wake();
    });
    task.detach();
}

fn is_ending(mut exits: MessageReader<AppExit>, mut incoming: MessageReader<Incoming>) -> bool {
    let hidings = incoming.read().filter(|event| matches!(event, Incoming::Hidden)).count();
    exits.read().count() + hidings > 0
}

/// There may be no other frame: a hidden app or page can be ended without notice.
fn save_at_once(
    mut saving: ResMut<Saving>,
    mut progress: ResMut<Progress>,
    preferences: Res<Preferences>,
) {
    let is_reset = std::mem::take(&mut saving.wants_reset);
    let Ok(mut writer) = saving.writer.lock() else { return };
    writer.write();
    writer.pass_news(&mut progress);
    let (record, preferences) = (progress.0.clone(), preferences.0.clone());
    writer.unsaved = Some(Snapshot { record, preferences, is_reset });
    writer.write();
}
