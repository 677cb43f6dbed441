//! The player's language, in which phrases become text, and changing it.

use async_channel::Receiver;
use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};

use super::notice::Notice;
use super::phase::Phase;
use super::platform::{self, Capabilities, Waker};
use super::saving::Preferences;
use crate::text::{Catalogue, language, say};

pub fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english()))
        .add_observer(fetch)
        .add_systems(Startup, |mut commands: Commands, preferences: Res<Preferences>| {
            commands.trigger(ChooseLanguage(preferences.language.clone()))
        })
        .add_systems(Update, adopt.in_set(Phase::Receive));
}

#[derive(Resource, Deref)]
pub struct Language(Catalogue);

/// By its tag, or `None` to follow the system.
#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Option<String>);

/// There until the chosen language has arrived, or has failed to. A later choice replaces it.
#[derive(Resource)]
pub struct LanguageOnItsWay {
    choice: Option<String>,
    catalogue: Receiver<Option<Catalogue>>,
    _task: Task<()>,
}

fn fetch(
    choice: On<ChooseLanguage>,
    mut commands: Commands,
    (platform, waker): (Res<Capabilities>, Res<Waker>),
) {
    let preferred: Vec<String> = choice.0.iter().chain(&platform.languages).cloned().collect();
    let (tag, waker) = (language::choose(&preferred), waker.clone());
    // Not through the waker's mail, which waits until the game has loaded.
    let (sender, catalogue) = async_channel::bounded(1);
    let task = IoTaskPool::get().spawn(async move {
        let source = if Catalogue::is_translated(tag) {
            platform::language_source(tag).await
        } else {
            Some(String::new())
        };
        sender.try_send(source.map(|source| Catalogue::new(tag, &source))).ok();
        waker.wake();
    });
    commands.insert_resource(LanguageOnItsWay { choice: choice.0.clone(), catalogue, _task: task });
}

/// A choice is stored only once it has taken effect.
fn adopt(
    mut commands: Commands,
    awaited: If<Res<LanguageOnItsWay>>,
    (mut language, mut preferences): (ResMut<Language>, ResMut<Preferences>),
) {
    let Ok(catalogue) = awaited.catalogue.try_recv() else { return };
    commands.remove_resource::<LanguageOnItsWay>();
    match catalogue {
        Some(catalogue) => (language.0, preferences.language) = (catalogue, awaited.choice.clone()),
        None => _ = commands.write_message(Notice(say!("settings-language.missing"))),
    }
}
