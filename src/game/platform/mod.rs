//! Everything that differs between desktop, web and phones, behind two kinds of message.

#[cfg(any(test, target_family = "wasm"))]
pub mod dom;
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
use std::time::Duration;

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use parley::fontique::Blob;

pub use host::{
    host_plugin, language_source, log_plugin, pause, prepare, primary_window, text_input_plugin,
};

use super::phase::Phase;
use crate::progress::{Saver, Store};
use crate::puzzle::pack::Bundle;
use crate::text::Phrase;

/// The side that the game sees. `host_plugin` is the side that talks to the system.
pub fn plugin(app: &mut App) {
    let proxy = app
        .world()
        .get_resource::<EventLoopProxyWrapper>()
        .map(|wrapper| Arc::new((**wrapper).clone()));
    app.add_message::<Request>()
        .add_message::<Incoming>()
        .insert_resource(Waker { proxy, mail: default() })
        .init_resource::<Capabilities>()
        .init_resource::<SafeArea>()
        .add_systems(
            Update,
            (deliver_mail.in_set(DeliverMail), follow_system).chain().in_set(Phase::Receive),
        );
}

/// Hands over what was sent through the `Waker`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DeliverMail;

/// Put in by the platform, and taken out by the game at its start.
#[derive(Resource)]
pub struct Stores {
    pub progress: Saver,
    pub preferences: Box<dyn Store>,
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
        contents: Vec<u8>,
    },
    /// Answered with `Incoming::File`.
    OpenFile,
    Announce(String),
    /// Whether the screen has a way back. It is first sent with the first screen, so the web page
    /// takes it as the sign to remove its cover.
    CanGoBack(bool),
    /// Answered with `Incoming::LargeFont`.
    LargeFont,
    Fullscreen(bool),
    /// A sound is about to play, for at most this long.
    Sound(Duration),
    /// There is now something saved that the player would miss.
    KeepStorage,
}

/// From the platform to the game.
#[derive(Message, Clone, Debug)]
#[allow(dead_code, reason = "no platform sends them all")]
pub enum Incoming {
    Text(String),
    File(Vec<u8>),
    /// The level or pack file named on the command line, at the start and after each save.
    Watched {
        name: String,
        contents: Result<Vec<u8>, String>,
    },
    /// The pack in a folder that was named on the command line.
    Folder(Result<Bundle, Phrase>),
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
    /// The system's setting, each time that it changes.
    ReducedMotion(bool),
    /// Work in the background has its result.
    JobDone,
    /// The font for Chinese, Japanese and Korean.
    LargeFont(Blob<u8>),
    Notice(Phrase),
}

/// What this platform has and prefers.
#[derive(Resource, Clone)]
pub struct Capabilities {
    pub has_files: bool,
    pub has_fullscreen: bool,
    pub has_quit: bool,
    pub has_bloom: bool,
    /// It lays its own inputs over the game's text fields.
    pub has_own_text_fields: bool,
    /// It can enlarge the whole interface, as a browser does.
    pub has_zoom: bool,
    pub prefers_reduced_motion: bool,
    pub bloom_by_default: bool,
    /// The tags of the languages that the player prefers, the most wanted first.
    pub languages: Vec<String>,
    /// The address that a shared link points to, where there is one.
    pub page_url: Option<String>,
}

/// The desktop's.
impl Default for Capabilities {
    fn default() -> Self {
        Self {
            has_files: true,
            has_fullscreen: true,
            has_quit: true,
            has_bloom: true,
            has_own_text_fields: false,
            has_zoom: false,
            prefers_reduced_motion: false,
            bloom_by_default: true,
            languages: Vec::new(),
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
    mail: Arc<Mutex<CommandQueue>>,
}

impl Waker {
    pub fn wake(&self) {
        if let Some(proxy) = &self.proxy {
            // It fails only when the game has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    }

    /// Runs the command at the start of the next frame.
    pub fn queue(&self, command: impl FnOnce(&mut World) + Send + 'static) {
        if let Ok(mut mail) = self.mail.lock() {
            mail.push(command);
        }
        self.wake();
    }

    pub fn send(&self, event: Incoming) {
        self.queue(|world| _ = world.write_message(event));
    }

    /// Whether a job or a save holds a copy, and so may yet send something.
    #[cfg(test)]
    pub fn is_lent(&self) -> bool {
        Arc::strong_count(&self.mail) > 1
    }
}

fn deliver_mail(mut commands: Commands, waker: Res<Waker>) {
    if let Ok(mut mail) = waker.mail.lock() {
        commands.append(&mut mail);
    }
}

fn follow_system(mut incoming: MessageReader<Incoming>, mut platform: ResMut<Capabilities>) {
    for event in incoming.read() {
        if let Incoming::ReducedMotion(is_reduced) = *event {
            platform.prefers_reduced_motion = is_reduced;
        }
    }
}
