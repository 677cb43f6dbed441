//! The game's sound, recorded from a PulseAudio null sink.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::process::{Running, eventually, game, soon, start, take_turn};
use crate::screen::Screen;
use crate::x11::X11;

const BEAM: [u8; 3] = [0xff; 3];
/// Of 32767. A turned mirror is far louder.
const AUDIBLE: i16 = 500;

fn use_server<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    command
        .env("PULSE_SERVER", folder.join("pulse"))
        .env("HOME", folder)
        .env("XDG_RUNTIME_DIR", folder)
}

fn start_server(folder: &Path) -> Running {
    let socket = folder.join("pulse");
    let server = start(
        Command::new("pulseaudio")
            .args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "-L",
                "module-null-sink",
                "-L",
            ])
            .arg(format!(
                "module-native-protocol-unix auth-anonymous=1 socket={}",
                socket.display()
            ))
            .env("HOME", folder)
            .env("PULSE_RUNTIME_PATH", folder.join("run"))
            .stderr(Stdio::null()),
    );
    let answers =
        || use_server(Command::new("pactl").arg("info"), folder).output().unwrap().status.success();
    eventually(|| answers().then_some(()));
    server
}

/// Turns the mirror until the recording holds more than silence.
fn assert_a_move_is_heard(screen: &X11, folder: &Path) {
    let recording = folder.join("recording.raw");
    let mut parec = Command::new("parec");
    parec.args(["--device=null.monitor", "--format=s16le", "--latency-msec=100"]);
    let _recorder = start(use_server(&mut parec, folder).stdout(File::create(&recording).unwrap()));
    let is_heard = || {
        let bytes = fs::read(&recording).unwrap();
        bytes.chunks_exact(2).any(|sample| i16::from_le_bytes([sample[0], sample[1]]) > AUDIBLE)
    };
    eventually(|| {
        screen.press((640, 360));
        soon(is_heard).then_some(())
    });
}

#[test]
fn sound_comes_out_and_returns_with_its_device() {
    let _turn = take_turn();
    let (data, screen) = (tempfile::tempdir().unwrap(), X11::new());
    let folder = data.path();
    fs::write(folder.join(".asoundrc"), "pcm.!default pulse").unwrap();
    fs::write(folder.join("level.ron"), r#"(name: "Mirror", board: r"> . / # o")"#).unwrap();
    let server = start_server(folder);
    let mut game = start(use_server(screen.attach(game(folder).arg("level.ron")), folder));
    screen.wait_for(BEAM, 200);
    assert_a_move_is_heard(&screen, folder);

    drop(server);
    screen.press((640, 360));
    let _server = start_server(folder);
    assert_a_move_is_heard(&screen, folder);
    assert_eq!(game.0.try_wait().unwrap(), None);
}
