//! Checking levels, folders and packs.

use super::*;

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
    let Run { status, out, .. } =
        run(&["check", "levels", "src/session/house.ron", "--seconds", "600"], "");
    assert!(status == 0 && out.starts_with("ok"), "{out}");
    // An early lesson in colour has several answers, and so must the one that teaches choosing.
    // The map's half mirror works at either tilt.
    let out = out.replace('\\', "/");
    let warnings: Vec<_> = out.lines().filter(|line| line.starts_with("warning")).collect();
    let expected =
        ["levels/lumen/04-color-code", "levels/school/21-either-way", "src/session/house"]
            .map(|level| format!("warning  {level}.ron: there is a second solution at par"));
    assert_eq!(warnings, expected);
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
