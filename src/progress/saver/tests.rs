use std::fs;
use std::path::Path;

use super::*;
use crate::progress::{Best, FileStore, LevelKey};
use crate::puzzle::testing::level;
use crate::puzzle::{Attempt, Pos};
use crate::text::english;

fn saver(folder: &Path) -> Saver {
    Saver::in_folder(folder)
}

fn saver_with(store: impl Store + 'static, folder: &Path) -> Saver {
    Saver::new(Box::new(store), Box::new(FileStore::named(folder.into(), "extras")))
}

fn with_win(slug: &str) -> Record {
    let mut record = Record::default();
    record.record_win(&LevelKey::in_pack("lightbox", slug), Best { stars: 3, moves: 1 });
    record
}

fn load(folder: &Path) -> Record {
    let mut record = Record::default();
    assert_eq!(saver(folder).sync(&mut record), None);
    record
}

/// A file store on a disk that takes no more.
struct Failing(FileStore, io::ErrorKind);

impl Store for Failing {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        self.0.read()
    }

    fn write(&self, _: &str) -> io::Result<()> {
        Err(self.1.into())
    }

    fn set_aside(&self, _: &[u8]) -> io::Result<String> {
        Err(self.1.into())
    }
}

#[test]
fn two_open_copies_keep_each_others_results() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (saver(folder.path()), saver(folder.path()));
    let mut both = with_win("a");
    first.sync(&mut both);
    second.sync(&mut with_win("b"));
    first.sync(&mut both);
    assert!(
        ["a", "b"].iter().all(|slug| both.best(&LevelKey::in_pack("lightbox", slug)).is_some())
    );
    assert_eq!(load(folder.path()), both);
}

#[test]
fn copies_that_save_at_the_same_moment_lose_nothing_and_no_reader_sees_half_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let slugs = |copy| (0..10).map(move |level| format!("{copy}{level}"));
    let reader = FileStore::new(folder.path().into());
    std::thread::scope(|scope| {
        let copies = ["a", "b"].map(|copy| {
            let mut saver = saver(folder.path());
            scope.spawn(move || {
                let mut record = Record::default();
                for slug in slugs(copy) {
                    record.merge(&with_win(&slug));
                    assert_eq!(saver.sync(&mut record), None);
                }
            })
        });
        while !copies.iter().all(|copy| copy.is_finished()) {
            if let Some(bytes) = reader.read().unwrap() {
                Record::from_json(&bytes).unwrap();
            }
        }
    });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "the record and its lock");
    let record = load(folder.path());
    for slug in slugs("a").chain(slugs("b")) {
        assert!(record.best(&LevelKey::in_pack("lightbox", &slug)).is_some(), "{slug}");
    }
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_left_as_it_is() {
    /// Only the copy fails.
    struct NoRoomAside(FileStore);

    impl Store for NoRoomAside {
        fn read(&self) -> io::Result<Option<Vec<u8>>> {
            self.0.read()
        }

        fn write(&self, text: &str) -> io::Result<()> {
            self.0.write(text)
        }

        fn set_aside(&self, _: &[u8]) -> io::Result<String> {
            Err(io::ErrorKind::StorageFull.into())
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, "{\"vers").unwrap();
    let mut saver = saver_with(NoRoomAside(FileStore::new(folder.path().into())), folder.path());
    assert!(matches!(saver.sync(&mut with_win("a")), Some(SaveProblem::Unavailable(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"vers");
}

#[test]
fn an_unfinished_board_comes_back_with_its_undo_history() {
    let folder = tempfile::tempdir().unwrap();
    let (key, level) = (LevelKey::in_pack("lightbox", "a"), level("> / . o", 1));
    let (mut record, mut attempt) = (Record::default(), Attempt::new(level.clone()));
    for x in [1, 2] {
        attempt.tap(Pos::new(x, 0)).unwrap();
    }
    record.keep_attempt(&key, &attempt);
    assert_eq!(saver(folder.path()).sync(&mut record), None);
    let mut resumed = load(folder.path()).resume(&key, &level);
    assert_eq!(resumed.board(), attempt.board());
    resumed.undo();
    assert_eq!(resumed.board().to_string(), ">  \\  .  o\n");
}

#[test]
fn every_damaged_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let mut copies = Vec::new();
    for damaged in ["", "{\"version\":1,\"prog", "\0\0\0"] {
        fs::write(folder.path().join("progress.json"), damaged).unwrap();
        let Some(SaveProblem::SetAside(name)) = saver(folder.path()).sync(&mut with_win("a"))
        else {
            panic!("the player was not told");
        };
        copies.push((name, damaged));
    }
    for (name, damaged) in copies {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), damaged);
    }
    assert_eq!(load(folder.path()), with_win("a"));
}

#[test]
fn a_newer_file_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("progress.json"), r#"{"version":3,"other":[1]}"#);
    fs::write(&path, newer).unwrap();
    let mut saver = saver(folder.path());
    assert_eq!(saver.sync(&mut with_win("a")), Some(SaveProblem::Newer));
    assert_eq!(saver.sync(&mut with_win("b")), None);
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_full_or_read_only_disk_gives_a_notice_and_still_loads() {
    for (kind, cause) in
        [(io::ErrorKind::StorageFull, "full"), (io::ErrorKind::ReadOnlyFilesystem, "read-only")]
    {
        let folder = tempfile::tempdir().unwrap();
        saver(folder.path()).sync(&mut with_win("a"));
        let mut record = with_win("b");
        let store = Failing(FileStore::new(folder.path().into()), kind);
        assert!(
            english(saver_with(store, folder.path()).sync(&mut record).unwrap()).contains(cause)
        );
        assert!(record.best(&LevelKey::in_pack("lightbox", "a")).is_some());
        assert_eq!(load(folder.path()), with_win("a"));
    }
}

#[test]
fn a_reset_that_cannot_be_stored_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut record = with_win("a");
    saver(folder.path()).sync(&mut record);
    let store = Failing(FileStore::new(folder.path().into()), io::ErrorKind::StorageFull);
    assert!(saver_with(store, folder.path()).reset(&mut record).is_err());
    assert_eq!([record, load(folder.path())], [with_win("a"), with_win("a")]);
}

#[test]
fn saving_resumes_when_the_folder_can_be_made() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "in the way").unwrap();
    let (mut saver, mut record) = (saver(&folder), with_win("a"));
    assert!(matches!(saver.sync(&mut record), Some(SaveProblem::Unavailable(_))));
    fs::remove_file(&folder).unwrap();
    assert_eq!(saver.sync(&mut record), None);
    assert_eq!(load(&folder), with_win("a"));
}
