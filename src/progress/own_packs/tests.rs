use std::fs;

use super::*;
use crate::progress::{Best, LevelKey, Saver};
use crate::puzzle::testing::{level, seeded};

fn pack(title: &str, drafts: &str) -> Option<OwnPack> {
    Some(OwnPack { title: title.into(), drafts: drafts.chars().map(String::from).collect() })
}

fn two_levels() -> Bundle {
    Bundle { title: "Mine".into(), levels: vec![level("> . o", 1), level("> / o", 0)] }
}

/// What two devices come to hold, when each has made one edit to "Mine" with drafts a, b and c.
fn merged(first: Option<OwnPack>, second: Option<OwnPack>) -> Option<OwnPack> {
    let mut base = Record::default();
    base.set_pack("id", pack("Mine", "abc"));
    let [mut here, mut there] = [first, second].map(|edit| {
        // Edits are dated in milliseconds.
        std::thread::sleep(std::time::Duration::from_millis(3));
        let mut record = base.clone();
        record.set_pack("id", edit);
        record
    });
    let before = here.clone();
    here.import(there.clone());
    there.import(before);
    assert_eq!(here.pack("id"), there.pack("id"));
    here.import(base);
    assert_eq!(here.pack("id"), there.pack("id"));
    here.pack("id").cloned()
}

#[test]
fn a_merge_takes_the_changes_of_both_sides() {
    assert_eq!(merged(pack("Mine", "abcx"), pack("Mine", "abcy")), pack("Mine", "abcyx"));
    assert_eq!(merged(pack("Mine", "ac"), pack("Mine", "cbay")), pack("Mine", "cay"));
    assert_eq!(merged(pack("Ours", "abc"), pack("Mine", "bc")), pack("Ours", "bc"));
}

#[test]
fn a_deleted_pack_stays_deleted_unless_the_other_side_added_to_it() {
    assert_eq!(merged(pack("Mine", "abc"), None), None);
    assert_eq!(merged(pack("Mine", "abcx"), None), pack("Mine", "abcx"));
    assert_eq!(merged(None, pack("Mine", "abcx")), pack("Mine", "abcx"));
}

#[test]
fn windows_come_to_agree_and_lose_no_level() {
    for mut rng in seeded(20) {
        let folder = tempfile::tempdir().unwrap();
        let mut windows = [(); 3].map(|()| (Saver::in_folder(folder.path()), Record::default()));
        for number in 0..12 {
            let (saver, record) = &mut windows[rng.rand_range(0..3) as usize];
            let mut pack = record.pack("id").cloned().unwrap_or_default();
            pack.drafts.push(number.to_string());
            pack.drafts.reverse();
            record.set_pack("id", Some(pack));
            if rng.rand_range(0..3) == 0 {
                assert_eq!(saver.sync(record), None);
            }
        }
        for _ in 0..2 {
            windows.iter_mut().for_each(|(saver, record)| _ = saver.sync(record));
        }
        let drafts = &windows[0].1.pack("id").unwrap().drafts;
        assert_eq!((drafts.len(), BTreeSet::from_iter(drafts).len()), (12, 12));
        assert!(windows.iter().all(|(_, record)| record.extras == windows[0].1.extras));
    }
}

#[test]
fn a_bundle_is_kept_once_and_comes_back_whole() {
    let (mut record, mut bundle) = (Record::default(), two_levels());
    bundle.levels.push(level("> . o", 1));
    let id = record.keep_bundle(&bundle);
    assert_eq!(record.bundle(&id).as_ref(), Some(&bundle));
    bundle.levels[0].par = Some(0);
    assert_eq!(record.keep_bundle(&bundle), id);
    bundle.levels.swap(0, 1);
    assert_ne!(record.keep_bundle(&bundle), id);
    assert_eq!((record.packs().len(), record.drafts.values().count()), (2, 2));
}

#[test]
fn a_bundle_leaves_out_what_is_deleted_or_cannot_be_played() {
    let mut record = Record::default();
    let id = record.keep_bundle(&two_levels());
    let drafts = record.pack(&id).unwrap().drafts.clone();
    record.drafts.set(&drafts[0], Some(level("> .", 0)));
    assert_eq!(record.bundle(&id).unwrap().levels, two_levels().levels[1..]);
    record.drafts.set(&drafts[1], None);
    assert_eq!(record.bundle(&id), None);
}

#[test]
fn packs_are_listed_latest_first() {
    let mut record = Record::default();
    let [first, second, third] = ["Same"; 3].map(|title| record.new_pack(title));
    std::thread::sleep(std::time::Duration::from_millis(3));
    record.set_pack(&first, pack("Same", "a"));
    record.set_pack(&third, None);
    assert!(record.packs().iter().map(|(id, _)| id).eq([&first, &second]));
}

#[test]
fn a_pack_outlasts_a_reset_and_release_1_and_goes_with_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let (mut saver, mut record) = (Saver::in_folder(folder.path()), Record::default());
    let (id, key) = (record.keep_bundle(&two_levels()), LevelKey::custom(&two_levels().levels[0]));
    record.record_win(&key, Best { stars: 3, moves: 1 });
    saver.reset(&mut record).unwrap();
    assert!(!fs::read_to_string(folder.path().join("progress.json")).unwrap().contains("Mine"));
    let (mut reopened, mut elsewhere) = (Record::default(), Record::default());
    assert_eq!(Saver::in_folder(folder.path()).sync(&mut reopened), None);
    elsewhere.import(Record::from_json(reopened.to_json().as_bytes()).unwrap());
    for record in [record, reopened, elsewhere] {
        assert_eq!((record.bundle(&id), record.best(&key)), (Some(two_levels()), None));
    }
}

#[test]
fn stored_packs_open_whole() {
    let fixture = include_str!("../../../tests/fixtures/extras-v1-pack.json");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("extras.json"), fixture).unwrap();
    let mut record = Record::default();
    assert_eq!(Saver::in_folder(folder.path()).sync(&mut record), None);
    let drafts = vec!["second".into(), "first".into()];
    assert_eq!(record.packs(), [("mine", &OwnPack { title: "Two Corners".into(), drafts })]);
    assert_eq!(serde_json::to_string(&record.extras).unwrap(), fixture.trim_end());
}
