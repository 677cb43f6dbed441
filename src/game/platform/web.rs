//! The browser, through the object that the page defines.

use std::io;

use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::diagnostic::FrameCount;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use wasm_bindgen::prelude::*;

use super::{Capabilities, Incoming, Request, Stores, Waker, dom};
use crate::game::language::{Language, LanguageOnItsWay};
use crate::progress::{Saver, Store};
use crate::text::say;

#[wasm_bindgen(js_namespace = lightbox)]
extern "C" {
    fn listen(callback: &JsValue);
    fn ready();
    fn fail(message: &str);
    fn announce(text: &str);
    #[wasm_bindgen(js_name = showElements)]
    fn show_elements(json: &str, focus: &str);
    fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    fn set_language(tag: &str);
    #[wasm_bindgen(js_name = fetchLanguage)]
    fn fetch_language(tag: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = fetchLargeFont)]
    fn fetch_large_font();
    #[wasm_bindgen(catch)]
    fn load(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn store(key: &str, value: &str) -> Result<(), JsValue>;
    fn copy(text: &str);
    fn paste();
    fn sounding(millis: f64);
    #[wasm_bindgen(js_name = saveFile)]
    fn save_file(name: &str, contents: &[u8]);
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

/// The page has its own inputs.
pub fn text_input_plugin(_: &mut App) {}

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

/// `None` where it can be neither downloaded nor found stored.
pub async fn language_source(tag: &str) -> Option<String> {
    wasm_bindgen_futures::JsFuture::from(fetch_language(tag)).await.ok()?.as_string()
}

pub fn host_plugin(app: &mut App) {
    let platform = Capabilities {
        has_quit: false,
        has_fullscreen: has_fullscreen(),
        has_bloom: has_float_textures(),
        has_own_text_fields: true,
        has_zoom: true,
        prefers_reduced_motion: prefers_reduced_motion(),
        // Bloom draws wrongly in Chrome on some Android phones.
        bloom_by_default: !is_android(),
        languages: languages(),
        page_url: Some(page_url()),
        ..default()
    };
    let store = |key| Box::new(LocalStorage(key));
    app.insert_resource(platform)
        .insert_resource(Stores {
            progress: Saver::new(store("lightbox.progress"), store("lightbox.extras")),
            preferences: store("lightbox.preferences"),
        })
        .insert_resource(RenderErrorHandler(|error, _, _| {
            fail(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(Startup, listen_to_page)
        .add_systems(
            PostUpdate,
            (
                serve_requests,
                report_ready,
                report_language.run_if(resource_removed::<LanguageOnItsWay>),
                dom::elements.pipe(show_on_page).run_if(has_tree_changed),
            )
                .after(AccessibilitySystems::Update),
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
                "storage-at-risk" => waker.send(Incoming::Notice(say!("notice-storage-at-risk"))),
                "copied" => waker.send(Incoming::Copied(true)),
                "copy-failed" => waker.send(Incoming::Copied(false)),
                "new-day" => waker.send(Incoming::NewDay),
                "motion" => waker.send(Incoming::ReducedMotion(prefers_reduced_motion())),
                "hidden" => waker.send(Incoming::Hidden),
                "left-fullscreen" => waker.send(Incoming::LeftFullscreen),
                "large-font" => waker
                    .send(Incoming::LargeFont(js_sys::Uint8Array::new(&payload).to_vec().into())),
                kind => match dom::request(kind, &payload.as_string().unwrap_or_default()) {
                    Some(request) => waker.queue(|world| _ = world.write_message(request)),
                    None => waker.wake(),
                },
            }
        });
    listen(&callback.into_js_value());
}

/// Takes the loading screen away once the first real screen has had time to be drawn.
fn report_ready(
    mut requests: MessageReader<Request>,
    frame: Res<FrameCount>,
    mut shown_at: Local<Option<u32>>,
) {
    if requests.read().any(|request| matches!(request, Request::CanGoBack(_))) {
        shown_at.get_or_insert(frame.0);
    }
    if shown_at.is_some_and(|shown_at| frame.0 == shown_at + 2) {
        ready();
    }
}

fn report_language(language: Res<Language>) {
    set_language(language.language());
}

fn has_tree_changed(
    changed: Query<(), Changed<AccessibilityNode>>,
    mut removed: RemovedComponents<AccessibilityNode>,
    focus: Res<InputFocus>,
) -> bool {
    removed.read().count() > 0 || !changed.is_empty() || focus.is_changed()
}

fn show_on_page(In(elements): In<Vec<dom::Element>>, focus: Res<InputFocus>) {
    let focus = focus.get().map(|entity| entity.to_bits().to_string());
    let json = serde_json::to_string(&elements).expect("every key is a string");
    show_elements(&json, &focus.unwrap_or_default());
}

fn serve_requests(mut requests: MessageReader<Request>) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => copy(text),
            Request::Paste => paste(),
            Request::SaveFile { name, contents } => save_file(name, contents),
            Request::OpenFile => open_file(),
            Request::Announce(text) => announce(text),
            Request::CanGoBack(can) => set_can_go_back(*can),
            Request::LargeFont => fetch_large_font(),
            Request::Fullscreen(on) => set_fullscreen(*on),
            Request::Sound(length) => sounding(length.as_millis() as f64),
            Request::KeepStorage => keep_storage(),
        }
    }
}

/// With its key.
struct LocalStorage(&'static str);

fn refused(_: JsValue) -> io::Error {
    io::ErrorKind::Unsupported.into()
}

impl Store for LocalStorage {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(load(self.0).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        store(self.0, text).map_err(refused)
    }

    fn set_aside(&self, damaged: &[u8]) -> io::Result<String> {
        let key = format!("{}.damaged-{:08x}", self.0, crc32fast::hash(damaged));
        store(&key, &String::from_utf8_lossy(damaged)).map_err(refused)?;
        Ok(key)
    }
}
