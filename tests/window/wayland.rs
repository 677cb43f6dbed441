//! Sway without a monitor, and a virtual keyboard.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::process::{Running, eventually, run, start};
use crate::screen::{Point, SIZE, Screen};

const NOBODY: u32 = 65534;
const SOCKET: &str = "wayland-1";

pub struct Wayland {
    _compositor: Running,
    folder: TempDir,
}

impl Wayland {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let config = folder.path().join("config");
        fs::write(&config, "output * mode 1280x720\ndefault_border none\nxwayland disable\n")
            .unwrap();
        let mut sway = Command::new("sway");
        sway.arg("--config").arg(config).stderr(Stdio::null());
        sway.env("XDG_RUNTIME_DIR", folder.path()).env("WLR_LIBINPUT_NO_DEVICES", "1");
        sway.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
        // Sway will not run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let compositor = start(&mut sway);
        eventually(|| folder.path().join(SOCKET).exists().then_some(()));
        Self { _compositor: compositor, folder }
    }
}

impl Screen for Wayland {
    fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("WAYLAND_DISPLAY", SOCKET)
    }

    fn pixels(&self) -> Vec<u8> {
        let mut picture = run(self.attach(Command::new("grim").args(["-t", "ppm", "-"])));
        picture.split_off(picture.len() - 3 * SIZE.0 * SIZE.1)
    }

    /// The keyboard exists only while `wtype` runs, so it waits for the game to take it up.
    fn press(&self, _: Point) {
        run(self.attach(Command::new("wtype").args(["-s", "1500", "-k", "Return", "-s", "500"])));
    }
}
