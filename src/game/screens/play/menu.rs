//! More to do with the level in play.

use bevy::prelude::*;

use super::{Origin, Play};
use crate::game::action::Action;
use crate::game::art::Icon;
use crate::game::platform::Traits;
use crate::game::saving::Progress;
use crate::game::state::{Phase, Screen};
use crate::game::ui::{Button, Canvas, FirstFocus, Style, Widgets, count, row, shorten};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_menu.in_set(Phase::Draw).run_if(in_state(Screen::LevelMenu)));
}

fn draw_menu(
    mut canvas: Canvas,
    (play, progress, traits): (Res<Play>, Res<Progress>, Res<Traits>),
) {
    let level = play.attempt.level();
    canvas.page(&shorten(&level.name, 40), 460.0, |ui| {
        if let Some(tip) = &level.tip {
            ui.text(Style::Muted, &shorten(tip, 1000));
        }
        if let Some(best) = play.key.as_ref().and_then(|key| progress.best(key)) {
            ui.card(row(8.0), |ui| {
                ui.text(Style::Body, &format!("Your best: {}", count(best.moves, "move")));
                ui.spacer();
                ui.stars(best.stars, 18.0);
            });
        }
        Button::labelled(Icon::Share, "Share this level", Action::Share)
            .show(ui)
            .insert(FirstFocus);
        let is_endless = play.origin == Origin::Endless;
        let offers = [
            (traits.has_files, Icon::File, "Save as a file", Action::SaveLevelFile),
            (play.origin != Origin::Editor, Icon::Pencil, "Edit a copy", Action::EditCopy),
            (is_endless, Icon::Infinity, "New puzzle", Action::NewPuzzle),
            (
                is_endless && progress.endless.get().previous().is_some(),
                Icon::Undo,
                "Previous puzzle",
                Action::PreviousPuzzle,
            ),
            (true, Icon::Book, "Pieces, tips and keys", Action::Open(Screen::Guide)),
            (true, Icon::Sliders, "Settings", Action::Open(Screen::Settings)),
        ];
        for (_, icon, label, action) in offers.into_iter().filter(|offer| offer.0) {
            Button::labelled(icon, label, action).show(ui);
        }
    });
}
