//! The screens. Each answers actions, says what the board holds, and draws itself.

mod broken;
mod daily;
mod editor;
mod endless;
mod guide;
mod lessons;
mod level_select;
mod my_levels;
mod navigation;
mod order;
mod parcels;
mod play;
mod reset;
mod settings;
mod title;
mod toy;

use bevy::prelude::*;

#[cfg(test)]
pub use {editor::Editor, play::Play};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        toy::plugin,
        title::plugin,
        level_select::plugin,
        play::plugin,
        broken::plugin,
        daily::plugin,
        endless::plugin,
        my_levels::plugin,
        editor::plugin,
        guide::plugin,
        settings::plugin,
        reset::plugin,
        parcels::plugin,
    ));
}
