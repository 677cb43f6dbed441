//! Settings, and moving progress between devices.

use bevy::prelude::*;

use super::navigation::{AddScreen, Go};
use super::transfer::Transfer;
use super::{Overlay, Screen, languages};
use crate::game::art::Icon;
use crate::game::language::Language;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::{Capabilities, Incoming, Request};
use crate::game::saving::{Preferences, Progress};
use crate::game::sound::Cue;
use crate::game::ui::{Button, Canvas, Page, Shortcut, Style};
use crate::progress::Settings;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Settings, describe_settings)
        .add_observer(change_setting)
        .add_observer(change_by_key)
        .add_systems(OnExit(Screen::Loading), restore_fullscreen)
        .add_systems(Update, follow_fullscreen.in_set(Phase::FollowUp));
}

#[derive(Event, Clone)]
enum Change {
    Sound,
    Volume(i8),
    Music(i8),
    TextSize(i8),
    ReducedMotion,
    Bloom,
    Fullscreen,
}

fn change_setting(
    change: On<Change>,
    mut commands: Commands,
    (mut progress, mut preferences, platform): (
        ResMut<Progress>,
        ResMut<Preferences>,
        Res<Capabilities>,
    ),
) {
    let mut settings = progress.settings();
    match *change {
        Change::Sound => settings.muted = !settings.muted,
        Change::Volume(step) => {
            (settings.volume, settings.muted) =
                (settings.volume.saturating_add_signed(step).min(10), false);
            commands.write_message(Cue::Note(0));
            commands.write_message(Announcement(say!(
                "settings-volume.spoken",
                volume = settings.volume
            )));
        }
        Change::Music(step) => {
            preferences.step_music_volume(step);
            settings.muted = false;
            let volume = preferences.music_volume();
            commands.write_message(Announcement(say!("settings-music.spoken", volume = volume)));
        }
        Change::TextSize(step) => {
            preferences.step_text_size(step);
            commands.write_message(Announcement(say!(
                "settings-text-size.value",
                size = preferences.text_size()
            )));
        }
        Change::ReducedMotion => {
            settings.reduced_motion = Some(!progress.reduces_motion(&platform))
        }
        Change::Bloom => settings.bloom = Some(!progress.has_bloom(&platform)),
        Change::Fullscreen => {
            settings.fullscreen = !settings.fullscreen;
            commands.write_message(Request::Fullscreen(settings.fullscreen));
        }
    }
    progress.settings.set(settings);
}

fn change_by_key(shortcut: On<Shortcut>, mut commands: Commands, platform: Res<Capabilities>) {
    match *shortcut {
        Shortcut::Mute => commands.trigger(Change::Sound),
        Shortcut::Fullscreen if platform.has_fullscreen => commands.trigger(Change::Fullscreen),
        _ => {}
    }
}

fn restore_fullscreen(
    progress: Res<Progress>,
    platform: Res<Capabilities>,
    mut requests: MessageWriter<Request>,
) {
    if progress.settings().fullscreen && platform.has_fullscreen {
        requests.write(Request::Fullscreen(true));
    }
}

fn follow_fullscreen(mut incoming: MessageReader<Incoming>, mut progress: ResMut<Progress>) {
    if incoming.read().filter(|event| matches!(event, Incoming::LeftFullscreen)).count() > 0 {
        let settings = Settings { fullscreen: false, ..progress.settings() };
        progress.settings.set(settings);
    }
}

fn describe_settings(
    mut canvas: Canvas,
    (progress, preferences, platform): (Res<Progress>, Res<Preferences>, Res<Capabilities>),
    language: Res<Language>,
) {
    let settings = progress.settings();
    canvas.dialog(
        Page { title: say!("settings-title"), width: 560.0, back: Button::back(Go::Back) },
        |ui| {
            ui.button(languages::button(&language));
            ui.switch("sound", say!("settings-sound"), !settings.muted, Change::Sound)
                .first_focus(true);
            ui.stepper(
                "volume",
                say!("settings-volume"),
                Phrase::verbatim(settings.volume.to_string()),
                Change::Volume,
            );
            let music = Phrase::verbatim(preferences.music_volume().to_string());
            ui.stepper("music", say!("settings-music"), music, Change::Music);
            let text_size = say!("settings-text-size.value", size = preferences.text_size());
            ui.stepper("text size", say!("settings-text-size"), text_size, Change::TextSize);
            ui.switch(
                "reduced motion",
                say!("settings-reduced-motion"),
                progress.reduces_motion(&platform),
                Change::ReducedMotion,
            );
            if platform.has_bloom {
                ui.switch(
                    "bloom",
                    say!("settings-bloom"),
                    progress.has_bloom(&platform),
                    Change::Bloom,
                );
            }
            if platform.has_fullscreen {
                ui.switch(
                    "full screen",
                    say!("settings-fullscreen"),
                    settings.fullscreen,
                    Change::Fullscreen,
                );
            }
            ui.section(say!("settings-moving"));
            ui.text(Style::Muted, say!("settings-moving.how"));
            ui.equal_row(2, 8.0, |ui| {
                ui.button(Button::new(
                    "export code",
                    say!("transfer-export-code"),
                    Transfer::CopyProgress,
                ));
                ui.button(Button::new(
                    "import code",
                    say!("transfer-import-code"),
                    Transfer::Paste,
                ));
                if platform.has_files {
                    ui.button(Button::new(
                        "export file",
                        say!("transfer-export-file"),
                        Transfer::SaveProgress,
                    ));
                    ui.button(Button::new(
                        "import file",
                        say!("transfer-import-file"),
                        Transfer::OpenFile,
                    ));
                }
            });
            ui.section(say!("settings-start-again"));
            ui.button(
                Button::new("reset", say!("settings-reset"), Go::Open(Overlay::Reset))
                    .icon(Icon::Bin),
            );
            ui.section(say!("settings-version", version = env!("CARGO_PKG_VERSION")));
            ui.button(
                Button::new("credits", say!("credits-title"), Go::Open(Overlay::Credits))
                    .icon(Icon::Star),
            );
            if platform.has_quit {
                ui.button(Button::new("quit", say!("settings-quit"), Go::Quit).icon(Icon::Cross));
            }
        },
    );
}
