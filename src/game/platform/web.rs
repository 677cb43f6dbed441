//! The browser, through the object that the page defines.

use std::io;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

use super::{Incoming, Request, Traits, Waker};
use crate::game::saving::Storage;
use crate::game::state::Screen;
use crate::progress::Store;

const RECORD_KEY: &str = "lightbox.progress";
const STORAGE_AT_RISK: &str = "This browser may erase your progress after a week away. To keep it, \
    export it from Settings, or add the game to your Home Screen and import it there.";

#[wasm_bindgen(js_namespace = lightbox)]
extern "C" {
    fn listen(callback: &JsValue);
    fn ready();
    fn fail(message: &str);
    fn announce(text: &str);
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn store(key: &str, value: &str) -> Result<(), JsValue>;
    fn copy(text: &str);
    fn paste();
    fn sounding();
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = openFile)]
    fn open_file();
    #[wasm_bindgen(js_name = pageUrl)]
    fn page_url() -> String;
    #[wasm_bindgen(js_name = setCanGoBack)]
    fn set_can_go_back(can: bool);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = isAndroid)]
    fn is_android() -> bool;
    #[wasm_bindgen(js_name = hasFullscreen)]
    fn has_fullscreen() -> bool;
    #[wasm_bindgen(js_name = hasFloatTextures)]
    fn has_float_textures() -> bool;
    #[wasm_bindgen(js_name = keepStorage)]
    fn keep_storage();
    #[wasm_bindgen(js_name = pause)]
    fn next_task() -> js_sys::Promise;
}

pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
}

/// There is no log, because the logger is a large part of a download.
pub fn log_plugin(_: &mut App) {}

/// Small at first, and so within any texture limit: the canvas then takes the size of the page.
pub fn primary_window() -> Window {
    Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        resolution: (320, 480).into(),
        ..default()
    }
}

/// Lets the browser draw. It lasts for as long as the tab is hidden.
pub async fn pause() {
    wasm_bindgen_futures::JsFuture::from(next_task()).await.ok();
}

pub fn host_plugin(app: &mut App) {
    let traits = Traits {
        has_quit: false,
        has_fullscreen: has_fullscreen(),
        has_bloom: has_float_textures(),
        has_accessibility_tree: false,
        prefers_reduced_motion: prefers_reduced_motion(),
        // Bloom draws wrongly in Chrome on some Android phones.
        bloom_by_default: !is_android(),
        page_url: Some(page_url()),
        ..default()
    };
    app.insert_resource(traits)
        .insert_resource(Storage::new(LocalStorage))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            fail(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Startup, listen_to_page)
        .add_systems(
            PostUpdate,
            (serve_requests, report_ready, report_screen.run_if(state_changed::<Screen>)),
        );
}

fn listen_to_page(waker: Res<Waker>) {
    let waker = waker.clone();
    let callback =
        Closure::<dyn Fn(String, JsValue)>::new(move |kind: String, payload: JsValue| {
            match kind.as_str() {
                "back" => waker.send(Incoming::Back),
                "text" => waker.send(Incoming::Text(payload.as_string().unwrap_or_default())),
                "file" => waker.send(Incoming::File(js_sys::Uint8Array::new(&payload).to_vec())),
                "storage" => waker.send(Incoming::StoreChanged),
                "storage-at-risk" => waker.send(Incoming::Notice(STORAGE_AT_RISK.into())),
                "copied" => waker.send(Incoming::Copied(true)),
                "copy-failed" => waker.send(Incoming::Copied(false)),
                "new-day" => waker.send(Incoming::NewDay),
                "hidden" => waker.send(Incoming::Hidden),
                "left-fullscreen" => waker.send(Incoming::LeftFullscreen),
                _ => waker.wake(),
            }
        });
    listen(&callback.into_js_value());
}

/// Takes the loading screen away once the first real screen has had time to be drawn.
fn report_ready(
    screen: Res<State<Screen>>,
    frame: Res<FrameCount>,
    mut loaded_at: Local<Option<u32>>,
) {
    if *screen != Screen::Loading && frame.0 == *loaded_at.get_or_insert(frame.0) + 2 {
        ready();
    }
}

fn report_screen(screen: Res<State<Screen>>) {
    set_can_go_back(!matches!(**screen, Screen::Loading | Screen::Title));
}

fn serve_requests(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => copy(text),
            Request::Paste => paste(),
            Request::SaveFile { name, text } => save_file(name, text),
            Request::OpenFile => open_file(),
            Request::Announce(text) => announce(text),
            Request::Fullscreen(on) => set_fullscreen(*on),
            Request::Sound => sounding(),
            Request::KeepStorage => keep_storage(),
        }
    }
}

struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is blocked or full")
}

impl Store for LocalStorage {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(load(RECORD_KEY).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        store(RECORD_KEY, text).map_err(refused)
    }

    fn set_aside(&self, damaged: &[u8]) -> io::Result<String> {
        let key = format!("{RECORD_KEY}.damaged-{:08x}", crc32fast::hash(damaged));
        store(&key, &String::from_utf8_lossy(damaged)).map_err(refused)?;
        Ok(key)
    }
}
