//! What the desktop and phones share.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy_picking::events::{Pointer, Release};
use chrono::Local;
use parley::fontique::Blob;

pub use bevy::tasks::futures_lite::future::yield_now as pause;

use super::{Incoming, Request, Waker};
use crate::daily;
use crate::text::language;

/// The system reads it from the program's file only when it is used.
static LARGE_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/large.ttf"));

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
        let mut last = Local::now().date_naive();
        loop {
            std::thread::sleep(Duration::from_secs(2));
            let today = Local::now().date_naive();
            if std::mem::replace(&mut last, today) != today {
                waker.wake();
            }
        }
    });
}
