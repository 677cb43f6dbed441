//! The order of work within a frame.

use bevy::prelude::*;

/// One frame, in order. Everything runs one way, so a tap shows in the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// What the platform and other threads have sent arrives.
    Receive,
    /// Devices choose handlers of the widgets.
    Input,
    /// What is open follows what another window has saved.
    CatchUp,
    /// The handlers run, one after another.
    Act,
    /// Screens save what the handlers changed, and start the work that it calls for.
    FollowUp,
    /// A screen that has just opened is made ready.
    Open,
    /// The screen says what the board holds.
    Stage,
    /// The board's entities follow, and the beams are traced.
    Board,
    /// Wins, effects and sounds answer the new light.
    React,
    /// The screen describes its widgets.
    DescribeScreen,
    /// So does the overlay on top of it.
    DescribeOverlay,
    /// The interface's entities are brought into line with the descriptions.
    Reconcile,
    /// Focus, hover, speech and saving.
    Finish,
}

pub fn plugin(app: &mut App) {
    use Phase::*;
    // Tweens step first, so that a new one is not swallowed by the long delta after a rest.
    let tweens = bevy_tweening::AnimationSystem::AnimationUpdate;
    let rules = (Receive, Input, CatchUp, Act, FollowUp, Open, Stage, Board, React).chain();
    let interface = (DescribeScreen, DescribeOverlay, Reconcile, Finish).chain();
    app.configure_sets(Update, (tweens, rules, interface).chain());
}
