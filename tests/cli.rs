//! `lightbox-cli`, run as a level maker runs it.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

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

#[test]
fn trace_reports_each_target_and_sensor() {
    let expected = json!({
        "solved": false,
        "targets": [{"x": 1, "y": 0, "lit": true}, {"x": 2, "y": 0, "lit": false}],
        "touched_sensors": [{"x": 3, "y": 0}],
        "gates": [],
    });
    assert_eq!(answer(&["trace"], &level("", "> o or !")), expected);
    let gates = json!([{"x": 2, "y": 0, "open": true}, {"x": 3, "y": 0, "open": false}]);
    assert_eq!(answer(&["trace"], &level("", "> s1 g1 g2 s2 o"))["gates"], gates);
}

#[test]
fn the_largest_board_full_of_prisms_is_traced() {
    let rows = format!(
        "> {}\n{}o {}",
        "+ ".repeat(63),
        ("+ ".repeat(64) + "\n").repeat(62),
        "+ ".repeat(63)
    );
    assert_eq!(answer(&["trace"], &level("", &rows))["solved"], true);
}

#[test]
fn solve_ignores_the_stated_par() {
    let moves = json!([{"x": 2, "y": 1, "piece": "/"}]);
    let expected = json!({"solvable": true, "par": 1, "unique": true, "moves": moves});
    assert_eq!(answer(&["solve"], &level("mirrors: 3, par: 3,", BEND)), expected);
}

#[test]
fn a_level_with_a_tray_is_solved_explained_and_shared() {
    let file = level(r#"tray: r"h\","#, "(<) . o \n # o #");
    let moves = json!([{"x": 0, "y": 0, "piece": "(>)"}, {"x": 1, "y": 0, "piece": "h\\"}]);
    assert_eq!(answer(&["solve"], &file)["moves"], moves);
    assert_eq!(answer(&["explain"], &file)["complete"], true);
    assert!(run(&["solve", "-"], &file).out.contains("tray: h/\n"));
    let code = code_of(&file);
    assert!(code.starts_with("LB2-"), "{code}");
    let decoded = run(&["decode", &code], "").out;
    assert!(decoded.contains("version: 2,") && decoded.contains(r#"tray: r"h/","#), "{decoded}");
}

#[test]
fn unsolvable_is_an_answer() {
    let expected = json!({"solvable": false, "par": null, "unique": null, "moves": []});
    assert_eq!(answer(&["solve"], &level("", BEND)), expected);
}

#[test]
fn what_is_not_proved_in_time_is_null_and_fails_the_check() {
    let expected = json!({"solvable": null, "par": null, "unique": null, "moves": []});
    assert_eq!(answer(&["solve", "--seconds", "0"], &hard_level()), expected);
    let check = run(&["check", "-", "--seconds", "0"], &hard_level());
    assert!(check.status == 1 && check.out.contains("not proved in time"), "{}", check.out);
}

#[test]
fn people_get_the_board_with_its_beams_and_no_colour_in_a_pipe() {
    let expected = "Test\n\n    0  1  2\n 0  .  .  o\n 1  >─────/\n\n\
        Par 1: this is the only solution at par.\n  (2, 1)  place /\n";
    assert_eq!(run(&["solve", "-"], &level("mirrors: 1,", BEND)).out, expected);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let named = "(name: \"a\\u{1b}]0;title\\u{7}\u{9b}2J\\rb\", board: r\"> o\")";
    for input in [named, &level("", "> o \u{1b}[2J")] {
        for command in ["trace", "solve", "explain", "check"] {
            let Run { out, err, .. } = run(&[command, "-"], input);
            let text = out + &err;
            assert!(text.lines().all(|line| !line.contains(char::is_control)), "{text:?}");
        }
    }
    assert!(
        run(&["trace", "-"], named)
            .out
            .starts_with("a\u{fffd}]0;title\u{fffd}\u{fffd}2J\u{fffd}b\n")
    );
}

fn code_of(file: &str) -> String {
    let Run { status, out, err } = run(&["encode", "-"], file);
    assert_eq!((status, &*err), (0, ""));
    out.trim_end().into()
}

#[test]
fn decode_takes_a_code_or_a_link_as_a_chat_leaves_it() {
    let expected = "(\n    version: 1,\n    name: \"Test\",\n    tip: \"a\\u{1b}b\",\n    mirrors: 1,\n    \
        board: r\"\n        .  .  o\n        >  .  .\n    \",\n)\n";
    let code = code_of(&level("mirrors: 1, par: 7, tip: \"a\u{1b}b\",", BEND));
    let (head, tail) = code.split_at(3);
    let link = format!(" http://localhost/play/?a=1#level={head}\r\n{tail}.\n");
    let forms: [&[&str]; 4] = [&[&code], &[head, tail], &[&link], &["-"]];
    for form in forms {
        let Run { status, out, err } = run(&[&["decode"], form].concat(), &link);
        assert_eq!((status, &*out, &*err), (0, expected, ""), "{form:?}");
    }
}

#[test]
fn decode_says_what_is_wrong_with_a_code() {
    let code = code_of(&level("", BEND));
    let cases = [
        (code[..code.len() - 1].into(), "cut off or altered"),
        (code.replacen('-', "-AAAA", 1), "cut off or altered"),
        (code.replacen('1', "3", 1), "from a newer version"),
        ("http://localhost/".into(), "not a Light Box level, code or link"),
    ];
    for (text, expected) in cases {
        let Run { status, out, err } = run(&["decode", &text], "");
        assert!(status == 2 && out.is_empty() && err.contains(expected), "{text}: {err}");
    }
}

#[test]
fn bad_usage_and_unreadable_input_exit_with_2() {
    let cases: [(&[&str], &str, &str); 9] = [
        (&[], "", "Usage"),
        (&["solve", "-", "--seconds", "soon"], "", "a number of seconds"),
        (&["solve", "missing.ron"], "", "missing.ron: "),
        (&["trace", "tests"], "", "tests: "),
        (&["check", "levels", "missing"], "", "missing: "),
        (&["trace", "-"], &level("", "> q o"), "standard input: board row 1, column 2"),
        (&["trace", "-"], &" ".repeat(3 << 20), "larger than 1 MiB"),
        (&["decode", "-"], &" ".repeat(3 << 20), "larger than 1 MiB"),
        (&["encode", "-"], &level("", "> ."), "standard input: the board has no target"),
    ];
    for (args, input, expected) in cases {
        let Run { status, out, err } = run(args, input);
        assert!(status == 2 && out.is_empty() && err.contains(expected), "{args:?}: {err}");
    }
}

#[test]
fn a_closed_pipe_changes_no_status_and_prints_no_panic() {
    for (command, status) in
        [("trace", 0), ("solve", 0), ("explain", 0), ("encode", 0), ("check", 1)]
    {
        let mut child = cli(&[command, "-"]).spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(level("", BEND).as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]), "{command}");
    }
}

#[test]
fn explain_gives_each_step_with_its_reason() {
    let answer = answer(&["explain"], &level("", ". o \n > \\"));
    let summary = [&answer["par"], &answer["complete"], &answer["grade"], &answer["timed_out"]];
    assert_eq!(json!(summary), json!([1, true, 1, false]));
    let expected = json!([{
        "technique": "only-way-in",
        "text": "Light has only one way into the marked target, so this mirror must be turned.",
        "cells": [{"x": 1, "y": 1, "keeps": ["/"]}],
        "because": [{"x": 1, "y": 0}],
        "at_par": false,
        "possible_light": [
            {"x": 1, "y": 0, "heading": "up", "colour": "white"},
            {"x": 1, "y": 1, "heading": "right", "colour": "white"},
        ],
        "failed_light": answer["steps"][0]["failed_light"],
        "suppose": null,
        "chain": [],
    }]);
    assert_eq!(answer["steps"], expected);
}

#[test]
fn explain_and_check_say_whether_a_level_needs_a_guess() {
    let stuck = "needs a guess: the reasoning stops after 1 step, leaving sensor at (3, 0)";
    for (board, verdict) in [(BEND, "needs no guess, grade 1"), ("> o . !", stuck)] {
        for command in ["explain", "check"] {
            let Run { status, out, .. } = run(&[command, "-"], &level("mirrors: 1,", board));
            assert!(status == 0 && out.contains(verdict), "{out}");
        }
    }
    assert!(run(&["explain", "-"], &level("", BEND)).out.ends_with("Verdict: unsolvable.\n"));
}

#[test]
fn explain_stops_at_its_time_limit() {
    let answer = answer(&["explain", "--seconds", "0"], &hard_level());
    let summary = [&answer["par"], &answer["complete"], &answer["grade"], &answer["timed_out"]];
    assert_eq!(json!(summary), json!([null, false, null, true]));
}

#[test]
fn check_goes_on_through_every_level() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("more")).unwrap();
    let files = [
        ("a.ron", "(".into(), "line 1"),
        ("b.ron", level("", BEND), "unsolvable"),
        ("c.ron", level("", "> o"), "solved at the start"),
        ("d.ron", level("mirrors: 1, par: 2,", BEND), "the file states par 2, but par is 1"),
        ("e.ron", level("mirrors: 1,", "> o . !"), "there is a second solution at par"),
        ("more/f.ron", level("mirrors: 1,", "> . o \n . o . \n # # #"), "unsolvable"),
        ("more/g.ron", level("", "> / . \n . o #"), "1 idle piece: wall at (2, 1)"),
    ];
    for (name, text, _) in &files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    for other in ["pack.ron", "notes.txt"] {
        fs::write(folder.path().join(other), "not a level").unwrap();
    }
    let Run { status, out, .. } = run(&["check", folder.path().to_str().unwrap()], "");
    for (name, _, expected) in &files {
        assert!(out.contains(&format!("{}: {expected}", &name[name.len() - 5..])), "{name}\n{out}");
    }
    assert!(status == 1 && out.ends_with("7 levels: 5 faulty, 2 warnings\n"), "{out}");
}

fn manifest_of(stems: &[&str]) -> String {
    format!("(title: \"\", blurb: \"\", theme: Classic, bands: [(title: \"\", levels: {stems:?})])")
}

#[test]
fn check_holds_a_manifest_against_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["01-a.ron", "02-b.ron", "03-a.ron"] {
        fs::write(folder.path().join(name), level("mirrors: 1,", BEND)).unwrap();
    }
    let unlisted = "warning  pack.ron: it does not list 03-a.ron\n";
    let with =
        |field: &str| manifest_of(&["01-a", "02-b"]).replace("bands", &format!("{field}, bands"));
    let cases = [
        (manifest_of(&["01-a", "02-b"]), 0, unlisted),
        (with(r#"spoilers: ["b"], highlights: ["a", "b"]"#), 0, unlisted),
        (with(r#"spoilers: ["a", "c"]"#), 1, "`spoilers` lists `c`, but no level of the pack"),
        (with(r#"highlights: ["01-a"]"#), 1, "`highlights` lists `01-a`, but no level"),
        (manifest_of(&["01-a", "02-B"]), 1, "lists `02-B`, but its folder has no level file"),
        (manifest_of(&["01-a", "02-b", "03-a"]), 1, "the slug `a` twice, in `01-a` and `03-a`"),
        (manifest_of(&["02-b", "02-b"]), 1, "the slug `b` twice"),
        (manifest_of(&[]).replace("Classic", "Neon"), 1, "error    pack.ron: line 1, column 31"),
    ];
    for (manifest, status, expected) in cases {
        fs::write(folder.path().join("pack.ron"), manifest).unwrap();
        let named = cli(&["check", "pack.ron"]).current_dir(&folder).output().unwrap();
        let out = String::from_utf8(named.stdout).unwrap();
        assert!(named.status.code() == Some(status) && out.contains(expected), "{out}");

        let found = run(&["check", folder.path().to_str().unwrap()], "");
        assert!(
            found.status == status && found.out.contains("3 levels: 0 faulty"),
            "{}",
            found.out
        );
        assert_eq!(found.out.contains("1 manifest: 1 faulty\n"), status == 1, "{}", found.out);
    }
}

#[test]
fn every_shipped_level_passes_the_check() {
    let Run { status, out, .. } = run(&["check", "levels", "--seconds", "600"], "");
    assert!(status == 0 && out.starts_with("ok"), "{out}");
    // The first lessons in placing mirrors may have several answers.
    let is_lesson =
        |line: &str| (1..=5).any(|n| line.replace('\\', "/").contains(&format!("lumen/0{n}-")));
    for warning in out.lines().filter(|line| line.starts_with("warning")) {
        assert!(is_lesson(warning) && warning.ends_with("a second solution at par"), "{warning}");
    }
}

fn named(name: &str) -> String {
    format!("(name: \"{name}\", board: r\"> o\")")
}

#[test]
fn decode_finds_a_link_among_words_without_its_last_dash() {
    let code = code_of(&fs::read_to_string(lumen_10()).unwrap());
    let link = format!("http://localhost/%23level={}", code.trim_end_matches(['-', '_']));
    let Run { status, out, .. } = run(&["decode", "Try", &link, "today"], "");
    assert_eq!((status, code_of(&out)), (0, code));
}

fn lumen_10() -> std::path::PathBuf {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/lumen")).unwrap();
    let mut entries = folder.map(Result::unwrap);
    entries.find(|entry| entry.file_name().to_string_lossy().starts_with("10-")).unwrap().path()
}

#[test]
fn a_name_of_a_million_characters_comes_back_from_its_code() {
    let mut rng = oorandom::Rand32::new(1);
    let letters = (0..).map(|_| char::from(rng.rand_range(32..127) as u8));
    let name: String = letters.filter(|letter| !"\"\\".contains(*letter)).take(1_000_000).collect();
    let code = code_of(&named(&name));
    assert!(code.len() > 1 << 20);
    let Run { status, out, .. } = run(&["decode", "-"], &code);
    assert!(status == 0 && out.contains(&name) && code_of(&out) == code);
}

#[test]
fn encode_refuses_a_level_whose_escapes_would_outgrow_a_file() {
    let Run { status, out, err } = run(&["encode", "-"], &named(&"\u{1}".repeat(300_000)));
    assert!(
        status == 2 && out.is_empty() && err.contains("the name and tip are too long"),
        "{err}"
    );
}

#[test]
fn no_command_prints_a_line_separator_or_an_invisible_control() {
    let hidden = "\u{ad}\u{61c}\u{180e}\u{200b}\u{200e}\u{200f}\u{2028}\u{2029}\u{202e}\u{2060}\
        \u{2066}\u{206f}\u{feff}\u{fff9}\u{1d173}\u{e0001}\u{e0041}\u{85}";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("a{hidden}.ron"));
    let file = format!("(name: \"{hidden}\", tip: \"{hidden}\", mirrors: 1, board: r\"> o . !\")");
    fs::write(&path, &file).unwrap();
    let (path, code) = (path.to_str().unwrap(), code_of(&file));
    let missing = format!("{path}.old");
    let commands: [&[&str]; 8] = [
        &["trace", path],
        &["solve", path],
        &["check", path],
        &["decode", &code],
        &["encode", &missing],
        &["trace", "-"],
        &["trace", path, path],
        &["solve", path, "--seconds", hidden],
    ];
    for args in commands {
        let Run { out, err, .. } = run(args, &level("", "> o q\u{e0041}"));
        let text = out + &err;
        assert!(!text.is_empty() && !text.contains(|c| hidden.contains(c)), "{args:?}: {text:?}");
    }
    assert_eq!(code_of(&run(&["decode", &code], "").out), code);
}

#[test]
fn scripts_and_emoji_are_printed_as_they_are_spelled() {
    let name = "می\u{200c}شود नमस्ते ᠬᠠᠷ\u{180e}ᠠ 👩\u{200d}🔬 ❤\u{fe0f} \
        🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
    assert!(run(&["trace", "-"], &named(name)).out.starts_with(name));
    assert!(run(&["decode", &code_of(&named(name))], "").out.contains(name));
}

#[test]
fn check_warns_of_a_path_without_levels() {
    let folder = tempfile::tempdir().unwrap();
    let manifest = folder.path().join("pack.ron");
    fs::write(&manifest, manifest_of(&[])).unwrap();
    let (folder, manifest) = (folder.path().to_str().unwrap(), manifest.to_str().unwrap());
    for path in [folder, manifest] {
        let Run { status, out, .. } = run(&["check", path], "");
        let expected =
            format!("warning  {path}: no levels were found\n0 levels: 0 faulty, 1 warning\n");
        assert_eq!((status, out), (0, expected));
    }
    let Run { out, .. } = run(&["check", folder, manifest, "-"], &level("mirrors: 1,", BEND));
    assert!(out.ends_with("1 level: 0 faulty, 1 warning\n"), "{out}");
}

#[cfg(unix)]
#[test]
fn check_reads_a_pipe_only_when_it_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, file) = (folder.path().join("a.ron"), level("mirrors: 1,", BEND));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    std::os::unix::fs::symlink(&pipe, folder.path().join("b.ron")).unwrap();
    fs::write(folder.path().join("c.ron"), &file).unwrap();
    std::os::unix::fs::symlink("c.ron", folder.path().join("d.ron")).unwrap();
    let Run { status, out, .. } = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(out.contains("a.ron: this is a pipe"), "{out}");
    assert!(status == 1 && out.ends_with("4 levels: 2 faulty, 0 warnings\n"), "{out}");

    let path = pipe.to_str().unwrap().to_owned();
    std::thread::spawn(move || fs::write(pipe, file));
    assert_eq!(run(&["check", &path], "").status, 0);
}

const PACK_FILE: &str = "tests/fixtures/pack-v1.ron";
const PACK: &str = include_str!("fixtures/pack-v1.ron");

#[test]
fn check_names_each_level_of_a_pack_file_by_its_number() {
    let Run { status, out, .. } = run(&["check", "-"], &PACK.replace("par: 1", "par: 2"));
    assert!(out.contains("error    standard input: level 1: the file states par 2"), "{out}");
    assert!(out.contains("ok       standard input: level 2: par 1"), "{out}");
    assert!(status == 1 && out.ends_with("2 levels: 1 faulty, 0 warnings\n"), "{out}");

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack.ron"), PACK).unwrap();
    let Run { status, out, .. } = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(status == 0 && out.contains("pack.ron: level 2: par 1"), "{out}");
}

#[test]
fn a_pack_file_or_folder_comes_back_from_its_code() {
    let link = format!("Try http://localhost/#level={}!", code_of(PACK));
    let without_par = PACK.lines().filter(|line| !line.contains("par:"));
    assert!(link.contains("=LBK1-") && run(&["decode", &link], "").out.lines().eq(without_par));
    for path in ["levels/lumen", "levels/lumen/pack.ron"] {
        let code = run(&["encode", path], "").out;
        let file = run(&["decode", &code], "").out;
        assert!(file.contains("title: \"Lumen\"") && code_of(&file) == code.trim_end(), "{path}");
    }
}

#[test]
fn a_command_for_one_level_says_that_it_was_given_a_pack() {
    for command in ["trace", "solve", "explain"] {
        for path in [PACK_FILE, "levels/lumen", "levels/lumen/pack.ron"] {
            let Run { status, err, .. } = run(&[command, path], "");
            let expected = format!("error: {path}: this is a pack of levels, not one level\n");
            assert_eq!((status, err), (2, expected));
        }
    }
}
