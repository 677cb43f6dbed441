//! Everything that differs between desktop, web and phones, behind two kinds of message.

#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
#[path = "desktop/mod.rs"]
mod host;
#[cfg(any(target_os = "android", target_os = "ios"))]
#[path = "mobile.rs"]
mod host;
#[cfg(target_family = "wasm")]
#[path = "web.rs"]
mod host;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub use host::{host_plugin, log_plugin, pause, prepare, primary_window};

use super::state::{Phase, Screen};

/// The side that the game sees. `host_plugin` is the side that talks to the system.
pub fn plugin(app: &mut App) {
    let proxy = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|wrapper| Arc::new((**wrapper).clone()));
    app.add_message::<Request>()
        .add_message::<Incoming>()
        .insert_resource(Waker { proxy, mail: default() })
        .init_resource::<Traits>()
        .init_resource::<SafeArea>()
        .add_systems(
            Update,
            deliver_mail.before(Phase::Input).run_if(not(in_state(Screen::Loading))),
        );
}

/// From the game to the platform.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    /// Answered with `Incoming::Copied`.
    Copy(String),
    /// Answered with `Incoming::Text`.
    Paste,
    SaveFile {
        name: String,
        text: String,
    },
    /// Answered with `Incoming::File`.
    OpenFile,
    Announce(String),
    Fullscreen(bool),
    /// A sound is about to play.
    Sound,
    /// There is now something saved that the player would miss.
    KeepStorage,
}

/// From the platform to the game.
#[derive(Message, Clone, Debug)]
#[allow(dead_code, reason = "no platform sends them all")]
pub enum Incoming {
    Text(String),
    File(Vec<u8>),
    /// The level file named on the command line, at the start and after each save.
    Watched {
        name: String,
        contents: Result<Vec<u8>, String>,
    },
    /// Whether the text reached the clipboard.
    Copied(bool),
    /// The local date has changed.
    NewDay,
    /// The system has stopped the game's sound, as for a phone call.
    SoundInterrupted,
    /// The browser's Back button.
    Back,
    /// Another copy of the game may have saved.
    StoreChanged,
    /// The game is out of sight.
    Hidden,
    /// The player left full screen by the platform's own means.
    LeftFullscreen,
    /// Work in the background has its result.
    JobDone,
    Notice(String),
}

/// What this platform has and prefers.
#[derive(Resource, Clone)]
pub struct Traits {
    pub has_files: bool,
    pub has_fullscreen: bool,
    pub has_quit: bool,
    pub has_bloom: bool,
    /// Screen readers find the focused button by themselves.
    pub has_accessibility_tree: bool,
    pub prefers_reduced_motion: bool,
    pub bloom_by_default: bool,
    /// The address that a shared link points to, where there is one.
    pub page_url: Option<String>,
}

/// The desktop's.
impl Default for Traits {
    fn default() -> Self {
        Self {
            has_files: true,
            has_fullscreen: true,
            has_quit: true,
            has_bloom: true,
            has_accessibility_tree: true,
            prefers_reduced_motion: false,
            bloom_by_default: true,
            page_url: None,
        }
    }
}

/// How far notches and system bars reach into the window, in logical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SafeArea {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

/// Lets another thread, or the browser, get a frame out of a resting game.
#[derive(Resource, Clone)]
pub struct Waker {
    proxy: Option<Arc<EventLoopProxy<WinitUserEvent>>>,
    mail: Arc<Mutex<Vec<Incoming>>>,
}

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.proxy {
            // It fails only when the game has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }

    pub fn send(&self, event: Incoming) {
        if let Ok(mut mail) = self.mail.lock() {
            mail.push(event);
        }
        self.wake();
    }
}

fn deliver_mail(waker: Res<Waker>, mut incoming: MessageWriter<Incoming>) {
    if let Ok(mut mail) = waker.mail.lock() {
        incoming.write_batch(mail.drain(..));
    }
}
