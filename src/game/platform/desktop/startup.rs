//! The command line, and a plain sentence where the game cannot start.

use std::ffi::OsString;
use std::path::Path;

use bevy::prelude::*;
use clap::Parser;

use super::in_words;
use super::{console, files};
use crate::game::platform::{Incoming, Waker};
use crate::sharing::{CodeError, Shared, read_pack_folder};
use crate::text::say;

/// Light Box: a laser-and-mirrors puzzle game.
#[derive(Parser)]
#[command(
    name = "lightbox",
    version,
    after_help = "Set LIGHTBOX_DATA_DIR to keep progress in another folder."
)]
struct Arguments {
    /// A level or a pack to open: a file (reloaded whenever it is saved), a pack's folder, a share
    /// code or a link
    #[arg(value_name = "FILE | FOLDER | CODE | LINK")]
    level: Option<OsString>,
}

/// Runs before there is a window.
pub fn prepare() {
    console::attach();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks();
    // Here, so that help and usage errors need no display.
    if let Err(answer) = Arguments::try_parse() {
        console::show_if_unseen(&answer.to_string());
        answer.exit();
    }
    let usual = std::panic::take_hook();
    // Bevy has no other way to report these two.
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let sentence =
            if message.contains("Failed to build event loop") || message.contains("libxkbcommon") {
                say!("startup-no-display")
            } else if message.contains("Unable to find a GPU")
                || message.contains("Failed to create wgpu surface")
                || message.contains("RequestDeviceError")
            {
                say!("startup-no-driver")
            } else {
                usual(panic);
                let problem = say!("startup-problem", cause = panic.to_string());
                return console::show_if_unseen(&in_words(&problem));
            };
        console::stop(sentence)
    }));
}

/// Left to itself glibc raises this limit, and then keeps the memory of every texture that was
/// painted.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks() {
    // SAFETY: it takes no pointer, and no other thread has started.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 64 * 1024) };
}

pub fn open_argument(waker: Res<Waker>) {
    let Some(argument) = Arguments::parse().level else { return };
    let text = argument.to_string_lossy();
    let path = Path::new(&argument);
    if path.is_dir() {
        waker.send(Incoming::Folder(read_pack_folder(path).map_err(Into::into)));
    } else if path.exists()
        || Shared::from_code(&text) == Err(CodeError::NotACode) && !text.contains("daily=")
    {
        files::watch_level(argument.into(), waker.clone());
    } else {
        waker.send(Incoming::Text(text.into()));
    }
}
