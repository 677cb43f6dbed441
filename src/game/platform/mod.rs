//! Everything that differs between desktop, web and phones, behind two kinds of message.

#[cfg(not(target_family = "wasm"))]
mod awake;
#[cfg(any(test, target_family = "wasm"))]
pub mod dom;
#[cfg(not(any(target_family = "wasm", target_os = "android", target_os = "ios")))]
#[path = "desktop/mod.rs"]
mod host;
#[cfg(any(target_os = "android", target_os = "ios"))]
#[path = "mobile/mod.rs"]
mod host;
#[cfg(target_family = "wasm")]
#[path = "web.rs"]
mod host;
mod messages;
#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(any(test, target_family = "wasm"))]
pub mod page;
#[cfg(not(target_family = "wasm"))]
mod speaker;

use std::sync::{Arc, Mutex};

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub use host::{answer, host_plugin, log_plugin, prepare, primary_window, text_input_plugin};

#[cfg(target_os = "ios")]
pub use host::system::now;
pub use messages::{Fetched, Incoming, Request};

use super::phase::Phase;
use crate::progress::{Record, Saver, Store};

/// Adds the side that the game sees. `host_plugin` is the side that talks to the system.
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
        .add_systems(Phase::Receive, (deliver_mail, follow_system).chain());
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(PostUpdate, native::serve_built_in_files);
}

#[cfg(not(target_os = "ios"))]
pub fn now() -> crate::progress::Moment {
    chrono::Local::now().fixed_offset()
}

/// The platform puts it in, and the game takes it out at its start.
#[derive(Resource)]
pub struct OpenedSave {
    pub saver: Saver,
    pub record: Record,
}

impl OpenedSave {
    pub fn new(store: impl Store + 'static) -> Self {
        let (saver, record) = Saver::open(Box::new(store));
        Self { saver, record }
    }
}

/// Says what this platform has and prefers.
#[derive(Resource, Clone)]
pub struct Capabilities {
    pub has_files: bool,
    pub has_fullscreen: bool,
    pub has_quit: bool,
    /// It becomes true at the first press of a key or a gamepad's button.
    pub has_keys: bool,
    pub has_share_sheet: bool,
    pub has_bloom: bool,
    /// It lays its own inputs over the game's text fields.
    pub has_own_text_fields: bool,
    /// It can enlarge the whole interface, as a browser does.
    pub has_zoom: bool,
    /// It is a part of a web page, whose Tab key it takes over.
    pub is_in_a_page: bool,
    pub prefers_reduced_motion: bool,
    pub bloom_by_default: bool,
    /// The player prefers the languages with these tags, the most wanted first.
    pub languages: Vec<String>,
    /// Gives the Fluent source of a language, if that is in the program.
    pub language_source: fn(&str) -> Option<String>,
    /// A shared link points to this address, where there is one.
    pub page_url: Option<String>,
}

/// These are the desktop's.
impl Default for Capabilities {
    fn default() -> Self {
        Self {
            has_files: true,
            has_fullscreen: true,
            has_quit: true,
            has_keys: true,
            has_share_sheet: false,
            has_bloom: true,
            has_own_text_fields: false,
            has_zoom: false,
            is_in_a_page: false,
            prefers_reduced_motion: false,
            bloom_by_default: true,
            languages: Vec::new(),
            language_source: host::language_source,
            page_url: None,
        }
    }
}

/// Says how far notches and system bars reach into the window, in logical pixels.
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

    /// Says whether a job or a save holds a copy, and so may yet send something.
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
