//! The time spent on a Daily: while its board can be seen, in a window that has the focus.

use bevy::prelude::*;
use chrono::TimeDelta;

use super::Play;
use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Incoming;
use crate::game::saving::{BeforeEnding, Progress};
use crate::game::screens::navigation::Overlays;
use crate::game::screens::{Overlay, Screen};
use crate::progress::Moment;

/// A longer wait without any input counts as this, because the player has surely been away.
const LONGEST_THOUGHT: TimeDelta = TimeDelta::minutes(10);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_systems(Phase::Input, count_time)
        .add_systems(Phase::Finish, run_while_thinking)
        .add_systems(OnExit(Screen::Playing), save_time)
        .add_systems(Last, save_time.in_set(BeforeEnding));
}

#[derive(Resource, Default)]
struct Stopwatch {
    /// It is the start of the last frame, if the board could be thought about from then on.
    running_since: Option<Moment>,
    is_hidden: bool,
}

fn count_time(
    (play, clock, mut stopwatch): (Option<ResMut<Play>>, Res<Clock>, ResMut<Stopwatch>),
    mut incoming: MessageReader<Incoming>,
) {
    for event in incoming.read() {
        match event {
            Incoming::Hidden => stopwatch.is_hidden = true,
            // With no frame between the hiding and this, the time since the last one was time away.
            Incoming::Shown if stopwatch.is_hidden => *stopwatch = default(),
            _ => {}
        }
    }
    if let (Some(mut play), Some(since)) = (play, stopwatch.running_since) {
        play.spend((clock.now() - since).clamp(TimeDelta::zero(), LONGEST_THOUGHT));
    }
    stopwatch.running_since = Some(clock.now());
}

fn run_while_thinking(
    (play, overlays, window): (Option<Res<Play>>, Res<Overlays>, Single<&Window>),
    mut stopwatch: ResMut<Stopwatch>,
) {
    // The routes in words are how a screen reader looks at the board.
    let is_in_sight = overlays.last().is_none_or(|&top| top == Overlay::Routes);
    let is_present = window.focused && !stopwatch.is_hidden;
    if !(is_in_sight && is_present && play.is_some_and(|play| play.is_timed())) {
        stopwatch.running_since = None;
    }
}

fn save_time(mut play: If<ResMut<Play>>, mut progress: ResMut<Progress>) {
    play.save_time(&mut progress);
}
