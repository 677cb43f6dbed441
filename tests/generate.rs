//! `lightbox-cli generate`, run as a level maker runs it.

use std::fs;
use std::process::{Command, Output};

fn cli(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_lightbox-cli")).args(args).output().unwrap()
}

fn generate(kind: &str, difficulty: &str, seed: &str) -> Output {
    cli(&["generate", "--kind", kind, "--difficulty", difficulty, "--seed", seed])
}

#[test]
fn prints_a_level_file_that_passes_check_without_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for kind in ["turn", "place", "mixed"] {
        let output = generate(kind, "2", "7");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let level = String::from_utf8(output.stdout).unwrap();
        assert!(level.contains("par: "), "{level}");
        let has_supply = level.contains("mirrors: ") || level.contains("tray: ");
        assert_eq!(has_supply, kind != "turn", "{level}");

        let file = folder.path().join("level.ron");
        fs::write(&file, &level).unwrap();
        let check = cli(&["check", file.to_str().unwrap()]);
        let report = String::from_utf8(check.stdout).unwrap();
        assert!(check.status.success() && !report.contains("warning:"), "{level}{report}");
    }
}

#[test]
fn explain_finishes_it_at_the_grade_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.ron");
    for (kind, difficulty) in [("turn", 2), ("place", 4), ("mixed", 3)] {
        fs::write(&file, generate(kind, &difficulty.to_string(), "7").stdout).unwrap();
        let output = cli(&["explain", file.to_str().unwrap(), "--json"]);
        let answer: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((&answer["complete"], &answer["grade"]), (&true.into(), &difficulty.into()));
    }
}

#[test]
fn the_seed_decides_the_puzzle() {
    let [first, again, other] =
        ["1", "1", &u64::MAX.to_string()].map(|seed| generate("turn", "1", seed));
    assert!(first.status.success() && other.status.success());
    assert_eq!(first.stdout, again.stdout);
    assert_ne!(first.stdout, other.stdout);
}

#[test]
fn bad_usage_names_the_option_and_exits_with_2() {
    for (output, option) in [
        (generate("spin", "1", "1"), "--kind"),
        (generate("turn", "0", "1"), "--difficulty"),
        (generate("turn", "6", "1"), "--difficulty"),
        (generate("turn", "1", "many"), "--seed"),
        (cli(&["generate", "--kind", "turn", "--difficulty", "1"]), "--seed"),
    ] {
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(option));
    }
}

#[test]
fn a_technique_alone_gives_a_puzzle_whose_explanation_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.ron");
    fs::write(&file, cli(&["generate", "--technique", "price", "--seed", "3"]).stdout).unwrap();
    let answer = String::from_utf8(cli(&["explain", file.to_str().unwrap(), "--json"]).stdout);
    assert!(answer.unwrap().contains("\"price\""));
    assert_eq!(cli(&["generate", "--technique", "luck"]).status.code(), Some(2));
}

#[test]
fn dailies_writes_the_months_that_a_folder_lacks_and_leaves_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let [december, january] = ["2026-12.txt", "2027-01.txt"].map(|it| folder.path().join(it));
    let shipped = include_str!("../assets/dailies/2026-12.txt");
    fs::write(&december, shipped).unwrap();
    let path = folder.path().to_str().unwrap();
    assert!(cli(&["dailies", path, "--until", "2027-01-01", "--candidates", "1"]).status.success());
    assert_eq!(fs::read_to_string(december).unwrap(), shipped);
    let both = shipped.to_owned() + &fs::read_to_string(january).unwrap();
    let ideas: Vec<&str> = both.lines().map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert!(ideas.len() == 62 && ideas.windows(2).all(|pair| pair[0] != pair[1]));
}
