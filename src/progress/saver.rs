//! Keeps a record in a store, without ever losing either.
//!
//! A running game writes only what it has changed, to a small part of its own, so a tap costs the
//! same in a save of any size and never overwrites another window's. Now and then all such recent
//! parts are folded into the main part, of which there is a copy.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::merge::Writer;
use super::record::Changes;
use super::store::{COPY, MAIN};
use super::{Record, SaveError, Store, save_file};

const BEFORE_RECENT: &str = "progress-recent-";
/// A save before version 3 has these other parts.
const OLDER_PARTS: [&str; 2] = ["extras", "preferences"];
/// Past this, a recent part is folded in. Its longest entry does not count, or that could cause a
/// fold at every tap.
const MOST_RECENT_BYTES: usize = 64 << 10;

/// Says why play is not being saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveFault {
    /// The save is of a newer version, and is left as it is.
    Newer,
    Full,
    ReadOnly,
    /// A browser does not allow storage. Its store gives `Unsupported`.
    Blocked,
    /// Any other cause is told in the system's own words.
    Other(String),
}

impl From<io::Error> for SaveFault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::Unsupported if error.raw_os_error().is_none() => Self::Blocked,
            _ => Self::Other(error.to_string()),
        }
    }
}

/// Says what was done about damage. The player is told of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Repair {
    /// A damaged part is kept under this name, and all that could be read of it is in the save.
    SetAside(String),
    /// The last good copy has been read in place of the main part.
    FromCopy,
}

/// A part that is older or damaged is copied before it is replaced.
#[derive(PartialEq)]
struct Original {
    name: String,
    bytes: Vec<u8>,
    is_damaged: bool,
}

pub struct Saver {
    store: Box<dyn Store>,
    /// This is all that the store is known to hold, or is to hold.
    record: Record,
    recent_name: String,
    /// This game has changed the entries with these keys since its last fold.
    recent_keys: BTreeSet<String>,
    /// Each part's checksum, as it was last seen, tells whether the part is worth reading.
    seen: BTreeMap<String, u32>,
    originals: Vec<Original>,
    /// The main part is missing, damaged or of an older version.
    must_fold: bool,
    /// The store has told of the entries with these keys, and the game has not yet taken them.
    news: Option<Vec<String>>,
    repairs: Vec<Repair>,
    fault: Option<SaveFault>,
}

impl Saver {
    /// Reads the store, mends it and brings it up to date, and gives its record.
    pub fn open(store: Box<dyn Store>) -> (Self, Record) {
        let mut saver = Self::new(store);
        saver.fold();
        saver.news = None;
        let record = saver.record.clone();
        (saver, record)
    }

    /// Reads the record in a store, which is left as it is.
    #[allow(dead_code, reason = "only the desktop asks")]
    pub fn peek(store: Box<dyn Store>) -> Record {
        let mut saver = Self::new(store);
        saver.read().ok();
        saver.record
    }

    fn new(store: Box<dyn Store>) -> Self {
        Self {
            store,
            record: Record::default(),
            recent_name: BEFORE_RECENT.to_owned() + &Writer::new_id(),
            recent_keys: BTreeSet::new(),
            seen: BTreeMap::new(),
            originals: Vec::new(),
            must_fold: false,
            news: None,
            repairs: Vec::new(),
            fault: None,
        }
    }

    /// Names the part that only this game writes, whose changes are no news to it.
    #[allow(dead_code, reason = "only the desktop asks")]
    pub fn own_part(&self) -> String {
        self.store.full_name(&self.recent_name)
    }

    /// It is there for as long as play is not being saved.
    pub fn fault(&self) -> Option<&SaveFault> {
        self.fault.as_ref()
    }

    pub fn take_repairs(&mut self) -> Vec<Repair> {
        std::mem::take(&mut self.repairs)
    }

    /// Gives what other windows have stored since this was last asked, for [`Record::catch_up`].
    pub fn take_news(&mut self) -> Option<Changes> {
        self.news.take().map(|keys| self.record.select(keys))
    }

    /// Says whether play could go on being saved if this record were.
    pub fn has_room_for(&self, record: &Record) -> bool {
        self.store.has_room_for(&save_file::write(&record.whole()))
    }

    /// What a failure has left unsaved goes along with the next changes.
    pub fn save(&mut self, changes: &Changes) {
        self.recent_keys.extend(self.record.merge(changes).news);
        let recent = self.record.select(self.recent_keys.iter().cloned());
        let lengths = || recent.entries.iter().map(|entry| entry.key.len() + entry.json.len());
        let is_small = lengths().sum::<usize>() - lengths().max().unwrap_or(0) <= MOST_RECENT_BYTES;
        // Another window may have lifted a fault, or may be the cause of it.
        if self.fault.is_some() || !is_small || self.write_recent(&recent).is_err() {
            self.fold();
        }
    }

    /// Reads what other windows have stored.
    pub fn catch_up(&mut self) {
        match self.read() {
            Err(fault) => self.fault = Some(fault),
            Ok(_) if self.must_fold => self.fold(),
            // A browser has no lock, so another window may have folded in a stale recent part.
            Ok(names) if !names.contains(&self.recent_name) => self.save(&Changes::default()),
            Ok(_) => {}
        }
    }

    /// Leaves the whole save in its main part or, failing that, this game's changes in their own.
    pub fn fold(&mut self) {
        let fault = self.fold_after(|_| {}).err();
        self.fault = fault.filter(|fault| {
            let recent = self.record.select(self.recent_keys.iter().cloned());
            *fault == SaveFault::Newer || recent.is_empty() || self.write_recent(&recent).is_err()
        });
    }

    /// Forgets all play here and in the store or, if the store refuses, in neither.
    pub fn reset(&mut self) -> Result<(), SaveFault> {
        let mut before = None;
        let outcome = self.fold_after(|saver| {
            before = Some(saver.record.clone());
            saver.record.reset();
            saver.must_fold = true;
        });
        match (&outcome, before) {
            (Ok(()), _) => (self.fault, _) = (None, self.news.get_or_insert_default()),
            (Err(_), Some(before)) => self.record = before,
            (Err(_), None) => {}
        }
        outcome
    }

    fn write_recent(&self, recent: &Changes) -> Result<(), SaveFault> {
        if recent.is_empty() {
            return Ok(());
        }
        let _lock = self.store.lock()?;
        self.write(&self.recent_name, &save_file::write(recent))
    }

    /// In a full store, the copy gives way.
    fn write(&self, name: &str, text: &str) -> Result<(), SaveFault> {
        let write = || self.store.write(name, text.as_bytes()).map_err(SaveFault::from);
        match write() {
            Err(SaveFault::Full) if !self.must_fold && self.store.remove(COPY).is_ok() => write(),
            outcome => outcome,
        }
    }

    fn fold_after(&mut self, change: impl FnOnce(&mut Self)) -> Result<(), SaveFault> {
        // A store that cannot be locked can still be read.
        let lock = self.store.lock();
        let mut spent = self.read()?;
        let _lock = lock?;
        change(self);
        if spent.is_empty() && self.recent_keys.is_empty() && !self.must_fold {
            return Ok(());
        }
        self.keep_originals()?;
        let text = save_file::write(&self.record.whole());
        self.write(MAIN, &text)?;
        self.seen = [(MAIN.into(), crc32fast::hash(text.as_bytes()))].into();
        self.recent_keys.clear();
        if std::mem::take(&mut self.must_fold) {
            spent.extend(OLDER_PARTS.map(String::from));
        }
        // The save is whole by now, so no failure from here on loses anything.
        spent.iter().for_each(|name| _ = self.store.remove(name));
        self.keep_originals().ok();
        if self.store.copy(MAIN, COPY).is_err() {
            self.store.remove(COPY).ok();
        }
        Ok(())
    }

    /// A sound original that finds no room is tried again later, when its own place is free.
    fn keep_originals(&mut self) -> Result<(), SaveFault> {
        for index in (0..self.originals.len()).rev() {
            let Original { name, bytes, is_damaged } = &self.originals[index];
            // It is named by its contents, so that one never replaces another.
            let kind = if *is_damaged { "damaged" } else { "older" };
            let name = format!("{kind}-{name}-{:08x}", crc32fast::hash(bytes));
            match self.store.write(&name, bytes) {
                Ok(()) if self.originals.remove(index).is_damaged => {
                    self.repairs.push(Repair::SetAside(self.store.full_name(&name)))
                }
                Err(error) if self.originals[index].is_damaged => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }

    /// Merges in every part that has changed, and gives the names of the recent ones.
    fn read(&mut self) -> Result<Vec<String>, SaveFault> {
        let main = self.read_part(MAIN);
        if main == Err(SaveFault::Newer) {
            return Err(SaveFault::Newer);
        }
        // A main part of an older version may have been written over a newer one.
        self.must_fold |= main == Ok(false);
        if (self.must_fold || main.is_err())
            && !self.seen.contains_key(COPY)
            && self.read_part(COPY)?
            && main != Ok(true)
        {
            self.repairs.push(Repair::FromCopy);
        }
        let mut names = self.store.names()?;
        names.retain(|name| name.starts_with(BEFORE_RECENT));
        for name in &names {
            self.read_part(name)?;
        }
        main.map(|_| names)
    }

    /// Says whether the part is there and sound.
    fn read_part(&mut self, name: &str) -> Result<bool, SaveFault> {
        let bytes = self.store.read(name)?;
        let checksum = bytes.as_deref().map(crc32fast::hash);
        if checksum.is_some() && self.seen.get(name) == checksum.as_ref() {
            return Ok(true);
        }
        let others = match name {
            MAIN => [self.store.read(OLDER_PARTS[0])?, self.store.read(OLDER_PARTS[1])?],
            _ => [None, None],
        };
        let read = |bytes| save_file::read(bytes, others[0].as_deref(), others[1].as_deref());
        let (contents, mut is_damaged) = match bytes.as_deref().map(read) {
            Some(Err(SaveError::Newer | SaveError::Foreign)) => return Err(SaveFault::Newer),
            Some(Ok(contents)) => (Some(contents), false),
            // The other parts of an older save are worth reading without it.
            unread => (
                read(save_file::EMPTY_OF_VERSION_2).ok().filter(|_| name == MAIN),
                unread.is_some(),
            ),
        };
        if let Some(contents) = &contents {
            let merged = self.record.merge(&contents.changes);
            if merged.is_reset || !merged.news.is_empty() {
                self.news.get_or_insert_default().extend(merged.news);
            }
            is_damaged |= contents.is_damaged || merged.is_damaged;
        }
        self.seen.extend(checksum.map(|checksum| (name.into(), checksum)));
        if is_damaged || contents.is_some_and(|it| it.is_older) {
            self.must_fold = true;
            let others =
                OLDER_PARTS.into_iter().zip(others).map(|(name, bytes)| (name, bytes, false));
            for (name, bytes, is_damaged) in others.chain([(name, bytes, is_damaged)]) {
                let original = bytes.map(|bytes| Original { name: name.into(), bytes, is_damaged });
                self.originals.extend(original.filter(|it| !self.originals.contains(it)));
            }
        }
        Ok(checksum.is_some() && !is_damaged)
    }
}
