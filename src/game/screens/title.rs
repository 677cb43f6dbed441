//! The title screen.

use bevy::prelude::*;

use super::play::{Begin, Origin};
use super::toy::Toy;
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::library::{Library, PackLevel};
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{
    Button, Canvas, FirstFocus, Style, Tone, Ui, Widgets, column, grid, palette, row,
};
use crate::progress::LevelKey;
use crate::puzzle::Level;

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
    .add_systems(Update, resume.in_set(Phase::Act).run_if(in_state(Screen::Title)))
    .add_systems(Update, draw_title.in_set(Phase::Draw).run_if(in_state(Screen::Title)));
}

/// The first level that is not yet solved.
pub fn next_unsolved(library: &Library, progress: &Progress) -> Option<PackLevel> {
    library
        .entries()
        .find(|(_, entry)| entry.level.is_ok() && progress.best(&entry.key).is_none())
        .map(|(at, _)| at)
}

/// The board that was played last, if it is unfinished and not one of a pack's.
fn unfinished_outside_packs(progress: &Progress) -> Option<(Origin, &Level)> {
    let key = progress.last_played().filter(|key| progress.is_begun(key))?;
    let date = progress.dailies.dates().find(|&date| LevelKey::daily(date) == key);
    let daily = date.and_then(|date| Some((Origin::Daily(date), progress.dailies.level(date)?)));
    let endless = progress.endless.get();
    let endless = endless.current().filter(|_| endless.key() == key);
    daily.or(endless.map(|puzzle| (Origin::Endless, &puzzle.level))).or_else(|| {
        let mut drafts = progress.drafts.latest_first().into_iter();
        drafts
            .find(|(_, draft)| LevelKey::custom(draft) == key)
            .map(|(_, draft)| (Origin::MyLevels, draft))
    })
}

/// The label and action of the main button: the board left half done, else the first unsolved one.
fn main_button(library: &Library, progress: &Progress) -> (String, Action) {
    if let Some((origin, _)) = unfinished_outside_packs(progress) {
        let name = match origin {
            Origin::Daily(_) => "the Daily",
            Origin::Endless => "Endless",
            _ => "your level",
        };
        return (format!("Continue {name}"), Action::Resume);
    }
    let mut begun = progress.begun();
    let begun = begun.find_map(|key| library.entries().find(|(_, entry)| entry.key == key));
    let has_won = library.entries().any(|(_, entry)| progress.best(&entry.key).is_some());
    match begun.map(|(at, _)| at).or_else(|| next_unsolved(library, progress)) {
        Some(at) if has_won || begun.is_some() => {
            let pack = &library.packs[at.pack].title;
            (format!("Continue {pack} {}", at.index + 1), Action::PlayLevel(at))
        }
        Some(at) => ("Play".into(), Action::PlayLevel(at)),
        None => ("Play".into(), Action::Resume),
    }
}

/// With nothing left to resume, the player chooses a level.
fn resume(mut commands: Commands, mut actions: MessageReader<Action>, progress: Res<Progress>) {
    if actions.read().any(|action| *action == Action::Resume) {
        match unfinished_outside_packs(&progress) {
            Some((origin, level)) => commands.trigger(Begin { origin, level: level.clone() }),
            None => commands.set_state(Screen::LevelSelect),
        }
    }
}

fn draw_title(mut canvas: Canvas, library: Res<Library>, progress: Res<Progress>) {
    let is_short = canvas.viewport.is_short();
    let stars: usize = library
        .entries()
        .filter_map(|(_, entry)| progress.best(&entry.key))
        .map(|best| usize::from(best.stars))
        .sum();
    let (label, play) = main_button(&library, &progress);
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
            Button::labelled(Icon::Play, &label, play)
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
