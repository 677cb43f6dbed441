//! Why a level could not be opened.

use bevy::prelude::*;

use super::Screen;
use super::navigation::{AddScreen, Go};
use crate::game::language::Language;
use crate::game::ui::{Button, Canvas, Page, Style, column};
use crate::text::shorten;
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Broken, describe_fault);
}

#[derive(Resource)]
pub struct Fault {
    cause: Phrase,
    advice: Phrase,
    home: Screen,
}

impl Fault {
    pub fn in_pack(cause: Phrase) -> Self {
        Self { cause, advice: say!("broken-in-pack"), home: Screen::Room }
    }

    pub fn in_file(cause: Phrase) -> Self {
        Self { cause, advice: say!("broken-in-file"), home: Screen::Title }
    }

    pub fn in_folder(cause: Phrase) -> Self {
        Self { cause, advice: say!("broken-in-folder"), home: Screen::Title }
    }

    pub fn show(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.trigger(Go::To(Screen::Broken));
    }
}

fn describe_fault(mut canvas: Canvas, fault: Res<Fault>, language: Res<Language>) {
    // It may quote the file.
    let cause = Phrase::verbatim(shorten(&language.text(&fault.cause), 600));
    let page =
        Page { title: say!("broken-title"), width: 640.0, back: Button::back(Go::To(fault.home)) };
    canvas.page(page, |ui| {
        ui.card(column(0.0), |ui| _ = ui.text(Style::Body, cause));
        ui.text(Style::Muted, fault.advice.clone());
    });
}
