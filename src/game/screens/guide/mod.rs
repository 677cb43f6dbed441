//! The guide: every piece with light through it, tips, and the keys.

mod lists;
mod pieces;

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go, is_on_top};
use super::sandbox::{aim_at, apply_to_cell, new_sandbox};
use super::tray::add_tray;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage, clear_board};
use crate::game::lessons::LESSONS;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Capabilities;
use crate::game::ui::{BoardLayout, Button, Canvas, Page, Widget};
use crate::puzzle::{Attempt, Piece};
use crate::session::CellAction;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    let played = new_sandbox(LESSONS[0].example);
    app.insert_resource(Guide { tab: Tab::Pieces, lesson: 0, played })
        .add_overlay(Overlay::Guide, describe_guide)
        .add_observer(use_guide)
        .add_systems(Phase::Stage, (aim, stage_example).run_if(is_on_top(Overlay::Guide)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Pieces,
    Tips,
    Keys,
}

/// Says where the guide stands open.
#[derive(Resource)]
struct Guide {
    tab: Tab,
    lesson: usize,
    /// The player may change this board, which is the one on show.
    played: Attempt,
}

#[derive(Event, Clone)]
enum GuideAction {
    ShowTab(Tab),
    ShowLesson(usize),
    /// Goes this many lessons on, or as far as there are lessons.
    Skip(isize),

    Choose(Piece),
    Cell(CellAction),
}

impl Guide {
    fn spoken(&self) -> Phrase {
        (LESSONS[self.lesson].words)()[1].clone()
    }
}

fn use_guide(action: On<GuideAction>, mut commands: Commands, mut guide: ResMut<Guide>) {
    match *action {
        GuideAction::Cell(action) => {
            return apply_to_cell(&mut commands, &mut guide.played, action);
        }
        GuideAction::Choose(kind) => return guide.played.choose(kind),
        GuideAction::ShowTab(tab) => guide.tab = tab,
        GuideAction::ShowLesson(lesson) => guide.lesson = lesson,
        GuideAction::Skip(lessons) => {
            guide.lesson = guide.lesson.saturating_add_signed(lessons).min(LESSONS.len() - 1)
        }
    }
    guide.played = new_sandbox(LESSONS[guide.lesson].example);
    commands.run_system_cached(clear_board);
    if guide.tab == Tab::Pieces {
        commands.write_message(Announcement(guide.spoken()));
    }
}

fn aim(guide: Res<Guide>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &guide.played));
}

fn stage_example(guide: Res<Guide>, mut stage: ResMut<Stage>) {
    let scene = (guide.tab == Tab::Pieces).then(|| Scene::of(&guide.played, pieces::THEME));
    stage.set_if_neq(Stage(scene));
}

fn describe_guide(
    mut canvas: Canvas,
    board: BoardView,
    guide: Res<Guide>,
    platform: Res<Capabilities>,
) {
    let viewport = *canvas.viewport;
    let tabs = |ui: &mut Widget| {
        ui.equal_row(3, 2.0, |ui| {
            for (tab, name) in [
                (Tab::Pieces, say!("guide-pieces")),
                (Tab::Tips, say!("guide-tips")),
                (Tab::Keys, say!("guide-keys")),
            ] {
                let button = Button::new(format!("{tab:?}"), name, GuideAction::ShowTab(tab));
                if tab != Tab::Keys || platform.has_keys {
                    ui.button(button.quiet().chosen(tab == guide.tab));
                }
            }
        });
    };
    let page = Page { title: say!("guide-title"), width: 640.0, back: Button::back(Go::Back) };
    match guide.tab {
        Tab::Tips => return canvas.page_with_bar(page, "tips", tabs, lists::add_tips),
        Tab::Keys => {
            return canvas.page_with_bar(page, "keys", tabs, |ui| {
                lists::add_keys(ui, platform.is_in_a_page)
            });
        }
        Tab::Pieces => {}
    }
    let explain = |ui: &mut Widget| pieces::add_lesson(ui, guide.lesson);
    let layout = BoardLayout {
        key: "guide",
        spoken: say!("guide-spoken", lesson = guide.spoken()),
        board: board.widget(GuideAction::Cell),
        heights: if viewport.is_short() { [96.0, 200.0] } else { [104.0, 280.0] },
    };
    let before = |ui: &mut Widget| {
        ui.top_bar(page.back, |ui| _ = ui.title(page.title), None);
        tabs(ui);
        if viewport.is_wide() {
            explain(ui);
        }
    };
    canvas.around_board(layout, before, |ui| {
        if !guide.played.level().tray.is_empty() {
            add_tray(ui, &guide.played, pieces::THEME, viewport, GuideAction::Choose);
        }
        if !viewport.is_wide() {
            explain(ui);
        }
        ui.spacer();
        pieces::add_pieces(ui, guide.lesson, viewport);
        if viewport.is_wide() {
            ui.spacer();
        }
    });
}
