//! A store as JSON files in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Store;

/// Windows may refuse to replace a file while another program, such as a virus scanner, reads it.
const REPLACE_TRIES: u32 = 60;

pub struct FileStore(pub PathBuf);

impl FileStore {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(self.full_name(name))
    }

    fn file_names(&self) -> io::Result<Vec<String>> {
        let Some(files) = unless_missing(fs::read_dir(&self.0))? else { return Ok(Vec::new()) };
        Ok(files.flatten().map(|file| file.file_name().to_string_lossy().into()).collect())
    }

    /// A write that was killed or refused leaves its temporary file, such as
    /// `.progress.json.x7Qa2b`.
    fn remove_temporary_files(&self) -> io::Result<()> {
        let prefixes = [".progress", ".extras", ".preferences"];
        for name in self.file_names()? {
            if prefixes.iter().any(|prefix| name.starts_with(prefix)) && name.contains(".json.") {
                fs::remove_file(self.0.join(name)).ok();
            }
        }
        Ok(())
    }
}

fn unless_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl Store for FileStore {
    fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.0)?;
        // It has a file of its own, because every write replaces the file that it is for.
        let file = File::create(self.0.join("progress.lock"))?;
        let lock = match file.lock() {
            // Android has no such lock, and never runs two copies.
            Err(error) if error.kind() == io::ErrorKind::Unsupported => None,
            locked => locked.map(|()| Some(file))?,
        };
        // No other copy is writing now, so whatever is temporary was left behind.
        self.remove_temporary_files().map(|()| lock)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let files = self.file_names()?;
        Ok(files.iter().filter_map(|file| Some(file.strip_suffix(".json")?.into())).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.path(name)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut tries_left = REPLACE_TRIES;
        loop {
            let mut file = AtomicWriteFile::open(self.path(name))?;
            file.write_all(bytes)?;
            match file.commit() {
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied && tries_left > 0 => {
                    tries_left -= 1;
                    self.remove_temporary_files()?;
                    std::thread::sleep(Duration::from_millis(5));
                }
                outcome => return outcome,
            }
        }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path(name))).map(drop)
    }

    fn full_name(&self, name: &str) -> String {
        format!("{name}.json")
    }
}
