//! The guide: every piece with light through it, every technique at work, tips, and the keys.

mod lists;
mod pieces;
mod techniques;

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go, is_on_top};
use super::sandbox::{aim_at, apply_to_cell, new_sandbox};
use super::tray::add_tray;
use crate::game::board::{Aim, BoardView, Cursor, Scene, Stage, clear_board};
use crate::game::lessons::LESSONS;
use crate::game::library::Library;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Capabilities;
use crate::game::ui::{BoardLayout, Button, Canvas, Page, Widget};
use crate::puzzle::{Attempt, Piece, Technique};
use crate::session::CellAction;
use crate::text::{Phrase, hint, say};
use techniques::Example;

pub fn plugin(app: &mut App) {
    let played = new_sandbox(LESSONS[0].example);
    app.insert_resource(Guide {
        tab: Tab::Pieces,
        lesson: 0,
        examples: vec![],
        example: 0,
        slide: 0,
        played,
    })
    .add_overlay(Overlay::Guide, describe_guide)
    .add_observer(use_guide)
    .add_observer(|show: On<ShowTechnique>, mut commands: Commands| {
        commands.trigger(Go::Open(Overlay::Guide));
        commands.trigger(GuideAction::ShowTechnique(show.0));
    })
    .add_systems(Phase::Stage, (aim, stage_example).run_if(is_on_top(Overlay::Guide)));
}

/// Opens the guide on its page.
#[derive(Event, Clone)]
pub struct ShowTechnique(pub Technique);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tab {
    Pieces,
    Reasons,
    Tips,
    Keys,
}

/// Says where the guide stands open.
#[derive(Resource)]
struct Guide {
    tab: Tab,
    lesson: usize,
    /// The examples are worked out when they are first shown.
    examples: Vec<Example>,
    example: usize,
    slide: usize,
    /// The player may change this board, which is the one on show.
    played: Attempt,
}

#[derive(Event, Clone)]
enum GuideAction {
    ShowTab(Tab),
    ShowLesson(usize),
    /// Goes this many lessons on, or as far as there are lessons.
    Skip(isize),
    ShowExample(usize),
    ShowTechnique(Technique),
    NextSlide,
    Choose(Piece),
    Cell(CellAction),
}

impl Guide {
    fn example(&self) -> Option<&Example> {
        self.examples.get(self.example).filter(|_| self.tab == Tab::Reasons)
    }

    fn spoken(&self) -> Phrase {
        match self.example() {
            Some(example) if self.slide > 0 => example.sentence(self.slide),
            Some(example) => {
                Phrase::sentences([hint::advice(example.technique), example.sentence(0)])
            }
            None => (LESSONS[self.lesson].words)()[1].clone(),
        }
    }
}

fn use_guide(
    action: On<GuideAction>,
    mut commands: Commands,
    mut guide: ResMut<Guide>,
    library: Res<Library>,
) {
    let slide = guide.slide;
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
        GuideAction::ShowExample(example) => guide.example = example,
        GuideAction::ShowTechnique(_) => guide.tab = Tab::Reasons,
        GuideAction::NextSlide => {}
    }
    guide.slide = if matches!(*action, GuideAction::NextSlide) { slide + 1 } else { 0 };
    if guide.tab == Tab::Reasons && guide.examples.is_empty() {
        guide.examples = techniques::examples(&library);
    }
    if let GuideAction::ShowTechnique(technique) = *action {
        guide.example = guide.examples.iter().position(|it| it.technique == technique).unwrap_or(0);
    }
    let lesson = LESSONS[guide.lesson].example;
    guide.played = guide.example().map_or_else(|| new_sandbox(lesson), |it| it.attempt.clone());
    commands.run_system_cached(clear_board);
    if matches!(guide.tab, Tab::Pieces | Tab::Reasons)
        && !matches!(*action, GuideAction::ShowTechnique(_))
    {
        commands.write_message(Announcement(guide.spoken()));
    }
}

fn aim(guide: Res<Guide>, cursor: Res<Cursor>, mut aim: ResMut<Aim>) {
    aim.set_if_neq(aim_at(*cursor, &guide.played));
}

fn stage_example(guide: Res<Guide>, mut stage: ResMut<Stage>) {
    stage.set_if_neq(Stage(match (guide.example(), guide.tab) {
        (Some(example), _) => Some(example.scene(&guide.played, guide.slide)),
        (None, Tab::Pieces | Tab::Reasons) => Some(Scene::of(&guide.played, pieces::THEME)),
        (None, Tab::Tips | Tab::Keys) => None,
    }));
}

fn describe_guide(
    mut canvas: Canvas,
    board: BoardView,
    guide: Res<Guide>,
    platform: Res<Capabilities>,
) {
    let viewport = *canvas.viewport;
    let tabs = |ui: &mut Widget| {
        let has_board = matches!(guide.tab, Tab::Pieces | Tab::Reasons);
        ui.equal_row(if viewport.is_wide() && has_board { 2 } else { 4 }, 2.0, |ui| {
            for (tab, name) in [
                (Tab::Pieces, say!("guide-pieces")),
                (Tab::Reasons, say!("guide-reasons")),
                (Tab::Tips, say!("guide-tips")),
                (Tab::Keys, say!("guide-keys")),
            ] {
                let button = Button::new(format!("{tab:?}"), name, GuideAction::ShowTab(tab));
                ui.button(button.quiet().chosen(tab == guide.tab));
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
        Tab::Pieces | Tab::Reasons => {}
    }
    let explain = |ui: &mut Widget| match guide.example() {
        Some(example) => example.add_heading(ui, guide.example, guide.examples.len(), viewport),
        None => pieces::add_lesson(ui, guide.lesson),
    };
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
        match guide.example() {
            Some(example) => example.add_reason(ui, guide.slide),
            None => pieces::add_pieces(ui, guide.lesson, viewport),
        }
        if viewport.is_wide() {
            ui.spacer();
        }
    });
}
