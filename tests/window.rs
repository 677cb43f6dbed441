//! The real binary in a real window, on a virtual display. Needs Xvfb, xdotool and ImageMagick.
#![cfg(all(target_os = "linux", feature = "game"))]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const WIDTH: usize = 1280;
const ACCENT: [u8; 3] = [0x00, 0xd4, 0xff];
const GOLD: [u8; 3] = [0xff, 0xcf, 0x4d];

/// Ends its process when a test ends, passed or not.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]);
        let mut server = Running(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self { name: format!(":{}", number.unwrap().unwrap()), _server: server }
    }

    fn run(&self, program: &str, arguments: &str) -> Vec<u8> {
        let mut command = Command::new(program);
        let output =
            command.args(arguments.split(' ')).env("DISPLAY", &self.name).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    }

    /// The places of the pixels of about this colour, from the top left.
    fn find(&self, colour: [u8; 3]) -> Vec<(usize, usize)> {
        let pixels = self.run("import", "-window root -depth 8 rgb:-");
        let is_near = |pixel: &[u8]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 12);
        let found = pixels.chunks(3).enumerate().filter(|(_, pixel)| is_near(pixel));
        found.map(|(index, _)| (index % WIDTH, index / WIDTH)).collect()
    }

    fn wait_for(&self, colour: [u8; 3], pixels: usize) -> Vec<(usize, usize)> {
        eventually(|| Some(self.find(colour)).filter(|found| found.len() >= pixels))
    }

    fn click(&self, (x, y): (usize, usize)) {
        self.run("xdotool", &format!("mousemove {x} {y} click 1"));
    }
}

#[track_caller]
fn eventually<T>(look: impl Fn() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(180), "it never happened");
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// Runs in its data folder, far from the checkout.
fn game(data: &Path, display: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lightbox"));
    command.current_dir(data).env("LIGHTBOX_DATA_DIR", data).env("DISPLAY", display);
    command.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

#[test]
fn two_clicks_win_and_the_star_is_there_after_a_restart() {
    let (data, display) = (tempfile::tempdir().unwrap(), Display::new());
    let first_run = Running(game(data.path(), &display.name).spawn().unwrap());
    let play_button = display.wait_for(ACCENT, 10_000);
    assert_eq!(display.find(GOLD), []);
    display.click(play_button[play_button.len() / 2]);
    let pointer = display.wait_for(GOLD, 100);
    display.click(pointer[0]);
    let saved = || std::fs::read_to_string(data.path().join("progress.json")).ok();
    eventually(|| saved().filter(|text| text.contains("stars")));
    drop(first_run);

    eventually(|| display.find(GOLD).is_empty().then_some(()));
    let _second_run = Running(game(data.path(), &display.name).spawn().unwrap());
    display.wait_for(ACCENT, 10_000);
    display.wait_for(GOLD, 20);
}

#[test]
fn without_a_display_or_a_driver_the_game_says_so_in_a_sentence() {
    let (data, display) = (tempfile::tempdir().unwrap(), Display::new());
    let mut no_driver = game(data.path(), &display.name);
    no_driver.env("WGPU_BACKEND", "vulkan").env("VK_ICD_FILENAMES", data.path().join("none.json"));
    for (mut command, cause) in [(game(data.path(), ""), "display"), (no_driver, "graphics driver")]
    {
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(said.contains(cause) && !said.contains("panicked"), "{said}");
    }
}
