//! What the desktop and phones share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::futures_lite::future::yield_now;
use bevy_picking::events::{Pointer, Release};

use parley::fontique::Blob;

use super::{Incoming, Request, Waker};
use crate::daily;
use crate::puzzle::Work;
use crate::questions::Question;
use crate::text::language;

/// A job works for this long before it lets another have the thread, or can be cancelled.
const TURN: Duration = Duration::from_millis(5);

/// The system reads it from the program's file only when it is used.
static LARGE_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/large.ttf"));

/// The notices are in the program, because `cargo install` leaves no file beside it.
pub static NOTICES: &str = include_str!("../../../assets/LICENSE-dependencies.txt");

pub async fn answer<Q: Question>(question: Q) -> Q::Answer {
    let mut work = question.work();
    loop {
        let turn = Instant::now();
        while turn.elapsed() < TURN {
            if let Some(answer) = work.advance() {
                return answer;
            }
        }
        yield_now().await;
    }
}

pub fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Every language is in the program.
pub fn language_source(tag: &str) -> Option<String> {
    Some(language::source(tag))
}

/// Adds input methods, for text that the game draws itself.
pub fn text_input_plugin(app: &mut App) {
    // The plugin reads this message of Bevy's picking, which the game does not use.
    app.add_message::<Pointer<Release>>().add_plugins(bevy::ui_widgets::EditableTextInputPlugin);
}

pub fn serve_built_in_files(mut requests: MessageReader<Request>, waker: Res<Waker>) {
    for request in requests.read() {
        match request {
            Request::LargeFont => waker.send(Incoming::LargeFont(Blob::new(Arc::new(LARGE_FONT)))),
            Request::FetchDailies(name) => {
                waker.send(Incoming::Dailies(
                    name.clone(),
                    daily::built_in_file(name).map(Into::into),
                ));
            }
            _ => {}
        }
    }
}

pub fn log_plugin(app: &mut App) {
    app.add_plugins(bevy::log::LogPlugin { level: bevy::log::Level::ERROR, ..default() });
}

/// Wakes the game on a new day. It polls, because a timer set for midnight would miss a sleep or a
/// change of time zone.
pub fn watch_date(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let mut last = super::now().date_naive();
        loop {
            std::thread::sleep(Duration::from_secs(2));
            let today = super::now().date_naive();
            if std::mem::replace(&mut last, today) != today {
                waker.wake();
            }
        }
    });
}
