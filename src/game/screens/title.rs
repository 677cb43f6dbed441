//! The title screen.

use bevy::prelude::*;

use super::toy::Toy;
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::library::{Library, PackLevel};
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, grid, palette, row,
};

const EMBLEM: &str = r"
    .  .  /  .  .  .  \
    .  #  .  .  og .  .
    .  .  .  .  .  .  or
    >  .  *  .  +  .  #
    .  .  .  .  .  .  .
    .  .  \  .  oc ob \
    .  .  .  .  .  .  .
";

const MENU: [(Icon, &str, Screen); 6] = [
    (Icon::Levels, "Levels", Screen::LevelSelect),
    (Icon::Calendar, "Daily", Screen::Daily),
    (Icon::Infinity, "Endless", Screen::Endless),
    (Icon::Pencil, "My levels", Screen::MyLevels),
    (Icon::Book, "Pieces", Screen::Guide),
    (Icon::Sliders, "Settings", Screen::Settings),
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
        Toy::set_out(&mut commands, EMBLEM, 0)
    })
    .add_systems(Update, draw_title.in_set(Phase::Draw).run_if(in_state(Screen::Title)));
}

/// The first level that is not yet solved.
pub fn next_unsolved(library: &Library, progress: &Progress) -> Option<PackLevel> {
    library
        .entries()
        .find(|(_, entry)| entry.level.is_ok() && progress.best(&entry.key).is_none())
        .map(|(at, _)| at)
}

fn draw_title(mut canvas: Canvas, library: Res<Library>, progress: Res<Progress>) {
    let is_short = canvas.viewport.is_short();
    let stars: usize = library
        .entries()
        .filter_map(|(_, entry)| progress.best(&entry.key))
        .map(|best| usize::from(best.stars))
        .sum();
    let has_begun = stars > 0 || library.entries().any(|(_, entry)| progress.is_begun(&entry.key));
    let play = next_unsolved(&library, &progress)
        .map_or(Action::Open(Screen::LevelSelect), Action::PlayLevel);
    let logo = |ui: &mut Ui| {
        ui.group(
            Node { align_items: AlignItems::Center, ..column(if is_short { 0.0 } else { 8.0 }) },
            |ui| {
                ui.group(row(14.0), |ui| {
                    ui.text(Style::Logo, "LIGHT").insert(TextLayout::no_wrap());
                    ui.text(Style::Logo, "BOX")
                        .insert((TextLayout::no_wrap(), TextColor(palette::ACCENT)));
                });
                if stars == 0 {
                    ui.text(Style::Muted, "Turn a mirror. Light every target.");
                    return;
                }
                ui.group(row(6.0), |ui| {
                    ui.icon(Icon::Star, 16.0, palette::GOLD);
                    ui.text(
                        Style::Muted,
                        &format!("{stars} of {} stars", 3 * library.entries().count()),
                    );
                });
            },
        );
    };
    let menu = |ui: &mut Ui| {
        ui.group(column(if is_short { 6.0 } else { 10.0 }), |ui| {
            let label = if has_begun { "Continue" } else { "Play" };
            Button::labelled(Icon::Play, label, play)
                .tone(Tone::Primary)
                .tall(!is_short)
                .show(ui)
                .insert(FirstFocus);
            ui.group(grid(3, if is_short { 6.0 } else { 10.0 }), |ui| {
                for (icon, label, screen) in MENU {
                    Button::tool(icon, label, Action::Open(screen)).tall(!is_short).show(ui);
                }
            });
        });
    };
    canvas.poster("Light Box.", logo, menu);
}
