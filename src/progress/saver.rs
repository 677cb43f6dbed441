//! Keeps a record and its store in step, without ever losing either.

use std::io;

use super::{Record, RecordError};

/// Where the record's text lives.
pub trait Store: Send + Sync {
    /// Keeps other copies of the game out until the result is dropped.
    fn lock(&self) -> io::Result<Option<std::fs::File>> {
        Ok(None)
    }

    /// `None` if nothing was saved yet.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the text whole, or not at all.
    fn write(&self, text: &str) -> io::Result<()>;

    /// Keeps a copy of what could not be read, and gives the copy's name.
    fn set_aside(&self, damaged: &[u8]) -> io::Result<String>;
}

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveProblem {
    /// A damaged record was copied to a file of this name.
    SetAside(String),
    Newer,
    Unavailable(StorageFault),
}

/// Why a store refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Full,
    ReadOnly,
    /// Blocked or full, which a browser does not tell apart. Its store gives `Unsupported`.
    BrowserRefused,
    /// The system's own words.
    Other(String),
}

impl From<io::Error> for SaveProblem {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => StorageFault::Full,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                StorageFault::ReadOnly
            }
            io::ErrorKind::Unsupported if error.raw_os_error().is_none() => {
                StorageFault::BrowserRefused
            }
            _ => StorageFault::Other(error.to_string()),
        })
    }
}

pub struct Saver {
    store: Box<dyn Store>,
    /// What the store held last time, from which to tell what another copy has changed.
    known: Option<Vec<u8>>,
    problem: Option<SaveProblem>,
    has_news: bool,
}

impl Saver {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, known: None, problem: None, has_news: false }
    }

    /// Merges the store into `record`, which is the same one each time, and writes the result back.
    /// A problem is given once, when it begins.
    pub fn sync(&mut self, record: &mut Record) -> Option<SaveProblem> {
        let problem = self.merge_and_write(record, Record::to_json).err();
        let is_new = problem != self.problem;
        self.problem.clone_from(&problem);
        problem.filter(|_| is_new)
    }

    /// Whether the store has changed the record since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// Forgets all play in the store and in `record` or, if the store refuses, in neither.
    pub fn reset(&mut self, record: &mut Record) -> Result<(), SaveProblem> {
        let mut cleared = Record::default();
        let outcome = self.merge_and_write(record, |merged| {
            cleared.clone_from(merged);
            cleared.reset();
            cleared.to_json()
        });
        if let Err(problem @ (SaveProblem::Newer | SaveProblem::Unavailable(_))) = outcome {
            return Err(problem);
        }
        *record = cleared;
        Ok(())
    }

    fn merge_and_write(
        &mut self,
        record: &mut Record,
        to_text: impl FnOnce(&Record) -> String,
    ) -> Result<(), SaveProblem> {
        // A store that cannot be locked can still be read.
        let lock = self.store.lock();
        let stored = self.store.read()?;
        let mut outcome = Ok(());
        if let Some(bytes) = stored.as_ref().filter(|_| stored != self.known) {
            match Record::from_json(bytes) {
                Ok(other) => {
                    match self.known.replace(bytes.clone()).map(|base| Record::from_json(&base)) {
                        Some(Ok(base)) => record.catch_up(&other, base),
                        _ => {
                            record.merge(&other);
                            record.reset_at = other.reset_at;
                        }
                    }
                    self.has_news = true;
                }
                Err(RecordError::Newer) => return Err(SaveProblem::Newer),
                Err(RecordError::Damaged) => {
                    outcome = Err(SaveProblem::SetAside(self.store.set_aside(bytes)?))
                }
            }
        }
        let _lock = lock?;
        let text = to_text(record);
        if stored.as_deref() != Some(text.as_bytes()) {
            self.store.write(&text)?;
        }
        self.known = Some(text.into_bytes());
        outcome
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::progress::{Best, FileStore, LevelKey};
    use crate::puzzle::testing::level;
    use crate::puzzle::{Attempt, Pos};
    use crate::text::english;

    fn saver(folder: &Path) -> Saver {
        Saver::new(Box::new(FileStore::new(folder.into())))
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
        let mut saver = Saver::new(Box::new(NoRoomAside(FileStore::new(folder.path().into()))));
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
        let (path, newer) = (folder.path().join("progress.json"), r#"{"version":2,"other":[1]}"#);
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
                english(Saver::new(Box::new(store)).sync(&mut record).unwrap()).contains(cause)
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
        assert!(Saver::new(Box::new(store)).reset(&mut record).is_err());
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
}
