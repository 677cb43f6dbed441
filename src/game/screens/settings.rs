//! Settings, and moving progress between devices.

use bevy::prelude::*;

use super::exchange::Exchange;
use super::navigation::{AddScreen, Go};
use super::{Overlay, Screen, languages};
use crate::game::art::Icon;
use crate::game::language::Language;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::{Capabilities, Incoming, Request};
use crate::game::saving::{NotSaving, Progress};
use crate::game::sound::Cue;
use crate::game::ui::{Button, Canvas, Shortcut, Style, palette};
use crate::progress::Settings;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Settings, describe_settings)
        .add_observer(change_setting)
        .add_observer(change_by_key)
        .add_systems(OnExit(Screen::Loading), restore_fullscreen)
        .add_systems(Phase::FollowUp, follow_fullscreen);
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
    (mut progress, platform): (ResMut<Progress>, Res<Capabilities>),
) {
    let (is_reduced, has_bloom) =
        (progress.reduces_motion(&platform), progress.has_bloom(&platform));
    let louder = |volume: u8, step| volume.saturating_add_signed(step).min(Settings::LOUDEST);
    progress.edit_settings(|settings| match *change {
        Change::Sound => settings.muted = !settings.muted,
        Change::Volume(step) => {
            (settings.volume, settings.muted) = (louder(settings.volume, step), false);
            commands.write_message(Cue::Note(0));
            commands.write_message(Announcement(say!(
                "settings-volume.spoken",
                volume = settings.volume
            )));
        }
        Change::Music(step) => {
            let volume = louder(settings.music_volume, step);
            (settings.music_volume, settings.muted) = (volume, false);
            commands.write_message(Announcement(say!("settings-music.spoken", volume = volume)));
        }
        Change::TextSize(step) => {
            let size = settings.text_size.saturating_add_signed(25 * i16::from(step));
            let size = size.clamp(*Settings::TEXT_SIZES.start(), *Settings::TEXT_SIZES.end());
            settings.text_size = size;
            commands.write_message(Announcement(say!("settings-text-size.value", size = size)));
        }
        Change::ReducedMotion => settings.reduced_motion = Some(!is_reduced),
        Change::Bloom => settings.bloom = Some(!has_bloom),
        Change::Fullscreen => {
            settings.fullscreen = !settings.fullscreen;
            commands.write_message(Request::Fullscreen(settings.fullscreen));
        }
    });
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
        progress.edit_settings(|settings| settings.fullscreen = false);
    }
}

fn describe_settings(
    mut canvas: Canvas,
    (progress, platform): (Res<Progress>, Res<Capabilities>),
    (language, not_saving): (Res<Language>, Res<NotSaving>),
) {
    let settings = progress.settings();
    canvas.dialog(say!("settings-title"), 560.0, Go::Back, |ui| {
        if let Some(fault) = &not_saving.0 {
            ui.text(Style::Body, fault.into()).color(palette::GOLD);
        }
        ui.button(languages::button(&language));
        ui.switch("sound", say!("settings-sound"), !settings.muted, Change::Sound)
            .first_focus(true);
        ui.stepper(
            "volume",
            say!("settings-volume"),
            Phrase::verbatim(settings.volume.to_string()),
            Change::Volume,
        );
        let music = Phrase::verbatim(settings.music_volume.to_string());
        ui.stepper("music", say!("settings-music"), music, Change::Music);
        let text_size = say!("settings-text-size.value", size = settings.text_size);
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
            ui.button(Button::new("export", say!("transfer-export"), Exchange::Export));
            ui.button(Button::new("import", say!("transfer-import"), Exchange::Import));
        });
        ui.section(say!("settings-start-again"));
        ui.button(
            Button::new("reset", say!("settings-reset"), Go::Open(Overlay::Reset)).icon(Icon::Bin),
        );
        ui.section(say!("settings-version", version = env!("CARGO_PKG_VERSION")));
        ui.button(
            Button::new("credits", say!("credits-title"), Go::Open(Overlay::Credits))
                .icon(Icon::Star),
        );
        if platform.has_quit {
            ui.button(Button::new("quit", say!("settings-quit"), Go::Quit).icon(Icon::Cross));
        }
    });
}
