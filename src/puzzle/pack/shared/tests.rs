//! Pack files as people write and save them.

use super::*;
use crate::puzzle::MAX_FILE_BYTES;
use crate::puzzle::testing::{level, with_tray};
use crate::text::english;

const FILE: &str = include_str!("../../../../tests/fixtures/pack-v1.ron");

fn two_corners() -> SharedPack {
    let tip = Some("One mirror is enough.".into());
    let bend = Level { name: "Bend".into(), tip, par: Some(1), ..level(". . o \n > . .", 1) };
    let fork = Level { name: "Fork".into(), ..with_tray(". o . \n > . o", 0, "h/") };
    SharedPack { id: None, title: "Two Corners".into(), levels: vec![bend, fork] }
}

#[test]
fn version_1_opens_whole_and_is_written_as_it_was() {
    assert_eq!(SharedPack::from_file(FILE.as_bytes()), Ok(two_corners()));
    assert!(two_corners().to_file().lines().eq(FILE.lines()));
}

#[test]
fn the_way_a_pack_is_saved_makes_no_difference() {
    let marked = format!("\u{feff}// Mine\n{FILE}");
    let forms = [
        FILE.replace('\n', "\r\n").into_bytes(),
        FILE.replace("    ", "\u{a0}").into_bytes(),
        FILE.replace("Pack(", "(").into_bytes(),
        FILE.replace("version: 1,", "").replace("  (", "Level(").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into_bytes(),
    ];
    for form in forms {
        assert_eq!(SharedPack::from_file(&form), Ok(two_corners()));
        assert_eq!(Level::from_file(&form), Err(LevelError::IsPack));
    }
}

#[test]
fn each_fault_has_its_level_its_place_and_its_cause() {
    let cases = [
        ("mirrors", "mirors", "level 1: line 9, column 13: unknown field `mirors`"),
        ("h/", "/", "level 2: line 19, column 21: a tray cannot hold `/`"),
        (">  .  o", ">  q  o", "level 2: board row 2, column 2: unknown token `q`"),
        ("version: 2", "version: 9", "level 2: line 17, column 22: version 9 is newer"),
        ("title", "name", "line 3, column 5: unknown field `name`; the fields are version,"),
        (
            "version: 1",
            "art: 1, version: 3",
            "line 2, column 22: version 3 is newer than this program, which reads up to version 2",
        ),
        ("\n)", "\n))", "line 26, column 2: there is more text after the `)` that ends the pack"),
    ];
    for (right, wrong, expected) in cases {
        let fault = SharedPack::from_file(FILE.replacen(right, wrong, 1).as_bytes()).unwrap_err();
        let fault = english(fault);
        assert!(fault.starts_with(expected), "{wrong}: {fault}");
    }
}

#[test]
fn a_fault_outside_the_levels_names_none() {
    let cases = [
        ("title: \"Two Corners\",", "", "the field `title` is missing"),
        ("version: 1", "title: \"\"", "the field `title` appears twice"),
        ("),", ")", "expected a comma, or a closing bracket"),
        ("[", "", "expected a list in square brackets"),
    ];
    for (right, wrong, expected) in cases {
        let fault = SharedPack::from_file(FILE.replacen(right, wrong, 1).as_bytes()).unwrap_err();
        let fault = english(fault);
        assert!(fault.starts_with("line") && fault.ends_with(expected), "{wrong}: {fault}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    for end in 0..FILE.trim_end().len() {
        assert!(SharedPack::from_file(&FILE.as_bytes()[..end]).is_err(), "{end}");
    }
}

#[test]
fn a_pack_has_from_1_to_100_levels_in_1_mib() {
    let read = |count| {
        let pack =
            SharedPack { id: None, title: String::new(), levels: vec![level("> o", 0); count] };
        SharedPack::from_file(pack.to_file().as_bytes()).map(|read| read.levels.len())
    };
    let (none, too_many) = (Err(PackError::NoLevels), Err(PackError::TooManyLevels));
    assert_eq!(
        [0, 1, 100, 101, 5000].map(read),
        [none, Ok(1), Ok(100), too_many.clone(), too_many]
    );
    let padded = FILE.to_owned() + &" ".repeat(MAX_FILE_BYTES);
    assert!(SharedPack::from_file(&padded.as_bytes()[..MAX_FILE_BYTES]).is_ok());
    assert_eq!(SharedPack::from_file(padded.as_bytes()), Err(PackError::File(FileError::TooLarge)));
}
