//! Erasing progress, after the player has been asked and offered an export.

use bevy::prelude::*;

use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::notice::Notice;
use crate::game::platform::Traits;
use crate::game::saving::{Progress, Storage};
use crate::game::state::{Phase, Screen};
use crate::game::ui::{Button, Canvas, FirstFocus, Style, Tone, Widgets, row};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (reset_progress.in_set(Phase::Act), draw_reset.in_set(Phase::Draw))
            .run_if(in_state(Screen::Reset)),
    );
}

fn reset_progress(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    (mut storage, mut progress): (ResMut<Storage>, ResMut<Progress>),
) {
    if !actions.read().any(|action| *action == Action::ResetProgress) {
        return;
    }
    commands.write_message(Notice(match storage.reset(&mut progress) {
        Ok(()) => "Your progress has been erased.".into(),
        Err(problem) => format!("Nothing was erased. {problem}"),
    }));
    commands.set_state(Screen::Title);
}

fn draw_reset(mut canvas: Canvas, traits: Res<Traits>) {
    canvas.page("Reset progress?", 560.0, |ui| {
        ui.text(
            Style::Body,
            "This erases your stars, your unfinished boards, the Daily streak and Endless. \
             My levels and your settings stay.",
        );
        ui.section("Export it first");
        ui.text(Style::Muted, "An export is the only way to get it back.");
        ui.group(row(8.0), |ui| {
            let code = Button::new("Export a code", Action::CopyProgress);
            code.tone(Tone::Primary).grow().show(ui).insert(FirstFocus);
            if traits.has_files {
                let file = Button::new("Export a file", Action::SaveProgressFile);
                file.tone(Tone::Primary).grow().show(ui);
            }
        });
        ui.section("Then decide");
        Button::new("Keep my progress", Action::Open(Screen::Settings)).show(ui);
        Button::labelled(Icon::Bin, "Erase my progress", Action::ResetProgress).show(ui);
    });
}
