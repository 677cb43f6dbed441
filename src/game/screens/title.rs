//! The title screen.

use bevy::prelude::*;

use super::map::{OpenPack, ShortRoute};
use super::navigation::{AddScreen, Go, shows};
use super::requests::{Begin, Finished, NewPuzzle, PlayLevel, ShowEnding};
use super::sandbox::{aim_at, apply_to_cell, new_sandbox};
use super::{Overlay, Screen};
use crate::game::art::Icon;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage};
use crate::game::library::Library;
use crate::game::phase::Phase;
use crate::game::platform::Capabilities;
use crate::game::saving::Progress;
use crate::game::ui::Focus;
use crate::game::ui::{Button, Canvas, Shortcut, Style, Widget, column, palette, row};
use crate::puzzle::Attempt;
use crate::puzzle::pack::Theme;
use crate::session::CellAction;
use crate::session::{Home, Unfinished};
use crate::text::level::players_name;
use crate::text::{Phrase, say};

pub const EMBLEM: &str = r"
    .  .  /  .  .  .  \
    .  #  .  .  og .  .
    .  .  .  .  .  .  or
    >  .  *  .  +  .  #
    .  .  .  .  .  .  .
    .  .  \  .  oc ob \
    .  .  .  .  .  .  .
";

/// The short route is offered until this many levels are won.
const NEWCOMER_WINS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, describe_title)
        .add_observer(play_with_emblem)
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
            commands.insert_resource(Emblem(new_sandbox((EMBLEM, 0, ""))))
        })
        .add_systems(Phase::Stage, (aim, stage_emblem).run_if(shows(Screen::Title)));
}

/// This board stands beside the menu.
#[derive(Resource)]
struct Emblem(Attempt);

#[derive(Event, Clone)]
struct EmblemAction(CellAction);

fn play_with_emblem(action: On<EmblemAction>, mut commands: Commands, mut emblem: ResMut<Emblem>) {
    apply_to_cell(&mut commands, &mut emblem.0, action.0);
}

fn aim(emblem: Res<Emblem>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &emblem.0));
}

fn stage_emblem(emblem: Res<Emblem>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(Some(Scene::of(&emblem.0, Theme::Spectrum))));
}

/// It opens the board left half done, else the first unsolved one.
fn main_button(library: &Library, progress: &Progress) -> Button {
    let continue_at = |at| {
        Button::new("play", say!("title-continue", level = library.place_of(at)), PlayLevel(at))
    };
    match Unfinished::find(library, progress) {
        Some(Unfinished::Shipped(at)) => return continue_at(at),
        Some(Unfinished::InOwnPack { id, index }) => {
            let title = players_name(&progress.pack(&id).unwrap_or_default().title);
            let level = say!("levels-place", pack = title, number = index + 1);
            return Button::new(
                "play",
                say!("title-continue", level = level),
                OpenPack::AtLevel(id, index),
            );
        }
        Some(Unfinished::Alone(mode, level)) => {
            let label = match mode.describe(&level, library).home {
                Home::Daily => say!("title-continue-daily"),
                Home::Endless => say!("title-continue-endless"),
                _ => say!("title-continue-own"),
            };
            return Button::new("play", label, Begin { mode, level: *level });
        }
        None => {}
    }
    let has_won = library.tally(progress, None).won > 0;
    match library.next_unsolved(progress, progress.settings().is_on_short_route) {
        Some(at) if has_won => continue_at(at),
        Some(at) => Button::new("play", say!("title-play"), PlayLevel(at)),
        None if library.has_ended(progress) => {
            Button::new("play", say!("ending-last"), ShowEnding(Finished::Game))
        }
        None => Button::new("play", say!("title-play"), Go::To(Screen::LevelSelect)),
    }
}

fn describe_title(
    mut canvas: Canvas,
    board: BoardView,
    (platform, focus): (Res<Capabilities>, Res<Focus>),
    (library, progress): (Res<Library>, Res<Progress>),
) {
    let is_short = canvas.viewport.is_short();
    let tally = library.tally(&progress, None);
    let stars = tally.stars;
    let way_out = platform.is_in_a_page.then(|| say!("title-leave"));
    let logo = |ui: &mut Widget| {
        ui.group(
            Node { align_items: AlignItems::Center, ..column(if is_short { 0.0 } else { 8.0 }) },
            |ui| {
                let logo = ui.group(row(14.0), |ui| {
                    ui.caption(Style::Logo, Phrase::verbatim("LIGHT")).whole_words();
                    ui.caption(Style::Logo, Phrase::verbatim("BOX"))
                        .whole_words()
                        .color(palette::ACCENT);
                });
                logo.heading(1, say!("title-name"));
                ui.group(
                    Node {
                        justify_content: JustifyContent::Center,
                        width: percent(100),
                        ..row(6.0)
                    },
                    |ui| {
                        if stars == 0 {
                            ui.text(Style::Muted, say!("title-tagline")).centred(true);
                        } else {
                            ui.icon(Icon::Star, 16.0, palette::GOLD);
                            ui.text(
                                Style::Muted,
                                say!("title-stars", earned = stars, all = tally.most_stars()),
                            );
                        }
                    },
                );
            },
        );
    };
    let menu = |ui: &mut Widget| {
        let gap = if is_short { 6.0 } else { 10.0 };
        ui.group(column(gap), |ui| {
            let play = main_button(&library, &progress).icon(Icon::Play).primary().tall(!is_short);
            ui.button(play).first_focus(true).shortcut(Shortcut::Leave, Go::Quit);
            ui.equal_row(3, gap, |ui| {
                let go = |key, label, go: Go| Button::new(key, label, go);
                let endless = match progress.endless_in_hand() {
                    Some(puzzle) => {
                        Button::new("endless", say!("endless-title"), Begin::from(puzzle))
                    }
                    None => Button::new("endless", say!("endless-title"), NewPuzzle(None)),
                };
                for (icon, button) in [
                    (Icon::Levels, go("levels", say!("levels-title"), Go::To(Screen::LevelSelect))),
                    (Icon::Calendar, go("daily", say!("daily-title"), Go::To(Screen::Daily))),
                    (Icon::Infinity, endless),
                    (Icon::Pencil, go("my levels", say!("shelf-title"), Go::To(Screen::MyLevels))),
                    (Icon::Book, go("guide", say!("guide-title"), Go::Open(Overlay::Guide))),
                    (
                        Icon::Sliders,
                        go("settings", say!("settings-title"), Go::Open(Overlay::Settings)),
                    ),
                ] {
                    ui.button(button.tool(icon).tall(!is_short).quiet());
                }
            });
            if tally.won < NEWCOMER_WINS && !progress.settings().is_on_short_route && !is_short {
                let short = Button::new("short route", say!("title-short-route"), ShortRoute(true));
                ui.button_around(short.quiet(), row(6.0), |ui| {
                    ui.icon(Icon::Bolt, 16.0, palette::MUTED);
                    ui.caption(Style::Small, say!("title-short-route"));
                });
            }
            if let Some(way_out) = way_out.clone().filter(|_| focus.is_visible) {
                ui.text(Style::Small, way_out).centred(true);
            }
        });
    };
    let spoken = Phrase::sentences([say!("title-spoken")].into_iter().chain(way_out.clone()));
    canvas.poster(spoken, board.widget(EmblemAction), logo, menu);
}
