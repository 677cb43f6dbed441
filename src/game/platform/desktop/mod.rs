//! Linux, macOS and Windows.

mod files;
mod startup;

use std::path::PathBuf;

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowMode, WindowResizeConstraints};

pub use bevy::tasks::futures_lite::future::yield_now as pause;
pub use startup::prepare;

use super::{Incoming, Request, Waker};
use crate::game::saving::Storage;
use crate::progress::FileStore;

pub fn primary_window() -> Window {
    Window {
        name: Some("lightbox".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

pub fn host_plugin(app: &mut App) {
    app.insert_resource(Storage::new(FileStore::new(data_folder())))
        .add_systems(Startup, (startup::open_argument, wake_on_gamepad))
        .add_systems(PreUpdate, (files::read_dropped, merge_on_focus))
        .add_systems(PostUpdate, serve_requests);
}

fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("LIGHTBOX_DATA_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let usual = || {
        directories::ProjectDirs::from("", "", "lightbox").map(|folders| folders.data_dir().into())
    };
    chosen.or_else(usual).unwrap_or_else(|| "lightbox-data".into())
}

fn merge_on_focus(
    mut focused: MessageReader<WindowFocused>,
    mut incoming: MessageWriter<Incoming>,
) {
    if focused.read().last().is_some_and(|window| window.focused) {
        incoming.write(Incoming::StoreChanged);
    }
}

/// Bevy reads gamepads only within a frame, so a second reader waits for them and asks for one.
fn wake_on_gamepad(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else {
            return;
        };
        loop {
            if gamepads.next_event_blocking(None).is_some() {
                waker.wake();
            }
        }
    });
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    (mut clipboard, waker): (ResMut<Clipboard>, Res<Waker>),
    mut window: Single<&mut Window>,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => {
                if clipboard.set_text(text).is_err() {
                    waker.send(Incoming::Notice(
                        "The clipboard cannot be reached, so nothing was copied.".into(),
                    ));
                }
            }
            Request::Paste => waker.send(match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Incoming::Text(text),
                _ => Incoming::Notice("There is no text on the clipboard.".into()),
            }),
            Request::SaveFile { name, text } => files::save(name, text.clone(), waker.clone()),
            Request::OpenFile => files::open(waker.clone()),
            Request::Fullscreen(true) => {
                window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current)
            }
            Request::Fullscreen(false) => window.mode = WindowMode::Windowed,
            // AccessKit speaks, and the sound device needs no waking.
            Request::Announce(_) | Request::Sound => {}
        }
    }
}
