//! A store as a file in a folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

use super::Store;

/// Windows may refuse to replace a file while another program, such as a virus scanner, reads it.
const REPLACE_TRIES: u32 = 60;

pub struct FileStore {
    folder: PathBuf,
    name: &'static str,
}

impl FileStore {
    /// The store of the record.
    pub fn new(folder: PathBuf) -> Self {
        Self::named(folder, "progress")
    }

    pub fn named(folder: PathBuf, name: &'static str) -> Self {
        Self { folder, name }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(self.name).with_extension("json")
    }

    /// A commit that fails leaves its file behind.
    fn remove_temporary_files(&self) -> io::Result<()> {
        let prefix = format!(".{}.json.", self.name);
        for entry in fs::read_dir(&self.folder)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}

impl Store for FileStore {
    fn lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(&self.folder)?;
        // A file of its own, because every write replaces the record's file.
        let file = File::create(self.folder.join(self.name).with_extension("lock"))?;
        match file.lock() {
            // Android has no such lock, and never runs two copies.
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(None),
            locked => locked.map(|()| Some(file)),
        }
    }

    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        let mut tries_left = REPLACE_TRIES;
        loop {
            let mut file = AtomicWriteFile::open(self.path())?;
            file.write_all(text.as_bytes())?;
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

    fn set_aside(&self, damaged: &[u8]) -> io::Result<String> {
        // Named by its contents, so that one damaged file never replaces another.
        let name = format!("{}-damaged-{:08x}.json", self.name, crc32fast::hash(damaged));
        fs::write(self.folder.join(&name), damaged)?;
        Ok(name)
    }
}
