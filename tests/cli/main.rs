//! `lightbox-cli`, run as a level maker runs it.

mod answers;
mod checking;
mod codes;
mod suggesting;
mod terminal;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const PACK: &str = include_str!("../fixtures/pack-v1.ron");

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lightbox-cli"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &[&str], input: &str) -> Run {
    let mut child = cli(args).spawn().unwrap();
    // The tool may refuse before it has read everything.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn answer(args: &[&str], input: &str) -> Value {
    let Run { status, out, err } = run(&[args, &["-", "--json"]].concat(), input);
    assert_eq!((status, &*err), (0, ""));
    serde_json::from_str(&out).unwrap()
}

fn level(fields: &str, board: &str) -> String {
    format!("(name: \"Test\", {fields} board: r\"{board}\")")
}

const BEND: &str = ". . o \n > . .";

/// Too many targets in the open for any proof of par within one slice.
fn hard_level() -> String {
    let token = |cell| {
        if cell == 0 {
            ">"
        } else if cell % 37 == 21 {
            "o"
        } else {
            "."
        }
    };
    let row = |y| (0..20).map(|x| token(y * 20 + x)).collect::<Vec<_>>().join(" ");
    level("mirrors: 40,", &(0..20).map(row).collect::<Vec<_>>().join("\n"))
}

fn code_of(file: &str) -> String {
    let Run { status, out, err } = run(&["encode", "-"], file);
    assert_eq!((status, &*err), (0, ""));
    out.trim_end().into()
}

fn named(name: &str) -> String {
    format!("(name: \"{name}\", board: r\"> o\")")
}

fn lumen_10() -> std::path::PathBuf {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/lumen")).unwrap();
    let mut entries = folder.map(Result::unwrap);
    entries.find(|entry| entry.file_name().to_string_lossy().starts_with("10-")).unwrap().path()
}
