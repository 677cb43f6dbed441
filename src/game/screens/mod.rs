//! The screens. Each has its state, its actions, and a system that describes its widgets.

mod broken;
mod credits;
mod daily;
mod editor;
mod ending;
mod endless;
mod exchange;
mod guide;
mod keyboard;
mod languages;
mod map;
mod my_levels;
mod navigation;
mod pack_editor;
mod play;
mod receiving;
mod requests;
mod reset;
mod sandbox;
mod save_sign;
mod settings;
mod title;
mod tool_lessons;
mod transfer;
mod tray;
mod walkthrough;

use bevy::prelude::*;

#[cfg(test)]
pub use {
    editor::Editor,
    navigation::Overlays,
    play::{Play, PlayState, Tutor},
    requests::{Finished, PlayLevel, ShowEnding},
};

use crate::session::Home;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Screen {
    #[default]
    Loading,
    Title,
    /// The house shows every pack as a room.
    LevelSelect,
    Room,
    Playing,
    /// A level could not be opened.
    Broken,
    /// A pack, or the whole game, is finished.
    Ending,
    Daily,
    Endless,
    MyLevels,
    Editor,
}

impl From<Home> for Screen {
    fn from(home: Home) -> Self {
        match home {
            Home::Map => Self::Room,
            Home::Daily => Self::Daily,
            Home::Endless => Self::Endless,
            Home::MyLevels => Self::MyLevels,
            Home::Title => Self::Title,
            Home::Editor => Self::Editor,
        }
    }
}

/// Opens over a screen, or over another overlay, which waits under it as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Overlay {
    /// Offers more to do with the level in play.
    LevelMenu,
    /// Tells the routes of the level's light in words.
    Routes,
    /// Edits the size, stock, name and tip of the level in the editor.
    Details,
    /// Offers edits to the level in the editor.
    Suggestions,
    /// Asks whether a received pack is to replace its older version.
    ReplacePack,
    Keyboard,
    /// Edits the title and the levels of a player's pack.
    PackEditor,
    Guide,
    /// Offers the result of a Daily, to pass on.
    Share,
    /// Asks how something is to be sent or received.
    Exchange,
    Credits,
    Settings,
    Languages,
    /// Asks before progress is erased.
    Reset,
}

pub fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        receiving::plugin,
        save_sign::plugin,
        transfer::plugin,
        exchange::plugin,
        keyboard::plugin,
    ))
    .add_plugins((
        title::plugin,
        map::plugin,
        ending::plugin,
        credits::plugin,
        play::plugin,
        broken::plugin,
        daily::plugin,
        endless::plugin,
        my_levels::plugin,
        pack_editor::plugin,
        editor::plugin,
        guide::plugin,
        settings::plugin,
        languages::plugin,
        reset::plugin,
    ));
}
