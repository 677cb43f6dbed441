//! The game through AT-SPI, on a session bus of its own. The client is `screen_reader.py`.

use std::process::Command;

use crate::process::{game, run, take_turn};
use crate::screen::Screen;
use crate::x11::X11;

#[test]
fn a_screen_reader_wakes_the_game_and_plays_it() {
    let _turn = take_turn();
    let (data, screen) = (tempfile::tempdir().unwrap(), X11::new());
    let game = game(data.path());
    let client = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/screen_reader.py");
    let mut session = Command::new("dbus-run-session");
    // Debian's own Python, which is the one that has pyatspi.
    session.args(["/usr/bin/python3", client]).arg(game.get_program());
    session.envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))));
    session.env("XDG_RUNTIME_DIR", data.path()).env("HOME", data.path());
    run(screen.attach(session.env_remove("WAYLAND_DISPLAY")));
}
