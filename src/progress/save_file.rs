//! A save as text: JSON with one entry on each line, so that damage costs only the lines that it
//! hits.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::merge::{Millis, as_text};
use super::record::{Changes, Entry};
use super::{Record, older};

const VERSION: u32 = 3;
pub(super) const EMPTY_OF_VERSION_2: &[u8] = br#"{"version":2,"progress":{}}"#;
/// No larger save may be imported.
pub const MAX_SAVE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    /// It is sound JSON, but of something else.
    NotASave,
    /// It states a newer version, but has none of the fields of a save.
    Foreign,
    /// Nothing of it can be read.
    Damaged,
    Newer,
}

/// Holds all that could be read of a save of any version.
pub(super) struct Contents {
    pub changes: Changes,
    pub is_damaged: bool,
    pub is_older: bool,
}

/// Holds an export that has been read.
#[derive(Debug, PartialEq)]
pub struct Opened {
    pub record: Record,
    /// Some of it could not be read, and is left out.
    pub is_damaged: bool,
}

impl Record {
    /// Gives the text of an export.
    pub fn to_json(&self) -> String {
        write(&self.for_another_device())
    }

    pub fn from_json(bytes: &[u8]) -> Result<Opened, SaveError> {
        let Contents { changes, is_damaged, .. } = read(bytes, None, None)?;
        let mut record = Self::default();
        let is_damaged = record.merge(&changes).is_damaged || is_damaged;
        Ok(Opened { record, is_damaged })
    }
}

pub(super) fn write(Changes { reset_at, entries }: &Changes) -> String {
    let reset = reset_at.map(|at| format!("\"reset_at\":{at},")).unwrap_or_default();
    let lines: Vec<String> =
        entries.iter().map(|Entry { key, json }| format!("{}:{json}", as_text(key))).collect();
    format!("{{\"version\":{VERSION},{reset}\"entries\":{{\n{}\n}}}}\n", lines.join(",\n"))
}

/// `extras` and `preferences` are the other two parts of a save before version 3.
pub(super) fn read(
    bytes: &[u8],
    extras: Option<&[u8]>,
    preferences: Option<&[u8]>,
) -> Result<Contents, SaveError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Current<'a> {
        reset_at: Option<Millis>,
        #[serde(borrow)]
        entries: BTreeMap<String, &'a RawValue>,
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let (json, is_cut) = readable_part(&text);
    let is_damaged = is_cut || is_garbled;
    let version = serde_json::from_str::<Header>(&json).ok().map(|header| header.version);
    let current = serde_json::from_str::<Current>(&json).ok();
    let mut contents = Contents { changes: Changes::default(), is_damaged, is_older: false };
    match (version, current) {
        (Some(VERSION), Some(Current { reset_at, entries })) => {
            contents.changes = Changes { reset_at, entries: to_entries(entries) };
        }
        (Some(1..VERSION), _) if is_damaged || json.contains("\"progress\"") => {
            let parts = [extras, preferences]
                .map(|part| part.map(|bytes| readable_part(&encoding_rs::UTF_8.decode(bytes).0)));
            let is_any_cut = parts.iter().flatten().any(|(_, is_cut)| *is_cut);
            let [extras, preferences] = parts.map(|part| part.map(|(json, _)| json));
            let (entries, is_whole) = older::read(&json, extras.as_deref(), preferences.as_deref());
            let is_damaged = is_damaged || is_any_cut || !is_whole;
            contents = Contents {
                changes: Changes { reset_at: None, entries },
                is_damaged,
                is_older: true,
            };
        }
        (Some(version), _) if version > VERSION => {
            let is_save = ["\"entries\"", "\"progress\""].iter().any(|field| text.contains(field));
            return Err(if is_save { SaveError::Newer } else { SaveError::Foreign });
        }
        _ if !is_damaged => return Err(SaveError::NotASave),
        _ => {}
    }
    if is_cut && !contents.is_older {
        for line in text.lines() {
            let alone = format!("{{{}}}", line.trim_end().trim_end_matches(','));
            contents
                .changes
                .entries
                .extend(serde_json::from_str(&alone).into_iter().flat_map(to_entries));
        }
    }
    if contents.is_damaged && contents.changes.is_empty() {
        return Err(SaveError::Damaged);
    }
    Ok(contents)
}

fn to_entries(entries: BTreeMap<String, &RawValue>) -> Vec<Entry> {
    entries.into_iter().map(|(key, json)| Entry { key, json: json.get().into() }).collect()
}

/// Gives the JSON up to the last entry before a fault, its brackets closed, and whether it was cut.
fn readable_part(text: &str) -> (String, bool) {
    /// In every version, a comma this deep or less stands between two values that are whole.
    const ENTRY_DEPTH: usize = 3;
    let Err(fault) = serde_json::from_str::<IgnoredAny>(text) else { return (text.into(), false) };
    let lines_before = text.split_inclusive('\n').take(fault.line().saturating_sub(1));
    let length = lines_before.map(str::len).sum::<usize>() + fault.column().saturating_sub(1);
    let (mut closers, mut cut) = (Vec::new(), (0, Vec::new()));
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (index, byte) in text.bytes().enumerate().take(length) {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'{' => closers.push('}'),
            b'[' => closers.push(']'),
            b'}' | b']' if closers.pop().is_some() && closers.len() <= ENTRY_DEPTH => {
                cut = (index + 1, closers.clone())
            }
            b',' if closers.len() <= ENTRY_DEPTH => cut = (index, closers.clone()),
            _ => {}
        }
    }
    (text[..cut.0].chars().chain(cut.1.into_iter().rev()).collect(), true)
}
