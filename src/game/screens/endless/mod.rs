//! Endless opens on a board. This page lies behind that: the rating, practice and recent puzzles.

mod supply;

use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use super::requests::{Begin, NewPuzzle};
use crate::game::art::Icon;
use crate::game::saving::Progress;
use crate::game::ui::{
    Button, Canvas, Page, Style, Viewport, Widget, column, palette, row, stretching, wrapping,
};
use crate::progress::{EndlessPuzzle, Settings};
use crate::puzzle::Kind;
use crate::puzzle::pack::Theme;
use crate::text::{self, Phrase, say};

const PAGE_WIDTH: f32 = 1080.0;
/// In a wide window, the rating and the choices stand in a column of this width.
const SIDE_WIDTH: f32 = 380.0;
const MOST_TECHNIQUES: usize = 4;
/// Beyond the recent puzzles, only begun ones are kept. They come up as these are finished.
const MOST_PUZZLES: usize = 40;

pub fn plugin(app: &mut App) {
    app.add_plugins(supply::plugin)
        .add_screen(Screen::Endless, describe_endless)
        .add_observer(choose);
}

#[derive(Event, Clone)]
enum Choice {
    Kind(Option<Kind>),
    Difficulty(Option<u8>),
}

fn choose(choice: On<Choice>, mut progress: ResMut<Progress>) {
    progress.edit_settings(|settings| match *choice {
        Choice::Kind(kind) => settings.endless_kind = kind,
        Choice::Difficulty(step) => settings.endless_difficulty = step,
    });
}

fn describe_endless(mut canvas: Canvas, progress: Res<Progress>) {
    let viewport = *canvas.viewport;
    let (width, side) = (viewport.page_width(PAGE_WIDTH), SIDE_WIDTH * viewport.text_scale);
    let back = Button::back(Go::To(Screen::Title));
    canvas.page(Page { title: say!("endless-title"), width: PAGE_WIDTH, back }, |ui| {
        if width < 2.0 * side {
            add_standing(ui, &progress);
            add_choices(ui, progress.settings());
            return add_recent(ui, &progress, width, viewport);
        }
        let both = Node {
            align_items: AlignItems::Start,
            justify_content: JustifyContent::Center,
            ..row(56.0)
        };
        ui.group(both, |ui| {
            if let Some(puzzle) = progress.endless_in_hand() {
                let size =
                    (width - side - 56.0).min(viewport.content_height() - 90.0).clamp(1.0, 512.0);
                let attempt = progress.resume(&puzzle.key(), &puzzle.level);
                ui.group(column(0.0), |ui| {
                    ui.showpiece(attempt.board(), Theme::Spectrum, size, viewport)
                });
            }
            ui.group(Node { width: px(side), flex_shrink: 0.0, ..column(12.0) }, |ui| {
                add_standing(ui, &progress);
                add_choices(ui, progress.settings());
                add_recent(ui, &progress, side, viewport);
            });
        });
    });
}

fn add_standing(ui: &mut Widget, progress: &Progress) {
    ui.figures([
        (say!("figure-rating"), format!("{:.0}", progress.rating())),
        (say!("figure-solved"), progress.endless_wins().to_string()),
    ]);
    ui.equal_row(2, 8.0, |ui| {
        let new = Button::new("new puzzle", say!("endless-new"), NewPuzzle(None));
        if let Some(puzzle) = progress.endless_in_hand() {
            let resume = Button::new("continue", say!("ui-continue"), Begin::from(puzzle));
            ui.button(resume.icon(Icon::Play).primary()).first_focus(true);
            ui.button(new.icon(Icon::Infinity));
        } else {
            ui.button(new.icon(Icon::Play).primary()).first_focus(true);
        }
    });
    let hinted = progress.hinted_techniques();
    if !hinted.is_empty() {
        ui.section(say!("endless-hinted"));
    }
    for (technique, count) in hinted.into_iter().take(MOST_TECHNIQUES) {
        let (name, times) = (
            say!("endless-practice", technique = technique),
            say!("endless-hinted.times", count = count),
        );
        let label = Phrase::list([name.clone(), times.clone()]);
        let button =
            Button::new(format!("practise {technique}"), label, NewPuzzle(Some(technique)));
        ui.button_around(
            button,
            Node { padding: UiRect::axes(px(12), px(6)), ..row(10.0) },
            |ui| {
                ui.icon(Icon::Book, 22.0, palette::ACCENT);
                ui.group(stretching(0.0, column(0.0)), |ui| {
                    ui.caption(Style::Strong, name);
                    ui.caption(Style::Small, times);
                });
            },
        );
    }
}

fn add_choices(ui: &mut Widget, settings: &Settings) {
    ui.section(say!("endless-kind"));
    ui.equal_row(4, 4.0, |ui| {
        for kind in [None].into_iter().chain(Kind::ALL.map(Some)) {
            let key = kind.map_or("any kind".into(), |kind| format!("{kind:?}"));
            let button = Button::new(
                key,
                kind.map_or(say!("endless-kind.any"), Phrase::from),
                Choice::Kind(kind),
            );
            ui.button(button.quiet().chosen(kind == settings.endless_kind));
        }
    });
    ui.section(say!("endless-difficulty"));
    ui.equal_row(6, 2.0, |ui| {
        let auto =
            Button::new("by rating", say!("endless-difficulty.auto"), Choice::Difficulty(None));
        ui.button(auto.quiet().chosen(settings.endless_difficulty.is_none()));
        for step in 1..=5 {
            let label = say!("endless-difficulty.spoken", step = step);
            let button =
                Button::new(format!("difficulty {step}"), label, Choice::Difficulty(Some(step)));
            ui.button_around(
                button.quiet().chosen(Some(step) == settings.endless_difficulty),
                row(0.0),
                |ui| {
                    ui.caption(Style::Strong, Phrase::verbatim(step.to_string())).node.margin =
                        UiRect::horizontal(px(16));
                },
            );
        }
    });
    let meaning = |step| say!("endless-difficulty.meaning", step = step);
    ui.text(
        Style::Small,
        settings.endless_difficulty.map_or(say!("endless-difficulty.by-rating"), meaning),
    );
}

fn add_recent(ui: &mut Widget, progress: &Progress, width: f32, viewport: Viewport) {
    let columns = (width / (112.0 * viewport.text_scale)).clamp(1.0, 5.0) as u16;
    let puzzles = progress.endless_puzzles();
    let picture = (width / f32::from(columns) - 18.0).max(1.0);
    ui.section(say!("endless-recent"));
    // In a grid, a name that wraps is measured as one line, and the page then scrolls too little.
    let (align_items, justify_content) = (AlignItems::Stretch, JustifyContent::Start);
    ui.group(Node { align_items, justify_content, ..wrapping(2.0) }, |ui| {
        for (index, puzzle) in puzzles.into_iter().enumerate().take(MOST_PUZZLES) {
            add_puzzle(ui, progress, puzzle, format!("puzzle {index}"), picture, viewport);
        }
    });
}

fn add_puzzle(
    ui: &mut Widget,
    progress: &Progress,
    puzzle: &EndlessPuzzle,
    key: String,
    picture: f32,
    viewport: Viewport,
) {
    let (level, best) = (&puzzle.level, progress.best(&puzzle.key()));
    let name = text::level::generated_name(&text::shorten(&level.name, 40));
    let recipe = say!("endless-recipe", kind = puzzle.kind, difficulty = puzzle.difficulty);
    let stars = say!("ui-stars", stars = best.map_or(0, |it| it.stars));
    let button = Button::new(key, Phrase::list([name.clone(), recipe, stars]), Begin::from(puzzle));
    let node = Node {
        width: px(picture + 14.0),
        padding: px(6).all(),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Start,
        ..column(3.0)
    };
    ui.button_around(button.quiet(), node, |ui| {
        let board = progress.resume(&puzzle.key(), level).board().clone();
        ui.miniature(&board, Theme::Spectrum, picture, viewport);
        ui.caption(Style::Small, name).centred(true).node.width = px(picture);
        best.into_iter().for_each(|best| _ = ui.stars(best.stars, 12.0));
    });
}
