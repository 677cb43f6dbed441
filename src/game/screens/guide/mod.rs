//! The guide: every piece with light through it, ways to think, and the keys.

mod lists;

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go, is_on_top};
use super::sandbox::{aim_at, apply_to_cell, new_sandbox};
use crate::game::art::Icon;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage, clear_board};
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::piece_kinds::LESSONS;
use crate::game::ui::{
    BoardLayout, Button, Canvas, CellAction, Page, Shortcut, Style, Viewport, Widget, column,
    palette,
};
use crate::puzzle::pack::Theme;
use crate::puzzle::{Attempt, Piece};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.insert_resource(Bookmark { tab: Tab::Pieces, lesson: 0, example: example(0) })
        .add_overlay(Overlay::Guide, describe_guide)
        .add_observer(use_guide)
        .add_systems(
            Update,
            (aim.in_set(Phase::Open), stage_example.in_set(Phase::Stage))
                .run_if(is_on_top(Overlay::Guide)),
        );
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Pieces,
    Tips,
    Keys,
}

#[derive(Resource)]
struct Bookmark {
    tab: Tab,
    lesson: usize,
    example: Attempt,
}

#[derive(Event, Clone)]
enum GuideAction {
    ShowTab(Tab),
    ShowLesson(usize),
    /// Goes this many lessons on, or as far as there are lessons.
    Skip(isize),
    Cell(CellAction),
}

fn example(lesson: usize) -> Attempt {
    let (board, stock) = LESSONS[lesson].example;
    new_sandbox(board, stock)
}

fn use_guide(action: On<GuideAction>, mut commands: Commands, mut bookmark: ResMut<Bookmark>) {
    match *action {
        GuideAction::Cell(action) => {
            return apply_to_cell(&mut commands, &mut bookmark.example, action);
        }
        GuideAction::ShowTab(tab) => bookmark.tab = tab,
        GuideAction::ShowLesson(lesson) => bookmark.lesson = lesson,
        GuideAction::Skip(lessons) => {
            bookmark.lesson = bookmark.lesson.saturating_add_signed(lessons).min(LESSONS.len() - 1)
        }
    }
    bookmark.example = example(bookmark.lesson);
    commands.run_system_cached(clear_board);
    if bookmark.tab == Tab::Pieces {
        let [_, sentence] = (LESSONS[bookmark.lesson].words)();
        commands.write_message(Announcement(sentence));
    }
}

fn aim(bookmark: Res<Bookmark>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &bookmark.example));
}

fn stage_example(bookmark: Res<Bookmark>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(
        (bookmark.tab == Tab::Pieces).then(|| Scene::of(&bookmark.example, Theme::Spectrum)),
    ));
}

fn describe_guide(mut canvas: Canvas, board: BoardView, bookmark: Res<Bookmark>) {
    let tabs = |ui: &mut Widget| {
        ui.equal_row(3, 6.0, |ui| {
            for (tab, name) in [
                (Tab::Pieces, say!("guide-pieces")),
                (Tab::Tips, say!("guide-tips")),
                (Tab::Keys, say!("guide-keys")),
            ] {
                ui.button(
                    Button::new(format!("{tab:?}"), name, GuideAction::ShowTab(tab))
                        .chosen(tab == bookmark.tab),
                );
            }
        });
    };
    let page = Page { title: say!("guide-title"), width: 640.0, back: Button::back(Go::Back) };
    match bookmark.tab {
        Tab::Tips => return canvas.page_with_tabs(page, 1, tabs, lists::add_tips),
        Tab::Keys => return canvas.page_with_tabs(page, 2, tabs, lists::add_keys),
        Tab::Pieces => {}
    }
    let (viewport, [title, sentence]) = (*canvas.viewport, (LESSONS[bookmark.lesson].words)());
    let explain = |ui: &mut Widget| {
        ui.card(column(2.0), |ui| {
            ui.caption(Style::Strong, title.clone())
                .heading(2, title.clone())
                .color(palette::ACCENT);
            ui.text(Style::Prose, sentence.clone());
        });
    };
    let layout = BoardLayout {
        key: "guide",
        spoken: say!("guide-spoken", lesson = &sentence),
        board: board.widget(GuideAction::Cell),
        heights: if viewport.is_short() { [96.0, 180.0] } else { [104.0, 220.0] },
    };
    let before = |ui: &mut Widget| {
        ui.top_bar(page.back, |ui| _ = ui.title(page.title), None);
        tabs(ui);
        if viewport.is_wide() {
            explain(ui);
        }
    };
    canvas.around_board(layout, before, |ui| {
        if !viewport.is_wide() {
            explain(ui);
        }
        ui.spacer();
        add_pieces(ui, bookmark.lesson, viewport);
        if viewport.is_wide() {
            ui.spacer();
        }
    });
}

fn add_pieces(ui: &mut Widget, chosen: usize, viewport: Viewport) {
    let (size, _) = viewport.tile_size();
    let pieces = ui.group(viewport.tiles(), |ui| {
        for (index, lesson) in LESSONS.iter().enumerate() {
            let [title, _] = (lesson.words)();
            let button =
                Button::new(format!("lesson {index}"), title, GuideAction::ShowLesson(index));
            let tile = ui.tile(button.chosen(index == chosen), size, |ui| match lesson.piece {
                Piece::Floor => _ = ui.icon(Icon::Plus, size * 0.55, palette::ACCENT),
                piece => ui.piece(piece, Theme::Spectrum, size - 6.0),
            });
            tile.first_focus(index == chosen);
        }
    });
    for (key, lessons) in [
        (Shortcut::PageUp, -1),
        (Shortcut::PageDown, 1),
        (Shortcut::Home, isize::MIN),
        (Shortcut::End, isize::MAX),
    ] {
        pieces.shortcut(key, GuideAction::Skip(lessons));
    }
}
