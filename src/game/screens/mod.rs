//! The screens. Each has its state, its actions, and a system that describes its widgets.

mod broken;
mod daily;
mod editor;
mod endless;
mod guide;
mod level_select;
mod my_levels;
mod navigation;
mod pending_puzzle;
mod play;
mod reset;
mod sandbox;
mod session;
mod settings;
mod title;
mod transfer;

use bevy::prelude::*;

#[cfg(test)]
pub use {
    editor::Editor,
    navigation::Overlays,
    session::{Play, PlayLevel},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Title,
    LevelSelect,
    Playing,
    Solved,
    /// A level could not be opened.
    Broken,
    Daily,
    Endless,
    MyLevels,
    Editor,
}

/// Opens over a screen, or over another overlay, which waits under it as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Overlay {
    /// More to do with the level in play.
    LevelMenu,
    /// The routes of its light, in words.
    Routes,
    /// The size, stock, name and tip of the level in the editor.
    Details,
    Keyboard,
    Guide,
    Settings,
    /// Asks before progress is erased.
    Reset,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, session::plugin, transfer::plugin)).add_plugins((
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
    ));
}
