//! Who and what made the game.

use bevy::prelude::*;

use super::Overlay;
use super::navigation::{AddScreen, Go};
use crate::game::art::Icon;
use crate::game::platform::Request;
use crate::game::ui::{Button, Canvas, Style};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Credits, describe_credits).add_observer(show_notices);
}

#[derive(Event, Clone)]
struct ShowNotices;

fn show_notices(_: On<ShowNotices>, mut requests: MessageWriter<Request>) {
    requests.write(Request::Notices);
}

fn describe_credits(mut canvas: Canvas) {
    canvas.dialog(say!("credits-title"), 520.0, Go::Back, |ui| {
        for [title, text] in [
            [say!("credits-game"), say!("credits-game.text")],
            [say!("credits-senses"), say!("credits-senses.text")],
            [say!("credits-tools"), say!("credits-tools.text")],
            [say!("credits-type"), say!("credits-type.text")],
            [say!("credits-thanks"), say!("credits-thanks.text")],
        ] {
            ui.section(title);
            ui.text(Style::Body, text);
        }
        ui.button(Button::new("notices", say!("credits-notices"), ShowNotices).icon(Icon::Book));
    });
}
