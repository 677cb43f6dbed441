//! What surrounds the board in play: name, words and buttons.

use bevy::prelude::*;

use super::PlayView;
use super::counters::{add_counters, shows_tray};
use super::moves::PlayAction;
use super::remarks::{add_remark, remark};
use super::result::{Journey, add_result};
use super::review::{Review, ReviewAction};
use super::tools::add_tools;
use crate::game::art::Icon;
use crate::game::board::BoardView;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::tray::add_tray;
use crate::game::screens::{Overlay, Screen};
use crate::game::ui::{BoardLayout, Button, Canvas, Style, Widget, column, palette};
use crate::session::Action;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Playing, describe_play);
}

fn describe_play(
    mut canvas: Canvas,
    view: BoardView,
    (play, review): (PlayView, Option<Res<Review>>),
    journey: Journey,
) {
    let Some((_, light)) = view.get() else { return };
    let viewport = *canvas.viewport;
    let opening = say!("play-spoken", place = &play.about.place, name = &play.about.name);
    let mut board = view.widget(|it| PlayAction(Action::Cell(it)));
    board.first_focus(!play.is_won());
    let has_supply = play.attempt().level().supply().total() > 0;
    let layout = BoardLayout {
        key: "play",
        spoken: Phrase::sentences(
            [opening].into_iter().chain(remark(&play).map(|(_, words)| words)),
        ),
        board,
        heights: if viewport.is_short() {
            [70.0, 110.0]
        } else {
            [84.0, if has_supply { 256.0 } else { 190.0 }]
        },
    };
    let back = match review {
        Some(_) => Button::back(ReviewAction::Close),
        None => Button::back(Go::To(play.about.home.into())),
    };
    let words = |ui: &mut Widget| match &review {
        Some(review) => _ = ui.text(Style::Prose, review.words()).color(palette::GOLD),
        None if play.is_won() && !viewport.is_wide() => {}
        None => add_remark(ui, &play, viewport),
    };
    let menu =
        Button::new("menu", say!("menu-open"), Go::Open(Overlay::LevelMenu)).icon_only(Icon::Menu);
    let name = |ui: &mut Widget| {
        ui.text(Style::Overline, play.about.place.clone()).color(palette::ACCENT);
        ui.title(play.about.name.clone());
    };
    let tray = |ui: &mut Widget| {
        if shows_tray(&play, viewport) {
            add_tray(ui, play.attempt(), play.about.theme, viewport, |it| {
                PlayAction(Action::Choose(it))
            });
        }
    };
    let bottom = |ui: &mut Widget| {
        ui.spacer();
        match &review {
            Some(review) => review.add_tools(ui, ReviewAction::Step, ReviewAction::Close, viewport),
            None if play.is_won() => add_result(ui, &play, &journey, viewport),
            None => add_tools(ui, &play, viewport),
        }
    };
    if viewport.is_wide() {
        let left = |ui: &mut Widget| {
            ui.top_bar(back, |_| {}, Some(menu));
            ui.group(column(2.0), name);
            words(ui);
        };
        canvas.around_board(layout, left, |ui| {
            add_counters(ui, &play, light, viewport);
            if !viewport.is_short() {
                ui.spacer();
            }
            tray(ui);
            bottom(ui);
        });
    } else {
        let top = |ui: &mut Widget| {
            ui.top_bar(back, name, Some(menu));
            ui.spacer();
            add_counters(ui, &play, light, viewport);
        };
        canvas.around_board(layout, top, |ui| {
            tray(ui);
            words(ui);
            bottom(ui);
        });
    }
}
