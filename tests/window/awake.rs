//! The screen stays on, as a screensaver on a session bus of the test's own sees it.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::process::{eventually, game, start, take_turn};
use crate::screen::{BRASS, GOLD, Screen};
use crate::x11::X11;

static IS_HELD: AtomicBool = AtomicBool::new(false);

struct Screensaver;

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl Screensaver {
    fn inhibit(&self, _program: &str, _reason: &str) -> u32 {
        IS_HELD.store(true, Ordering::Relaxed);
        1
    }

    fn un_inhibit(&self, _cookie: u32) {
        IS_HELD.store(false, Ordering::Relaxed);
    }
}

#[test]
fn the_screen_is_held_on_from_the_start_of_a_level_until_its_win() {
    let _turn = take_turn();
    let (data, screen) = (tempfile::tempdir().unwrap(), X11::new());
    let address = format!("unix:path={}/bus", data.path().display());
    let _bus = start(Command::new("dbus-daemon").args(["--session", "--address", &address]));
    let _screensaver = eventually(|| {
        let bus = zbus::blocking::connection::Builder::address(&*address).ok()?;
        let bus = bus.name("org.freedesktop.ScreenSaver").ok()?;
        bus.serve_at("/org/freedesktop/ScreenSaver", Screensaver).ok()?.build().ok()
    });
    let _game = start(screen.attach(game(data.path()).env("DBUS_SESSION_BUS_ADDRESS", &address)));

    let play_button = screen.wait_for(BRASS, 10_000);
    assert!(!IS_HELD.load(Ordering::Relaxed));
    let pointer = eventually(|| {
        screen.press(play_button[play_button.len() / 2]);
        screen.find(GOLD).first().copied()
    });
    eventually(|| IS_HELD.load(Ordering::Relaxed).then_some(()));
    eventually(|| {
        screen.press(pointer);
        crate::process::soon(|| !IS_HELD.load(Ordering::Relaxed)).then_some(())
    });
}
