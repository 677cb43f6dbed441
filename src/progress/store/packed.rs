//! A store in a browser, which has room for about five million characters. Long parts are deflated.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use base64::read::DecoderReader;

use super::{COPY, MAIN, Store};

const BEFORE_NAME: &str = "lightbox.";
const BEFORE_PACKED: &str = "deflate:";
/// Up to this length a part stays readable, and a tap is spared the packing.
const MOST_PLAIN_BYTES: usize = 128 << 10;
/// An import may make the packed save this long at most. Its copy then fits too.
const MOST_PACKED_CHARACTERS: usize = 2_000_000;
/// An import must leave this many characters free, once the copy has given way.
const ROOM_FOR_PLAY: usize = 128 << 10;
const TRIAL_KEY: &str = "lightbox.trial";

/// Stands for what `localStorage` offers.
pub trait TextStore: Send + Sync {
    fn keys(&self) -> io::Result<Vec<String>>;
    fn get(&self, key: &str) -> io::Result<Option<String>>;
    /// `None` removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()>;
}

pub struct Packed<S>(pub S);

fn pack(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if text.len() <= MOST_PLAIN_BYTES => text.into(),
        _ => {
            let stream = miniz_oxide::deflate::compress_to_vec(bytes, 3);
            BEFORE_PACKED.to_owned() + &STANDARD_NO_PAD.encode(stream)
        }
    }
}

/// Of a damaged part it gives what comes before the damage or, failing that, what is stored.
fn unpack(text: String) -> Vec<u8> {
    let Some(packed) = text.strip_prefix(BEFORE_PACKED) else { return text.into_bytes() };
    let mut stream = Vec::new();
    DecoderReader::new(packed.as_bytes(), &STANDARD_NO_PAD).read_to_end(&mut stream).ok();
    miniz_oxide::inflate::decompress_to_vec(&stream).unwrap_or_else(|cut| {
        if cut.output.starts_with(b"{") { cut.output } else { text.into_bytes() }
    })
}

impl<S: TextStore> Store for Packed<S> {
    fn names(&self) -> io::Result<Vec<String>> {
        let keys = self.0.keys()?;
        Ok(keys.iter().filter_map(|key| Some(key.strip_prefix(BEFORE_NAME)?.into())).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(&self.full_name(name))?.map(unpack))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.set(&self.full_name(name), Some(&pack(bytes)))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.set(&self.full_name(to), self.0.get(&self.full_name(from))?.as_deref())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.set(&self.full_name(name), None)
    }

    fn full_name(&self, name: &str) -> String {
        format!("{BEFORE_NAME}{name}")
    }

    fn has_room_for(&self, save: &str) -> bool {
        let length =
            |name| self.0.get(&self.full_name(name)).ok().flatten().map_or(0, |it| it.len());
        let needed = pack(save.as_bytes()).len();
        // Other pages of the site share the storage, so only a trial tells how much is left.
        let growth = (needed + ROOM_FOR_PLAY).saturating_sub(length(MAIN) + length(COPY));
        let trial = self.0.set(TRIAL_KEY, Some(&" ".repeat(growth)));
        self.0.set(TRIAL_KEY, None).ok();
        let is_full = trial.is_err_and(|error| error.kind() == io::ErrorKind::QuotaExceeded);
        needed <= MOST_PACKED_CHARACTERS && !is_full
    }
}
