//! All that the game and its platform say to each other. The web page's types are written from
//! these.

use bevy::prelude::*;
use parley::fontique::Blob;
use serde::{Deserialize, Serialize};

use crate::puzzle::pack::SharedPack;
use crate::synth::{Effect, Mood};
use crate::text::Phrase;

/// The game sends these to the platform.
#[derive(Message, Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "value")]
pub enum Request {
    /// The first screen has been drawn.
    Ready,
    /// It is answered with `Copied`.
    Copy(String),
    /// It opens the system's share sheet with a text and, where that takes one, a PNG picture.
    Share {
        text: String,
        name: String,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Uint8Array<ArrayBuffer>"))]
        picture: Vec<u8>,
    },
    /// It is answered with `Text`.
    Paste,
    SaveFile {
        name: String,
        #[serde(with = "serde_bytes")]
        #[cfg_attr(test, ts(type = "Uint8Array<ArrayBuffer>"))]
        contents: Vec<u8>,
    },
    /// It is answered with `File`.
    OpenFile,
    /// It hands the player the dependencies' notices.
    Notices,
    Announce(String),
    /// Says whether the screen has a way back.
    CanGoBack(bool),
    /// It asks for the language with this tag, and is answered with `Language`.
    FetchLanguage(String),
    /// It asks for the month of Dailies with this file name, and is answered with `Dailies`.
    FetchDailies(String),
    /// The game now speaks the language with this tag.
    UseLanguage(String),
    /// Text is now this many times its usual size.
    TextScale(f32),
    /// It is answered with `LargeFont`.
    LargeFont,
    Fullscreen(bool),
    Effect(#[cfg_attr(test, ts(type = "unknown"))] Effect),
    /// It starts the music if that is not playing. Without a mood, it stops it.
    Music(#[cfg_attr(test, ts(type = "unknown"))] Option<Mood>),
    /// The screen is to stay on for this many seconds from now, in place of what was asked before.
    StayAwake(f32),
    /// There is now something saved that the player would miss.
    KeepStorage,
    /// The interface has changed. `focus` is the id of an element.
    #[cfg(any(test, target_family = "wasm"))]
    #[cfg_attr(test, expect(dead_code, reason = "tests only write its type"))]
    ShowElements {
        elements: Vec<super::dom::Element>,
        focus: Option<String>,
    },
    /// The game cannot go on, for this reason.
    #[cfg(any(test, target_family = "wasm"))]
    #[cfg_attr(test, expect(dead_code, reason = "tests only write its type"))]
    Fail(String),
}

/// The platform sends these to the game.
#[derive(Message, Clone, Debug)]
#[allow(dead_code, reason = "no platform sends them all")]
pub enum Incoming {
    Text(String),
    File(Vec<u8>),
    /// The file named on the command line is sent at the start and after each save.
    Watched {
        name: String,
        contents: Result<Vec<u8>, String>,
    },
    /// A pack's folder was named on the command line.
    Folder(Result<SharedPack, Phrase>),
    /// Says whether the text reached the clipboard.
    Copied(bool),
    /// The browser's Back button has been pressed.
    Back,
    /// Another copy of the game may have saved.
    StoreChanged,
    /// The game is out of sight. It gets a frame to save and fall silent in.
    Hidden,
    Shown,
    /// The player left full screen by the platform's own means.
    LeftFullscreen,
    /// The system's setting is sent each time that it changes.
    ReducedMotion(bool),
    /// This is what came of fetching the language with this tag.
    Language(String, Fetched),
    /// This is the file of Dailies with this name, if it could be had.
    Dailies(String, Option<String>),
    /// The font for Chinese, Japanese and Korean has arrived.
    LargeFont(Blob<u8>),
    Notice(Phrase),
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Fetched {
    /// The language's Fluent source has arrived.
    Source(String),
    Missing,
    /// The host has a newer build, and the page has offered to load it.
    NeedsReload,
}
