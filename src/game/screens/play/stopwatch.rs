//! The time spent on a Daily: while its board is on show in a window that has the focus.

use bevy::prelude::*;
use chrono::TimeDelta;

use crate::game::clock::Clock;
use crate::game::phase::Phase;
use crate::game::platform::Incoming;
use crate::game::saving::{BeforeEnding, Progress};
use crate::game::screens::Screen;
use crate::game::screens::session::Play;
use crate::progress::Moment;

/// A longer wait without any input counts as this, because the player has surely been away.
const LONGEST_THOUGHT: TimeDelta = TimeDelta::minutes(10);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, count_time.in_set(Phase::Input))
        .add_systems(OnExit(Screen::Playing), save_time)
        .add_systems(Last, save_time.in_set(BeforeEnding));
}

fn count_time(
    (play, clock, window): (Option<ResMut<Play>>, Res<Clock>, Single<&Window>),
    mut incoming: MessageReader<Incoming>,
    mut last_frame: Local<Option<Moment>>,
) {
    let is_hidden = incoming.read().filter(|event| matches!(event, Incoming::Hidden)).count() > 0;
    let Some(mut play) = play.filter(|play| play.origin.date().is_some() && !play.is_won) else {
        return *last_frame = None;
    };
    let now = clock.now();
    let passed = last_frame.map_or(TimeDelta::zero(), |before| now - before);
    play.unsaved_time += passed.clamp(TimeDelta::zero(), LONGEST_THOUGHT);
    *last_frame = (window.focused && !is_hidden).then_some(now);
}

fn save_time(play: Option<ResMut<Play>>, mut progress: ResMut<Progress>) {
    if let Some(mut play) = play.filter(|play| !play.is_won && play.unsaved_time.num_seconds() > 0)
    {
        play.save(&mut progress);
    }
}
