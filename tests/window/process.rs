//! Starting programs, and waiting for them.

use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Ends its process when a test ends, passed or not.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

#[track_caller]
pub fn start(command: &mut Command) -> Running {
    Running(command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
}

/// Runs a program to its end, and returns what it printed.
#[track_caller]
pub fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// It runs in its data folder, far from the checkout, and has no display until it is given one.
pub fn game(data: &Path) -> Command {
    let other_build = std::env::var_os("LIGHTBOX_GAME");
    let mut command = Command::new(other_build.unwrap_or(env!("CARGO_BIN_EXE_lightbox").into()));
    command.current_dir(data).env("LIGHTBOX_DATA_DIR", data).env("LANGUAGE", "en");
    command.env("DISPLAY", "").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// One game at a time, because a software renderer takes every core.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn within<T>(limit: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < limit {
        if let Some(found) = look() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(200));
    }
    None
}

#[track_caller]
pub fn eventually<T>(look: impl FnMut() -> Option<T>) -> T {
    within(Duration::from_secs(180), look).expect("it happens")
}

/// Whether it happens before a person would try again.
pub fn soon(has_happened: impl Fn() -> bool) -> bool {
    within(Duration::from_secs(5), || has_happened().then_some(())).is_some()
}
