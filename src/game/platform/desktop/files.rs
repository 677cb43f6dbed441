//! Files that the player opens, drops, saves or has the game watch.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::IoTaskPool;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::in_words;
use crate::game::platform::{Incoming, Waker};
use crate::progress::MAX_SAVE_BYTES;
use crate::text::{Phrase, say};

/// Reads one byte past the largest limit, which is enough to refuse the file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SAVE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn deliver(path: &Path) -> Incoming {
    read(path).map_or_else(
        |error| {
            Incoming::Notice(say!(
                "notice-unreadable",
                file = path.display().to_string(),
                cause = error.to_string()
            ))
        },
        Incoming::File,
    )
}

pub fn read_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    mut incoming: MessageWriter<Incoming>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            incoming.write(deliver(path_buf));
        }
    }
}

/// A dialog that could not open answers as one that was closed, so this asks for what would show
/// it.
#[cfg(target_os = "linux")]
async fn has_dialogs() -> bool {
    let portal = async {
        let (bus, path) = (zbus::Connection::session().await?, "/org/freedesktop/portal/desktop");
        let (service, interface) =
            ("org.freedesktop.portal.Desktop", "org.freedesktop.portal.FileChooser");
        zbus::Proxy::new(&bus, service, path, interface).await?.get_property::<u32>("version").await
    };
    portal.await.is_ok() || std::process::Command::new("zenity").arg("--version").output().is_ok()
}

#[cfg(not(target_os = "linux"))]
async fn has_dialogs() -> bool {
    true
}

pub fn open(waker: Waker) {
    let kinds = in_words(&say!("notice-file-kinds"));
    let dialog = rfd::AsyncFileDialog::new().add_filter(kinds, &["ron", "json", "txt"]);
    let task = IoTaskPool::get().spawn(async move {
        match dialog.pick_file().await {
            Some(file) => waker.send(deliver(file.path())),
            None if has_dialogs().await => {}
            None => waker.send(Incoming::Notice(say!("notice-no-dialog"))),
        }
    });
    task.detach();
}

pub fn save(name: &str, contents: Vec<u8>, waker: Waker) {
    let dialog = rfd::AsyncFileDialog::new().set_file_name(name);
    let task = IoTaskPool::get().spawn(async move {
        waker.send(Incoming::Notice(match dialog.save_file().await {
            None if has_dialogs().await => say!("notice-nothing-saved"),
            None => Phrase::sentences([say!("notice-nothing-saved"), say!("notice-no-dialog")]),
            Some(file) => match std::fs::write(file.path(), contents) {
                Ok(()) => say!("notice-saved", file = file.file_name()),
                Err(error) => {
                    say!("notice-unsaved", file = file.file_name(), cause = error.to_string())
                }
            },
        }));
    });
    task.detach();
}

/// Calls back for each change to a file of the folder whose name is wanted, until the result is
/// dropped.
fn on_change(
    folder: &Path,
    is_wanted: impl Fn(&OsStr) -> bool + Send + 'static,
    changed: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_wanted = |path: &PathBuf| path.file_name().is_some_and(&is_wanted);
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_wanted)) {
            changed();
        }
    })?;
    watcher.watch(folder, RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

/// Reports what other windows save, for as long as the game runs.
pub fn watch_store(folder: &Path, own_part: String, waker: Waker) {
    let is_theirs = move |name: &OsStr| {
        name.to_str()
            .is_some_and(|it| it.starts_with("progress") && it.ends_with(".json") && it != own_part)
    };
    std::mem::forget(on_change(folder, is_theirs, move || waker.send(Incoming::StoreChanged)));
}

/// Sends the file now, and again whenever its contents change.
pub fn watch_level(path: PathBuf, waker: Waker) {
    let name = path.display().to_string();
    let path = path.canonicalize().unwrap_or(path);
    std::thread::spawn(move || {
        let (sender, changes) = mpsc::channel();
        // The folder is watched, because a file is often saved by replacing it.
        let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let file = path.file_name().map(ToOwned::to_owned);
        let is_the_file = move |name: &OsStr| Some(name) == file.as_deref();
        let watching = on_change(folder, is_the_file, move || _ = sender.send(()));
        if let Err(error) = &watching {
            waker.send(Incoming::Notice(say!(
                "notice-unwatched",
                file = &name,
                cause = error.to_string()
            )));
        }
        let mut last = None;
        loop {
            let contents = read(&path).map_err(|error| error.to_string());
            if last.as_ref() != Some(&contents) {
                waker.send(Incoming::Watched { name: name.clone(), contents: contents.clone() });
                last = Some(contents);
            }
            if changes.recv().is_err() {
                return;
            }
            // One save is several events; the file is whole after the last.
            std::thread::sleep(Duration::from_millis(80));
            changes.try_iter().count();
        }
    });
}
