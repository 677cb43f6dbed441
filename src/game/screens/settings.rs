//! Settings, and moving progress between devices.

use bevy::prelude::*;

use crate::game::action::{Action, Quantity, Switch};
use crate::game::art::Icon;
use crate::game::notice::Announcement;
use crate::game::platform::{Incoming, Request, Traits};
use crate::game::saving::Progress;
use crate::game::sound::Cue;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{Button, Canvas, FirstFocus, Style, Widgets, grid};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Loading), restore_fullscreen)
        .add_systems(Update, change_settings.in_set(Phase::Act))
        .add_systems(Update, draw_settings.in_set(Phase::Draw).run_if(in_state(Screen::Settings)));
}

fn restore_fullscreen(
    progress: Res<Progress>,
    traits: Res<Traits>,
    mut requests: MessageWriter<Request>,
) {
    if progress.settings().fullscreen && traits.has_fullscreen {
        requests.write(Request::Fullscreen(true));
    }
}

fn change_settings(
    mut commands: Commands,
    (mut actions, mut incoming): (MessageReader<Action>, MessageReader<Incoming>),
    (mut progress, traits): (ResMut<Progress>, Res<Traits>),
) {
    let mut settings = progress.settings();
    for action in actions.read() {
        match *action {
            Action::Step(Quantity::Volume, step) => {
                (settings.volume, settings.muted) =
                    (settings.volume.saturating_add_signed(step).min(10), false);
                commands.write_message(Cue::Note(0));
                commands.write_message(Announcement(format!("Volume {}.", settings.volume)));
            }
            Action::Toggle(Switch::Sound) => settings.muted = !settings.muted,
            Action::Toggle(Switch::ReducedMotion) => {
                settings.reduced_motion = Some(!progress.reduces_motion(&traits))
            }
            Action::Toggle(Switch::Bloom) => settings.bloom = Some(!progress.has_bloom(&traits)),
            Action::Toggle(Switch::Fullscreen) if traits.has_fullscreen => {
                settings.fullscreen = !settings.fullscreen;
                commands.write_message(Request::Fullscreen(settings.fullscreen));
            }
            _ => {}
        }
    }
    if incoming.read().filter(|event| matches!(event, Incoming::LeftFullscreen)).count() > 0 {
        settings.fullscreen = false;
    }
    if settings != progress.settings() {
        progress.settings.set(settings);
    }
}

fn draw_settings(mut canvas: Canvas, progress: Res<Progress>, traits: Res<Traits>) {
    let settings = progress.settings();
    canvas.page("Settings", 560.0, |ui| {
        ui.switch("Sound", !settings.muted, Switch::Sound).insert(FirstFocus);
        ui.stepper("Volume", &settings.volume.to_string(), Quantity::Volume);
        ui.switch("Reduced motion", progress.reduces_motion(&traits), Switch::ReducedMotion);
        if traits.has_bloom {
            ui.switch("Bloom", progress.has_bloom(&traits), Switch::Bloom);
        }
        if traits.has_fullscreen {
            ui.switch("Full screen", settings.fullscreen, Switch::Fullscreen);
        }
        ui.section("Move to another device");
        ui.text(Style::Muted, "Export your progress and levels here, and import them there. Importing never lowers a result.");
        ui.group(grid(2, 8.0), |ui| {
            Button::new("Export a code", Action::CopyProgress).grow().show(ui);
            Button::new("Import a code", Action::Paste).grow().show(ui);
            if traits.has_files {
                Button::new("Export a file", Action::SaveProgressFile).grow().show(ui);
                Button::new("Import a file", Action::OpenFile).grow().show(ui);
            }
        });
        ui.section("Start again");
        Button::labelled(Icon::Bin, "Reset progress…", Action::Open(Screen::Reset)).show(ui);
        ui.section(concat!("Light Box ", env!("CARGO_PKG_VERSION")));
        ui.text(Style::Small, "Made with Bevy. Set in Inter, under the SIL Open Font License.");
        if traits.has_quit {
            Button::labelled(Icon::Cross, "Quit", Action::Quit).show(ui);
        }
    });
}
