//! More to do with the level in play.

use accesskit::Role;
use bevy::prelude::*;

use super::PlayView;
use crate::game::art::Icon;
use crate::game::board::BoardView;
use crate::game::saving::Progress;
use crate::game::screens::Overlay;
use crate::game::screens::exchange::Exchange;
use crate::game::screens::navigation::{AddScreen, Go};
use crate::game::screens::requests::{NewPuzzle, OpenEditor};
use crate::game::ui::{Button, Canvas, Style, column, palette, row, stretching};
use crate::session::{Home, Next};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::LevelMenu, describe_menu)
        .add_overlay(Overlay::Routes, describe_routes);
}

fn describe_menu(mut canvas: Canvas, (play, progress): (PlayView, Res<Progress>)) {
    let level = play.attempt().level();
    canvas.dialog(play.about.name.clone(), 460.0, Go::Back, |ui| {
        if let Some([_, whole]) = play.tip() {
            ui.text(Style::Muted, whole);
        }
        if let Some(best) = play.about.key.as_ref().and_then(|key| progress.best(key)) {
            ui.card(row(8.0), |ui| {
                ui.text(
                    Style::Body,
                    say!("menu-best", moves = say!("ui-moves", moves = best.moves)),
                )
                .node = stretching(0.0, default());
                if play.about.key.as_ref().is_some_and(|key| progress.is_flawless(key)) {
                    ui.icon(Icon::Gem, 18.0, palette::ACCENT)
                        .role(Role::Image, say!("win-flawless"));
                }
                ui.stars(best.stars, 18.0).role(Role::Image, say!("ui-stars", stars = best.stars));
            });
        }
        ui.button(
            Button::new("share", say!("menu-share"), Exchange::Share(level.clone()))
                .icon(Icon::Share),
        )
        .first_focus(true);
        if play.about.home != Home::Editor {
            ui.button(
                Button::new("edit", say!("menu-edit"), OpenEditor::Copy(level.clone()))
                    .icon(Icon::Pencil),
            );
        }
        if let Next::NewPuzzle(practice) = play.about.next {
            ui.button(
                Button::new("new puzzle", say!("endless-new"), NewPuzzle(practice))
                    .icon(Icon::Infinity),
            );
        }
        if let Some(technique) = play.about.practice {
            let label = say!("endless-practice", technique = technique);
            ui.button(
                Button::new("practise", label, NewPuzzle(Some(technique))).icon(Icon::Infinity),
            );
        }
        ui.button(
            Button::new("routes", say!("menu-routes"), Go::Open(Overlay::Routes)).icon(Icon::Eye),
        );
        ui.button(
            Button::new("guide", say!("guide-title"), Go::Open(Overlay::Guide)).icon(Icon::Book),
        );
        ui.button(
            Button::new("settings", say!("settings-title"), Go::Open(Overlay::Settings))
                .icon(Icon::Sliders),
        );
    });
}

fn describe_routes(mut canvas: Canvas, board: BoardView) {
    canvas.dialog(say!("menu-routes"), 560.0, Go::Back, |ui| {
        for route in board.routes(None) {
            ui.card(column(0.0), |ui| _ = ui.text(Style::Body, route));
        }
    });
}
