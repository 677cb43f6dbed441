//! Playing a level, from wherever it came.

mod catch_up;
mod counters;
mod hud;
mod menu;
mod moves;
mod result;
mod win;

use bevy::prelude::*;

use super::Screen;
use super::navigation::shows;

pub fn plugin(app: &mut App) {
    app.add_plugins((catch_up::plugin, moves::plugin, win::plugin, hud::plugin, menu::plugin));
}

fn shows_level() -> impl SystemCondition<()> {
    IntoSystem::into_system(shows(Screen::Playing).or_else(shows(Screen::Solved)))
}
