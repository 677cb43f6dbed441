//! The real binary in a real window, with real input, sound and a screen reader's client.
//!
//! `scripts/test` installs what these need. `LIGHTBOX_GAME` names another build to run.
#![cfg(all(target_os = "linux", feature = "game"))]

mod awake;
mod process;
mod screen;
mod screen_reader;
mod sound;
mod wayland;
mod x11;

use std::path::Path;

use process::{eventually, game, start};
use screen::{BRASS, GOLD, Screen};
use wayland::Wayland;
use x11::X11;

/// While the game runs, a win is in its recent part.
fn has_saved_a_win(data: &Path) -> bool {
    let files = std::fs::read_dir(data).unwrap().flatten().map(|file| file.path());
    let mut parts = files.filter(|path| path.extension().is_some_and(|it| it == "json"));
    parts.any(|path| std::fs::read_to_string(path).is_ok_and(|text| text.contains("stars")))
}

/// Presses are repeated, because the game refuses those that come as soon as a screen has appeared.
fn win_first_level(screen: &impl Screen, data: &Path) {
    let play_button = screen.wait_for(BRASS, 10_000);
    assert_eq!(screen.find(GOLD), []);
    let pointer = eventually(|| {
        screen.press(play_button[play_button.len() / 2]);
        screen.find(GOLD).first().copied()
    });
    eventually(|| {
        screen.press(pointer);
        process::soon(|| has_saved_a_win(data)).then_some(())
    });
}

fn assert_star_survives_a_restart(screen: &impl Screen) {
    let data = tempfile::tempdir().unwrap();
    let first_run = start(screen.attach(&mut game(data.path())));
    win_first_level(screen, data.path());
    drop(first_run);

    eventually(|| screen.find(BRASS).is_empty().then_some(()));
    let _second_run = start(screen.attach(&mut game(data.path())));
    screen.wait_for(BRASS, 10_000);
    screen.wait_for(GOLD, 20);
}

#[test]
fn two_clicks_win_and_the_star_is_there_after_a_restart() {
    let _turn = process::take_turn();
    assert_star_survives_a_restart(&X11::new());
}

#[test]
fn on_wayland_two_keys_win_and_the_star_is_there_after_a_restart() {
    let _turn = process::take_turn();
    assert_star_survives_a_restart(&Wayland::new());
}

#[test]
fn the_game_outlives_a_window_wider_than_any_texture() {
    let _turn = process::take_turn();
    let (data, screen) = (tempfile::tempdir().unwrap(), X11::new());
    let _game = start(screen.attach(&mut game(data.path())));
    let play_button = screen.wait_for(BRASS, 10_000);
    let resize = |size| {
        screen
            .run("xdotool", &format!("search --onlyvisible --name ^Light windowsize --sync {size}"))
    };
    resize("16385 200");
    eventually(|| (screen.find(BRASS).len() < play_button.len() / 2).then_some(()));
    resize("1280 720");
    win_first_level(&screen, data.path());
}

#[test]
fn without_a_display_or_a_driver_the_game_says_so_in_a_sentence() {
    let (data, screen) = (tempfile::tempdir().unwrap(), X11::new());
    let mut no_driver = game(data.path());
    screen.attach(&mut no_driver);
    no_driver.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", data.path().join("none.json"));
    for (mut command, cause) in [(game(data.path()), "display"), (no_driver, "graphics driver")] {
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(said.contains(cause) && !said.contains("panicked"), "{said}");
    }
}
