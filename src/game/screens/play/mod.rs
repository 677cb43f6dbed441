//! Playing a level, from wherever it came.

mod catch_up;
mod counters;
mod hinting;
mod hud;
mod menu;
mod moves;
mod remarks;
mod result;
mod review;
mod stopwatch;
mod tools;
mod win;

use bevy::prelude::*;

#[cfg(test)]
pub use review::Review;

use super::Screen;
use super::navigation::shows;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        catch_up::plugin,
        stopwatch::plugin,
        moves::plugin,
        hinting::plugin,
        win::plugin,
        review::plugin,
        hud::plugin,
        menu::plugin,
    ));
}

fn shows_level() -> impl SystemCondition<()> {
    IntoSystem::into_system(shows(Screen::Playing).or_else(shows(Screen::Solved)))
}
