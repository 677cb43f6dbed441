//! Who and what made the game.

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use crate::game::ui::{Canvas, Style};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Credits, describe_credits);
}

fn describe_credits(mut canvas: Canvas) {
    canvas.dialog(say!("credits-title"), 520.0, Go::Back, |ui| {
        for [title, text] in [
            [say!("credits-game"), say!("credits-game.text")],
            [say!("credits-senses"), say!("credits-senses.text")],
            [
                say!("credits-tools"),
                Phrase::sentences([say!("credits-tools.text"), say!("credits-tools.notices")]),
            ],
            [say!("credits-type"), say!("credits-type.text")],
            [say!("credits-thanks"), say!("credits-thanks.text")],
        ] {
            ui.section(title);
            ui.text(Style::Body, text);
        }
    });
}
