//! Erasing progress, after the player has been asked and offered an export.

use bevy::prelude::*;

use super::exchange::Exchange;
use super::navigation::{AddScreen, Go};
use super::{Overlay, Screen};
use crate::game::art::Icon;
use crate::game::saving::EraseProgress;
use crate::game::ui::{Button, Canvas, Style};
use crate::text::say;

pub fn plugin(app: &mut App) {
    app.add_overlay(Overlay::Reset, describe_reset).add_observer(
        |_: On<EraseProgress>, mut commands: Commands| commands.trigger(Go::To(Screen::Title)),
    );
}

fn describe_reset(mut canvas: Canvas) {
    canvas.dialog(say!("reset-title"), 520.0, Go::Back, |ui| {
        ui.text(Style::Body, say!("reset-warning"));
        ui.section(say!("reset-export"));
        ui.text(Style::Muted, say!("reset-export.why"));
        ui.button(Button::new("export", say!("transfer-export"), Exchange::Export).primary())
            .first_focus(true);
        ui.section(say!("reset-decide"));
        ui.button(Button::new("keep", say!("reset-keep"), Go::Back));
        ui.button(Button::new("erase", say!("reset-erase"), EraseProgress).icon(Icon::Bin));
    });
}
