//! What the desktop and phones share.

use std::time::Duration;

use bevy::prelude::*;
use chrono::Local;

pub use bevy::tasks::futures_lite::future::yield_now as pause;

use super::{Incoming, Waker};

pub fn log_plugin(app: &mut App) {
    app.add_plugins(bevy::log::LogPlugin { level: bevy::log::Level::ERROR, ..default() });
}

/// By looking, because a timer set for midnight would miss a sleep or a change of time zone.
pub fn watch_date(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let mut last = Local::now().date_naive();
        loop {
            std::thread::sleep(Duration::from_secs(2));
            let today = Local::now().date_naive();
            if std::mem::replace(&mut last, today) != today {
                waker.send(Incoming::NewDay);
            }
        }
    });
}
