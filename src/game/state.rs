//! The screens, and the order of work within a frame.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    Title,
    LevelSelect,
    Playing,
    Solved,
    /// More to do with the level in play.
    LevelMenu,
    /// A level could not be opened.
    Broken,
    Daily,
    Endless,
    MyLevels,
    Editor,
    /// The size, stock, name and tip of the level in the editor.
    Details,
    TextEntry,
    Guide,
    Settings,
}

/// One frame, in order. Everything runs one way, so a tap shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices and the platform become `Action`s.
    Input,
    /// Screens apply the actions.
    Act,
    /// The screen says what the board holds.
    Stage,
    /// The board's entities follow, and the beams are traced.
    Board,
    /// Wins, effects and sounds answer the new light.
    React,
    /// The screen's interface is built again, if anything changed.
    Draw,
    /// Focus, hover and saving.
    Finish,
}

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.init_state::<Screen>().configure_sets(
        Update,
        // Tweens step first, so that a new one is not swallowed by the long delta after a rest.
        (bevy_tweening::AnimationSystem::AnimationUpdate, Input, Act, Stage, Board, React, Draw, Finish).chain(),
    );
}
