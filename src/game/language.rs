//! The player's language, in which phrases become text, and changing it.

use bevy::prelude::*;

use super::notice::Notice;
use super::phase::Phase;
use super::platform::{Capabilities, Fetched, Incoming, Request};
use super::saving::Progress;
use crate::text::{Catalogue, language, say};

pub fn plugin(app: &mut App) {
    app.insert_resource(Language { catalogue: Catalogue::english(), setting: None })
        .add_observer(fetch)
        .add_systems(Phase::CatchUp, (follow_setting, adopt).chain());
}

#[derive(Resource, Deref)]
pub struct Language {
    #[deref]
    catalogue: Catalogue,
    /// This setting was the last to be acted on, if any has been.
    setting: Option<Option<String>>,
}

/// Chooses a language by its tag or, with `None`, that of the system.
#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Option<String>);

/// It is there until the chosen language has arrived, or has failed to. A later choice replaces it.
#[derive(Resource)]
pub struct LanguageOnItsWay {
    choice: Option<String>,
    pub tag: &'static str,
}

/// The setting is first read at the start, and another window may change it.
fn follow_setting(mut commands: Commands, progress: Res<Progress>, mut language: ResMut<Language>) {
    let setting = &progress.settings().language;
    if language.setting.as_ref() != Some(setting) {
        commands.trigger(ChooseLanguage(language.setting.insert(setting.clone()).clone()));
    }
}

fn fetch(choice: On<ChooseLanguage>, mut commands: Commands, platform: Res<Capabilities>) {
    let preferred: Vec<String> = choice.0.iter().chain(&platform.languages).cloned().collect();
    let tag = language::choose(&preferred);
    commands.insert_resource(LanguageOnItsWay { choice: choice.0.clone(), tag });
    match (platform.language_source)(tag).or((!Catalogue::is_translated(tag)).then(String::new)) {
        Some(source) => {
            _ = commands.write_message(Incoming::Language(tag.into(), Fetched::Source(source)))
        }
        None => _ = commands.write_message(Request::FetchLanguage(tag.into())),
    }
}

/// A choice is stored only once it has taken effect.
fn adopt(
    mut commands: Commands,
    mut incoming: MessageReader<Incoming>,
    awaited: If<Res<LanguageOnItsWay>>,
    (mut language, mut progress): (ResMut<Language>, ResMut<Progress>),
) {
    for event in incoming.read() {
        let Incoming::Language(tag, fetched) = event else { continue };
        if tag != awaited.tag {
            continue;
        }
        commands.remove_resource::<LanguageOnItsWay>();
        match fetched {
            Fetched::Source(source) => {
                let catalogue = Catalogue::new(awaited.tag, source);
                *language = Language { catalogue, setting: Some(awaited.choice.clone()) };
                progress.edit_settings(|settings| settings.language.clone_from(&awaited.choice));
                commands.write_message(Request::UseLanguage(tag.clone()));
            }
            Fetched::Missing => {
                _ = commands.write_message(Notice(say!("settings-language.missing")))
            }
            Fetched::NeedsReload => {}
        }
    }
}
