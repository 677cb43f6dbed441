//! A win: noticing it, recording it, and playing the level again.

use bevy::prelude::*;

use super::shows_level;
use crate::game::board::{Aim, LevelSolved};
use crate::game::clock::Clock;
use crate::game::notice::Announcement;
use crate::game::phase::Phase;
use crate::game::platform::Request;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::game::screens::navigation::Go;
use crate::game::screens::session::{Begin, Origin, Play, Reveal};
use crate::progress::Best;
use crate::puzzle::{Attempt, Trace};
use crate::text::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_observer(replay).add_systems(
        Update,
        (notice_win, record_win).chain().in_set(Phase::React).run_if(shows_level()),
    );
}

#[derive(Event, Clone)]
pub struct Replay;

fn notice_win(
    mut commands: Commands,
    mut solved: MessageReader<LevelSolved>,
    mut play: ResMut<Play>,
    mut aim: ResMut<Aim>,
) {
    // The message may be left over from the board before this one.
    if solved.read().count() > 0 && !play.is_won && Trace::of(play.attempt.board()).is_solved() {
        (play.is_won, play.reveal, aim.0) = (true, Reveal::Nothing, None);
        // Not by `Go`, because the board and most of the widgets stay.
        commands.set_state(Screen::Solved);
        let Best { stars, moves } = play.result();
        let said = [say!("win-spoken", moves = moves, stars = stars)].into_iter();
        let flawless = play.is_flawless().then(|| say!("win-flawless.spoken"));
        commands.write_message(Announcement(Phrase::sentences(said.chain(flawless))));
    }
}

/// Runs again if par is proved only after the win.
fn record_win(
    (play, clock): (Res<Play>, Res<Clock>),
    mut progress: ResMut<Progress>,
    mut recorded: Local<Option<Best>>,
    mut requests: MessageWriter<Request>,
) {
    let result = play.is_won.then(|| play.result());
    let is_news = std::mem::replace(&mut *recorded, result) != result;
    let (Some(result), Some(key), true) = (result, &play.key, is_news) else { return };
    progress.forget_attempt(key);
    let lessons = [play.lesson.map(|it| it.key), play.tool_lesson.map(|it| it.key)];
    progress.lessons.extend(lessons.into_iter().flatten().map(String::from));
    if let Some(date) = play.origin.date() {
        progress.record_effort(key, play.attempt.notes().effort);
        progress.record_daily_win(date, clock.now());
    }
    match play.origin {
        Origin::Endless => {
            progress.edit_endless(|endless| endless.record_win(play.attempt.level()))
        }
        _ => {
            progress.record_win(key, result);
            if play.is_flawless() {
                progress.record_flawless(key);
            }
        }
    }
    requests.write(Request::KeepStorage);
}

fn replay(_: On<Replay>, mut commands: Commands, mut play: ResMut<Play>) {
    let level = play.attempt.level().clone();
    if play.origin == Origin::Endless {
        // The record has let this puzzle go, so there is nowhere to save it.
        (play.attempt, play.key, play.is_won) = (Attempt::new(level), None, false);
        commands.trigger(Go::To(Screen::Playing));
    } else {
        commands.trigger(Begin { origin: play.origin, level });
    }
}
