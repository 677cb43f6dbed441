//! The order of work within a frame.

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

/// A frame goes in this order. Everything runs one way, so a tap shows in the frame that reads it.
///
/// The phases up to `FollowUp` come before Bevy changes states, and the others after it, so a
/// screen is never drawn with the data of the next one.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// The screen says what the board holds.
    Stage,
    /// The board's entities follow, and the beams are traced.
    Board,
    /// Effects answer the new light.
    React,
    /// The screen describes its widgets.
    DescribeScreen,
    /// The overlay on top of the screen describes its widgets.
    DescribeOverlay,
    /// The interface's entities are brought into line with the descriptions.
    Reconcile,
    /// Focus, hover, sound, speech and saving catch up with the frame.
    Finish,
}

pub fn plugin(app: &mut App) {
    use Phase::*;
    let before_states = [Receive, Input, CatchUp, Act, FollowUp];
    // Tweens step in `Update`, so a new one is not swallowed by the long delta after a rest.
    let after_tweens = [Stage, Board, React, DescribeScreen, DescribeOverlay, Reconcile, Finish];
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    before_states.into_iter().for_each(|phase| order.insert_before(StateTransition, phase));
    after_tweens.into_iter().rev().for_each(|phase| order.insert_after(Update, phase));
    // Each phase is a few short systems, which threads would only slow down.
    for phase in before_states.into_iter().chain(after_tweens) {
        app.edit_schedule(phase, |it| _ = it.set_executor(SingleThreadedExecutor::new()));
    }
}
