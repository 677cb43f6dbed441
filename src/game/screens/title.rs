//! The title screen.

use bevy::prelude::*;

use super::ending::ShowEnding;
use super::map::ShowRoute;
use super::navigation::{AddScreen, Go, shows};
use super::sandbox::{aim_at, apply_to_cell, new_sandbox};
use super::session::{Begin, Origin, PlayLevel};
use super::{Overlay, Screen};
use crate::game::art::Icon;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage};
use crate::game::library::Library;
use crate::game::phase::Phase;
use crate::game::saving::{Preferences, Progress};
use crate::game::ui::{Button, Canvas, CellAction, Shortcut, Style, Widget, column, palette, row};
use crate::progress::LevelKey;
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Level};
use crate::text::{Phrase, say};

const EMBLEM: &str = r"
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
        .add_systems(
            Update,
            (aim.in_set(Phase::Open), stage_emblem.in_set(Phase::Stage))
                .run_if(shows(Screen::Title)),
        );
}

/// The board beside the menu.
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

/// It opens the board left half done, else the first unsolved one.
fn main_button(library: &Library, progress: &Progress, is_on_short_route: bool) -> Button {
    if let Some((origin, level)) = unfinished_outside_packs(progress) {
        let label = match origin {
            Origin::Daily(_) => say!("title-continue-daily"),
            Origin::Endless => say!("title-continue-endless"),
            _ => say!("title-continue-own"),
        };
        return Button::new("play", label, Begin { origin, level: level.clone() });
    }
    let begun =
        progress.begun().find_map(|key| library.entries().find(|(_, entry)| entry.key == key));
    let has_won = library.entries().any(|(_, entry)| progress.best(&entry.key).is_some());
    match begun.map(|(at, _)| at).or_else(|| library.next_unsolved(progress, is_on_short_route)) {
        Some(at) if has_won || begun.is_some() => {
            Button::new("play", say!("title-continue", level = library.place_of(at)), PlayLevel(at))
        }
        Some(at) => Button::new("play", say!("title-play"), PlayLevel(at)),
        None if has_won => Button::new("play", say!("ending-last"), ShowEnding(None)),
        None => Button::new("play", say!("title-play"), Go::To(Screen::LevelSelect)),
    }
}

fn describe_title(
    mut canvas: Canvas,
    board: BoardView,
    (library, progress, preferences): (Res<Library>, Res<Progress>, Res<Preferences>),
) {
    let is_short = canvas.viewport.is_short();
    let tally = library.tally(&progress, None);
    let stars = tally.stars;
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
            let play = main_button(&library, &progress, preferences.is_on_short_route)
                .icon(Icon::Play)
                .primary()
                .tall(!is_short);
            ui.button(play).first_focus(true).shortcut(Shortcut::Leave, Go::Quit);
            ui.equal_row(3, gap, |ui| {
                for (key, icon, label, go) in [
                    ("levels", Icon::Levels, say!("levels-title"), Go::To(Screen::LevelSelect)),
                    ("daily", Icon::Calendar, say!("daily-title"), Go::To(Screen::Daily)),
                    ("endless", Icon::Infinity, say!("endless-title"), Go::To(Screen::Endless)),
                    ("my levels", Icon::Pencil, say!("shelf-title"), Go::To(Screen::MyLevels)),
                    ("guide", Icon::Book, say!("guide-title"), Go::Open(Overlay::Guide)),
                    (
                        "settings",
                        Icon::Sliders,
                        say!("settings-title"),
                        Go::Open(Overlay::Settings),
                    ),
                ] {
                    ui.button(Button::new(key, label, go).tool(icon).tall(!is_short).quiet());
                }
            });
            if tally.won < NEWCOMER_WINS && !preferences.is_on_short_route && !is_short {
                let short = Button::new("short route", say!("title-short-route"), ShowRoute(None));
                ui.button_around(short.quiet(), row(6.0), |ui| {
                    ui.icon(Icon::Bolt, 16.0, palette::MUTED);
                    ui.caption(Style::Small, say!("title-short-route"));
                });
            }
        });
    };
    canvas.poster(say!("title-spoken"), board.widget(EmblemAction), logo, menu);
}
