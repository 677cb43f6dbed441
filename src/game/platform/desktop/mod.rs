//! Linux, macOS and Windows.

mod console;
mod files;
mod startup;
mod waking;

use std::path::PathBuf;

use bevy::clipboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;
use bevy::render::renderer::RenderDevice;
use bevy::window::{WindowFocused, WindowMode, WindowOccluded, WindowResizeConstraints};

pub use super::native::{answer, language_source, log_plugin, text_input_plugin};
pub use startup::prepare;

use super::native::{NOTICES, system_languages, watch_date};
use super::{Capabilities, Incoming, OpenedSave, Request, Waker};
use crate::progress::{FileStore, Saver};
use crate::text::{Catalogue, Phrase, language, say};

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
    app.add_plugins((super::awake::plugin, super::speaker::plugin));
    let save = OpenedSave::new(FileStore(data_folder()));
    // By now the save has made its folder.
    files::watch_store(
        &data_folder(),
        save.saver.own_part(),
        app.world().resource::<Waker>().clone(),
    );
    app.insert_resource(save)
        .insert_resource(Capabilities { languages: system_languages(), ..default() })
        .insert_resource(RenderErrorHandler(|error, _, _| {
            console::stop(say!("startup-stopped-drawing", cause = &error.description))
        }))
        .add_plugins(waking::plugin)
        .add_systems(Startup, (startup::open_argument, watch_date, watch_motion_setting))
        .add_systems(
            PreUpdate,
            (files::read_dropped, merge_on_focus, report_hiding, keep_within_texture_limit),
        )
        .add_systems(PostUpdate, serve_requests);
}

/// Puts into words what is said outside the game's window, and perhaps before there is one.
fn in_words(phrase: &Phrase) -> String {
    let chosen = Saver::peek(Box::new(FileStore(data_folder()))).settings().language.clone();
    let tag = language::choose(&chosen.into_iter().chain(system_languages()).collect::<Vec<_>>());
    Catalogue::new(tag, &language::source(tag)).text(phrase)
}

/// It lasts until the result is dropped. Not every desktop allows it.
pub fn keep_screen_on(_: &Waker) -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request.display(true).reason("Light Box").app_reverse_domain("lightbox").create().ok()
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

/// The renderer fails on a window that is wider or higher than its largest texture.
fn keep_within_texture_limit(mut window: Single<&mut Window>, device: If<Res<RenderDevice>>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn watch_motion_setting(waker: Res<Waker>, _main_thread: NonSendMarker) {
    let waker = waker.clone();
    let report = move |system: mundy::Preferences| {
        waker.send(Incoming::ReducedMotion(system.reduced_motion == mundy::ReducedMotion::Reduce))
    };
    // For as long as the game runs.
    std::mem::forget(mundy::Preferences::subscribe(mundy::Interest::ReducedMotion, report));
}

fn report_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    mut incoming: MessageWriter<Incoming>,
) {
    let event =
        |window: &WindowOccluded| if window.occluded { Incoming::Hidden } else { Incoming::Shown };
    incoming.write_batch(occlusions.read().map(event));
}

/// A folder's changes cannot always be watched, as on a network drive.
fn merge_on_focus(
    mut focused: MessageReader<WindowFocused>,
    mut incoming: MessageWriter<Incoming>,
) {
    if focused.read().last().is_some_and(|window| window.focused) {
        incoming.write(Incoming::StoreChanged);
    }
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    (mut clipboard, waker): (ResMut<Clipboard>, Res<Waker>),
    mut window: Single<&mut Window>,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => waker.send(Incoming::Copied(clipboard.set_text(text).is_ok())),
            Request::Paste => waker.send(match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => Incoming::Text(text),
                _ => Incoming::Notice(say!("notice-clipboard-empty")),
            }),
            Request::SaveFile { name, contents } => {
                files::save(name, contents.clone(), waker.clone())
            }
            Request::Notices => {
                files::save("LICENSE-dependencies.txt", NOTICES.into(), waker.clone())
            }
            Request::OpenFile => files::open(waker.clone()),
            Request::Fullscreen(true) => {
                window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current)
            }
            Request::Fullscreen(false) => window.mode = WindowMode::Windowed,
            _ => {}
        }
    }
}
