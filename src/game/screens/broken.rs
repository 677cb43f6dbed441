//! Why a level could not be opened.

use bevy::prelude::*;

use crate::game::state::{Phase, Screen};
use crate::game::ui::{Canvas, Style, Widgets, column, shorten};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_fault.in_set(Phase::Draw).run_if(in_state(Screen::Broken)));
}

#[derive(Resource)]
pub struct Fault {
    cause: String,
    advice: &'static str,
    pub home: Screen,
}

impl Fault {
    pub fn in_pack(cause: &str) -> Self {
        Self {
            cause: cause.into(),
            advice: "The other levels can still be played.",
            home: Screen::LevelSelect,
        }
    }

    pub fn in_file(cause: String) -> Self {
        Self {
            cause,
            advice: "Save the file again, and it will be opened at once.",
            home: Screen::Title,
        }
    }

    pub fn show(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.set_state(Screen::Broken);
    }
}

fn draw_fault(mut canvas: Canvas, fault: Res<Fault>) {
    canvas.page("This level is broken", 640.0, |ui| {
        ui.card(column(0.0), |ui| _ = ui.text(Style::Body, &shorten(&fault.cause, 600)));
        ui.text(Style::Muted, fault.advice);
    });
}
