//! The browser. The game sends the page `Request`s, and the page sends `PageEvent`s back.

use std::io;

use bevy::a11y::{AccessibilityNode, AccessibilitySystems};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::page::{Browser, PageEvent};
use super::{Capabilities, OpenedSave, Request, Waker, dom};
use crate::progress::{Packed, TextStore};
use crate::questions::{AnyQuestion, Question};

#[wasm_bindgen]
extern "C" {
    /// Takes a listener for `PageEvent`s, and gives a `Browser`.
    #[wasm_bindgen(js_namespace = lightbox)]
    fn connect(listener: &JsValue) -> JsValue;
    /// Takes a `Request`.
    #[wasm_bindgen(js_namespace = lightbox)]
    fn serve(request: JsValue);
    /// Sends the worker a question, as JSON.
    #[wasm_bindgen(js_namespace = lightbox)]
    fn ask(question: &str) -> Asked;

    type Asked;
    /// It gives the answer as JSON.
    #[wasm_bindgen(method, getter)]
    fn answer(this: &Asked) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Asked);
}

fn send(request: &Request) {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    request.serialize(&serializer).into_iter().for_each(serve);
}

pub fn prepare() {
    std::panic::set_hook(Box::new(|panic| send(&Request::Fail(panic.to_string()))));
}

/// There is no log, because the logger is a large part of a download.
pub fn log_plugin(_: &mut App) {}

/// The page has its own inputs.
pub fn text_input_plugin(_: &mut App) {}

/// It is small at first, and so within any texture limit: the canvas then takes the size of the
/// page.
pub fn primary_window() -> Window {
    Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        resolution: (320, 480).into(),
        ..default()
    }
}

/// Dropping it stops the worker's search.
struct Search(Asked);

impl Drop for Search {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub async fn answer<Q: Question>(question: Q) -> Q::Answer {
    let answer = async {
        let search = Search(ask(&serde_json::to_string::<AnyQuestion>(&question.into())?));
        let text = wasm_bindgen_futures::JsFuture::from(search.0.answer()).await;
        serde_json::from_str(&text.ok().and_then(|it| it.as_string()).unwrap_or_default())
    };
    match answer.await {
        Ok(answer) => answer,
        Err(error) => {
            send(&Request::Fail(error.to_string()));
            std::future::pending().await
        }
    }
}

/// Languages are fetched when they are first used.
pub fn language_source(_tag: &str) -> Option<String> {
    None
}

pub fn host_plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let listener =
        Closure::<dyn Fn(JsValue)>::new(move |event| {
            match serde_wasm_bindgen::from_value::<PageEvent>(event) {
                Ok(event) => event.deliver(&waker),
                Err(error) => send(&Request::Fail(error.to_string())),
            }
        });
    let browser: Browser = match serde_wasm_bindgen::from_value(connect(&listener.into_js_value()))
    {
        Ok(browser) => browser,
        Err(error) => return send(&Request::Fail(error.to_string())),
    };
    let platform = Capabilities {
        has_quit: false,
        has_keys: !browser.is_touch_only,
        has_fullscreen: browser.has_fullscreen,
        has_share_sheet: browser.has_share_sheet,
        has_bloom: browser.has_float_textures,
        has_own_text_fields: true,
        has_zoom: true,
        is_in_a_page: true,
        prefers_reduced_motion: browser.prefers_reduced_motion,
        // Bloom draws wrongly in Chrome on some Android phones.
        bloom_by_default: !browser.is_android,
        languages: browser.languages,
        page_url: Some(browser.page_url),
        ..default()
    };
    app.insert_resource(platform)
        .insert_resource(OpenedSave::new(Packed(LocalStorage)))
        .insert_resource(RenderErrorHandler(|error, _, _| {
            send(&Request::Fail(error.description.clone()));
            RenderErrorPolicy::StopRendering
        }))
        .add_systems(
            PostUpdate,
            (dom::elements.pipe(show_on_page).run_if(has_tree_changed), serve_requests)
                .chain()
                .after(AccessibilitySystems::Update),
        );
}

fn has_tree_changed(
    changed: Query<(), Changed<AccessibilityNode>>,
    mut removed: RemovedComponents<AccessibilityNode>,
    focus: Res<InputFocus>,
) -> bool {
    removed.read().count() > 0 || !changed.is_empty() || focus.is_changed()
}

fn show_on_page(In(elements): In<Vec<dom::Element>>, focus: Res<InputFocus>) {
    send(&Request::ShowElements { elements, focus: focus.get().map(dom::id_of) });
}

fn serve_requests(mut requests: MessageReader<Request>) {
    requests.read().for_each(send);
}

struct LocalStorage;

impl LocalStorage {
    fn with<T>(act: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> io::Result<T> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        act(storage.ok_or(io::ErrorKind::Unsupported)?).map_err(|error| {
            let name = error.dyn_ref::<web_sys::DomException>().map(|it| it.name());
            let is_full = name.is_some_and(|name| name == "QuotaExceededError");
            if is_full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::Unsupported }.into()
        })
    }
}

impl TextStore for LocalStorage {
    fn keys(&self) -> io::Result<Vec<String>> {
        Self::with(|storage| {
            (0..storage.length()?).filter_map(|it| storage.key(it).transpose()).collect()
        })
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Self::with(|storage| storage.get_item(key))
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        Self::with(|storage| {
            text.map_or_else(|| storage.remove_item(key), |it| storage.set_item(key, it))
        })
    }
}
