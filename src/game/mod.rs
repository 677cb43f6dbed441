//! The game, on Bevy. Each module has one plugin.

mod art;
mod board;
mod camera;
mod clock;
mod engine;
mod input;
mod job;
mod language;
mod lessons;
mod library;
mod notice;
mod phase;
mod platform;
mod rest;
mod saving;
mod screens;
mod sound;
#[cfg(test)]
mod tests;
mod ui;

use std::process::ExitCode;

use bevy::prelude::*;

/// Opens the game, and returns when its window is closed.
pub fn run_game() -> ExitCode {
    platform::prepare();
    let mut app = App::new();
    app.add_plugins((
        platform::log_plugin,
        engine::EnginePlugins,
        game_plugin,
        platform::host_plugin,
    ));
    if app.insert_resource(engine::frames_on_demand()).run().is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Adds the whole game but for the engine and the platform. The tests run it without a window.
fn game_plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        platform::plugin,
        clock::plugin,
        notice::plugin,
        saving::plugin,
        language::plugin,
        rest::plugin,
        library::plugin,
        art::plugin,
        camera::plugin,
        ui::plugin,
        board::plugin,
        input::plugin,
        sound::plugin,
        screens::plugin,
    ));
}
