//! Keeps a record and its store in step, without ever losing either.

#[cfg(test)]
mod tests;

use std::io;

use super::extras::Extras;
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
    extras_store: Box<dyn Store>,
    /// What the store held last time, from which to tell what another copy has changed.
    known: Option<Vec<u8>>,
    problem: Option<SaveProblem>,
    has_news: bool,
}

impl Saver {
    pub fn new(store: Box<dyn Store>, extras_store: Box<dyn Store>) -> Self {
        Self { store, extras_store, known: None, problem: None, has_news: false }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn in_folder(folder: &std::path::Path) -> Self {
        use super::FileStore;
        let extras = FileStore::named(folder.into(), "extras");
        Self::new(Box::new(FileStore::new(folder.into())), Box::new(extras))
    }

    /// Merges the store into `record`, which is the same one each time, and writes the result back.
    /// A problem is given once, when it begins.
    pub fn sync(&mut self, record: &mut Record) -> Option<SaveProblem> {
        let problem = self.merge_and_write(record, Record::clone).err();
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
            cleared.clone()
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
        to_store: impl FnOnce(&Record) -> Record,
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
        // After the record, whose news of a reset would erase them.
        let stored_extras = match self.read_extras() {
            Err(problem @ SaveProblem::SetAside(_)) => {
                outcome = Err(problem);
                None
            }
            read => Some(read?),
        };
        if let Some(stored) = &stored_extras {
            let before = record.extras.clone();
            record.extras.merge(stored);
            self.has_news |= record.extras != before;
        }
        let _lock = lock?;
        let mut record = to_store(record);
        let extras = std::mem::take(&mut record.extras);
        // First, because another open copy looks at both when the record's store changes.
        if stored_extras.as_ref() != Some(&extras) {
            self.extras_store.write(&serde_json::to_string(&extras).map_err(io::Error::from)?)?;
        }
        let text = record.to_json();
        if stored.as_deref() != Some(text.as_bytes()) {
            self.store.write(&text)?;
        }
        self.known = Some(text.into_bytes());
        outcome
    }

    fn read_extras(&self) -> Result<Extras, SaveProblem> {
        let Some(bytes) = self.extras_store.read()? else { return Ok(Extras::default()) };
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
            .or_else(|_| Err(SaveProblem::SetAside(self.extras_store.set_aside(&bytes)?)))
    }
}
