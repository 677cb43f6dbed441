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
    /// Asks before progress is erased.
    Reset,
}

/// One frame, in order. Everything runs one way, so a tap shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices and the platform become `Action`s.
    Input,
    /// What is open follows what another window has saved.
    CatchUp,
    /// Screens apply the actions.
    Act,
    /// A screen that has just opened is made ready.
    Open,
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
    // Tweens step first, so that a new one is not swallowed by the long delta after a rest.
    let tweens = bevy_tweening::AnimationSystem::AnimationUpdate;
    app.init_state::<Screen>()
        .configure_sets(
            Update,
            (tweens, Input, CatchUp, Act, Open, Stage, Board, React, Draw, Finish).chain(),
        )
        .add_systems(
            Update,
            (change_screen.after(Act).before(Open), change_screen.after(React).before(Draw)),
        );
}

/// Within the frame, so that a screen is never drawn with the data of the next one.
fn change_screen(world: &mut World) {
    if !matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
        // From one level to another is a change too.
        world.resource_mut::<State<Screen>>().set_changed();
    }
}
