//! What the web page says to the game.

use accesskit::{Action, ActionData, Point, TreeId};
use bevy::a11y::ActionRequest;
use serde::Deserialize;

use super::{Fetched, Incoming, Waker};
use crate::text::say;

/// Holds what the page knows before the game starts.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), expect(dead_code, reason = "tests only write its type"))]
#[serde(rename_all = "camelCase")]
pub struct Browser {
    pub languages: Vec<String>,
    pub page_url: String,
    pub prefers_reduced_motion: bool,
    pub is_android: bool,
    pub is_touch_only: bool,
    pub has_fullscreen: bool,
    pub has_share_sheet: bool,
    pub has_float_textures: bool,
}

/// The page sends these to the game.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value")]
pub enum PageEvent {
    /// Something has happened that the game looks at for itself, such as a gamepad or the date.
    Wake,
    Back,
    Text(String),
    File(
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Uint8Array"))]
        Vec<u8>,
    ),
    Copied(bool),
    StoreChanged,
    /// The browser may clear the storage of a site that is not visited.
    StorageAtRisk,
    Visible(bool),
    LeftFullscreen,
    ReducedMotion(bool),
    Language {
        tag: String,
        fetched: Fetched,
    },
    Dailies {
        name: String,
        file: Option<String>,
    },
    LargeFont(
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Uint8Array"))]
        Vec<u8>,
    ),
    /// The element with this id has been used.
    Element {
        id: String,
        action: ElementAction,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ElementAction {
    Click,
    Focus,
    Edit(String),
    /// The new offset is in the canvas's pixels.
    Scroll(f64),
}

impl PageEvent {
    pub fn deliver(self, waker: &Waker) {
        waker.send(match self {
            Self::Wake => return waker.wake(),
            Self::Back => Incoming::Back,
            Self::Text(text) => Incoming::Text(text),
            Self::File(bytes) => Incoming::File(bytes),
            Self::Copied(is_copied) => Incoming::Copied(is_copied),
            Self::StoreChanged => Incoming::StoreChanged,
            Self::StorageAtRisk => Incoming::Notice(say!("notice-storage-at-risk")),
            Self::Visible(true) => Incoming::Shown,
            Self::Visible(false) => Incoming::Hidden,
            Self::LeftFullscreen => Incoming::LeftFullscreen,
            Self::ReducedMotion(is_reduced) => Incoming::ReducedMotion(is_reduced),
            Self::Language { tag, fetched } => Incoming::Language(tag, fetched),
            Self::Dailies { name, file } => Incoming::Dailies(name, file),
            Self::LargeFont(bytes) => Incoming::LargeFont(bytes.into()),
            Self::Element { id, action } => {
                let request = id.parse().ok().map(|id| action.request(id));
                return waker.queue(|world| _ = world.write_message_batch(request));
            }
        });
    }
}

impl ElementAction {
    /// The page's elements act as a screen reader does.
    fn request(self, id: u64) -> ActionRequest {
        let (action, data) = match self {
            Self::Click => (Action::Click, None),
            Self::Focus => (Action::Focus, None),
            Self::Edit(text) => (Action::SetValue, Some(ActionData::Value(text.into()))),
            Self::Scroll(offset) => (
                Action::SetScrollOffset,
                Some(ActionData::SetScrollOffset(Point::new(0.0, offset))),
            ),
        };
        let (target_tree, target_node) = (TreeId::ROOT, id.into());
        ActionRequest(accesskit::ActionRequest { action, target_tree, target_node, data })
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::TS;

    use super::super::Request;
    use super::super::dom::{Element, ElementRole};
    use super::*;

    /// `scripts/lint` checks the page against that file.
    #[test]
    fn the_pages_types_are_those_of_the_messages() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/platforms/web/messages.d.ts");
        let declarations = [
            Browser::decl,
            Request::decl,
            PageEvent::decl,
            Fetched::decl,
            ElementAction::decl,
            Element::decl,
            ElementRole::decl,
        ];
        let types: String =
            declarations.map(|it| format!("\nexport {}\n", it(&ts_rs::Config::default()))).concat();
        let text = format!(
            "// Written from src/game/platform/ by `LIGHTBOX_WRITE_TYPES=1 cargo test pages_types`.\n{types}"
        );
        if std::env::var_os("LIGHTBOX_WRITE_TYPES").is_some() {
            std::fs::write(path, &text).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == text,
            "{path} is out of date: see its first line"
        );
    }
}
