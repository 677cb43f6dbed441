//! Files that the player opens, drops, saves or has the game watch.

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
use crate::progress::MAX_RECORD_BYTES;
use crate::text::say;

/// Reads one byte past the largest limit, which is enough to refuse the file.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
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

pub fn open(waker: Waker) {
    let kinds = in_words(&say!("notice-file-kinds"));
    let dialog = rfd::AsyncFileDialog::new().add_filter(kinds, &["ron", "json", "txt"]);
    let task = IoTaskPool::get().spawn(async move {
        if let Some(file) = dialog.pick_file().await {
            waker.send(deliver(file.path()));
        }
    });
    task.detach();
}

pub fn save(name: &str, contents: Vec<u8>, waker: Waker) {
    let dialog = rfd::AsyncFileDialog::new().set_file_name(name);
    let task = IoTaskPool::get().spawn(async move {
        waker.send(Incoming::Notice(match dialog.save_file().await {
            None => say!("notice-nothing-saved"),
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

/// Calls back for each change to the file, until the result is dropped.
fn on_change(
    path: &Path,
    changed: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let name = path.file_name().map(ToOwned::to_owned);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_the_file = |path: &PathBuf| path.file_name() == name.as_deref();
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_the_file)) {
            changed();
        }
    })?;
    // The folder, because a file is often saved by replacing it.
    let folder = path.parent().filter(|folder| folder.is_dir()).unwrap_or(Path::new("."));
    watcher.watch(folder, RecursiveMode::NonRecursive)?;
    Ok(watcher)
}

/// Reports every save of the progress file, for as long as the game runs.
pub fn watch_store(path: PathBuf, waker: Waker) {
    std::mem::forget(on_change(&path, move || waker.send(Incoming::StoreChanged)));
}

/// Sends the file now, and again whenever its contents change.
pub fn watch_level(path: PathBuf, waker: Waker) {
    let name = path.display().to_string();
    let path = path.canonicalize().unwrap_or(path);
    std::thread::spawn(move || {
        let (sender, changes) = mpsc::channel();
        let watching = on_change(&path, move || _ = sender.send(()));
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
