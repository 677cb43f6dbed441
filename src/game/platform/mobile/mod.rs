//! Android and iOS.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
pub mod system;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, ScreenEdge, WindowMode};

pub use super::native::{answer, language_source, log_plugin, text_input_plugin};

use super::native::{NOTICES, system_languages, watch_date};
use super::{Capabilities, Incoming, OpenedSave, Request, SafeArea, Waker};
use crate::progress::FileStore;
use crate::text::say;

pub fn prepare() {}

pub fn primary_window() -> Window {
    Window {
        resizable: false,
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        prefers_status_bar_hidden: true,
        prefers_home_indicator_hidden: true,
        // On iOS, a drag from the edge then reaches the board first.
        preferred_screen_edges_deferring_system_gestures: ScreenEdge::All,
        ..default()
    }
}

pub fn host_plugin(app: &mut App) {
    app.add_plugins((super::awake::plugin, super::speaker::plugin));
    let platform = Capabilities {
        has_files: false,
        has_fullscreen: false,
        has_quit: false,
        has_keys: false,
        has_share_sheet: true,
        // Bloom draws wrongly on some Android phones.
        bloom_by_default: cfg!(target_os = "ios"),
        languages: system_languages(),
        ..default()
    };
    app.insert_resource(platform)
        .insert_resource(OpenedSave::new(FileStore(system::data_folder().unwrap_or_default())))
        .add_systems(Startup, watch_date)
        .add_systems(PreUpdate, (measure_safe_area, report_suspension))
        .add_systems(PostUpdate, serve_requests);
    #[cfg(target_os = "android")]
    app.add_systems(PostUpdate, system::bring_keyboard_back);
}

fn measure_safe_area(
    window: Single<(Entity, &Window)>,
    mut safe: ResMut<SafeArea>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if let Some(content) = system::content_area(entity).filter(|area| !area.is_empty()) {
        let logical = |pixels: IVec2| pixels.max(IVec2::ZERO).as_vec2() / window.scale_factor();
        let bottom_right = logical(window.physical_size().as_ivec2() - content.max);
        safe.set_if_neq(SafeArea { top_left: logical(content.min), bottom_right });
    }
}

/// The game gets one last frame, in which it falls silent and saves.
fn report_suspension(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut incoming: MessageWriter<Incoming>,
) {
    for state in lifecycle.read() {
        match state {
            AppLifecycle::Suspended => _ = incoming.write(Incoming::Hidden),
            AppLifecycle::WillResume | AppLifecycle::Running => _ = incoming.write(Incoming::Shown),
            _ => {}
        }
    }
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    waker: Res<Waker>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => waker.send(Incoming::Copied(system::copy(text))),
            Request::Share { text, .. } if system::share(text).is_none() => {
                waker.send(Incoming::Copied(system::copy(text)));
            }
            Request::Notices => _ = system::share(NOTICES),
            Request::Paste => {
                let empty = || Incoming::Notice(say!("notice-clipboard-empty"));
                waker.send(system::paste().map_or_else(empty, Incoming::Text));
            }
            _ => {}
        }
    }
}

/// It lasts until the result is dropped. The waker takes both calls to the main thread.
pub fn keep_screen_on(waker: &Waker) -> impl Drop {
    struct Hold(Waker);
    impl Drop for Hold {
        fn drop(&mut self) {
            self.0.queue(|_| system::keep_screen_on(false));
        }
    }
    waker.queue(|_| system::keep_screen_on(true));
    Hold(waker.clone())
}
