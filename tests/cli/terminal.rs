//! What reaches the terminal, and exit statuses.

use super::*;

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
        (&["decode", "-"], &" ".repeat(17 << 20), "larger than 16 MiB"),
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
