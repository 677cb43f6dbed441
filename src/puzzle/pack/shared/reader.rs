//! Parses a pack file. Serde's derived code would not tell which level it had got to at a fault.

use std::fmt;

use ron::error::SpannedError;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{MAX_PACK_LEVELS, PACK_VERSION};
use crate::puzzle::level_file::Fields;
use crate::puzzle::ron_file::{self, out_of_range};

/// The names are in the order of [`Field`].
const FIELD_NAMES: &[&str] = &["version", "title", "levels", "id"];

#[derive(Clone, Copy, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    Title,
    Levels,
    Id,
}

#[derive(Default)]
pub(super) struct Reader<'a> {
    pub id: Option<String>,
    pub title: String,
    pub levels: Vec<Fields<'a>>,
    /// The level with this number is begun and not ended.
    pub open_level: Option<usize>,
}

struct LevelList<'r, 'a>(&'r mut Reader<'a>);
struct NextLevel<'r, 'a>(&'r mut Reader<'a>);

#[derive(Default, Deserialize)]
#[serde(transparent)]
struct KnownVersion(#[serde(deserialize_with = "known_version")] ());

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u64::deserialize(deserializer)? {
        known if (1..=PACK_VERSION.into()).contains(&known) => Ok(()),
        unknown => Err(out_of_range("version", unknown)),
    }
}

/// Reads only what every version has.
pub fn version_fault(text: &str) -> Option<SpannedError> {
    #[derive(Deserialize)]
    #[serde(rename = "Pack")]
    struct Header {
        #[serde(default, rename = "version")]
        _version: KnownVersion,
    }
    let fault = ron_file::parser().from_str::<Header>(text).err();
    fault.filter(|error| matches!(error.code, ron::Error::Message(_)))
}

impl<'a> DeserializeSeed<'a> for &mut Reader<'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("Pack", FIELD_NAMES, self)
    }
}

impl<'a> Visitor<'a> for &mut Reader<'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Pack")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut fields: A) -> Result<(), A::Error> {
        let mut is_read = [false; FIELD_NAMES.len()];
        while let Some(field) = fields.next_key::<Field>()? {
            if std::mem::replace(&mut is_read[field as usize], true) {
                return Err(Error::duplicate_field(FIELD_NAMES[field as usize]));
            }
            match field {
                Field::Version => _ = fields.next_value::<KnownVersion>()?,
                Field::Id => self.id = Some(fields.next_value()?),
                Field::Title => self.title = fields.next_value()?,
                Field::Levels => fields.next_value_seed(LevelList(self))?,
            }
        }
        let missing = [Field::Title, Field::Levels].into_iter().find(|&it| !is_read[it as usize]);
        missing.map_or(Ok(()), |field| Err(Error::missing_field(FIELD_NAMES[field as usize])))
    }
}

impl<'a> DeserializeSeed<'a> for LevelList<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'a> Visitor<'a> for LevelList<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("levels")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut levels: A) -> Result<(), A::Error> {
        while levels.next_element_seed(NextLevel(self.0))?.is_some() {}
        Ok(())
    }
}

impl<'a> DeserializeSeed<'a> for NextLevel<'_, 'a> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        let number = self.0.levels.len() + 1;
        self.0.open_level = Some(number);
        if number > MAX_PACK_LEVELS {
            return Err(out_of_range("levels", number as u64));
        }
        self.0.levels.push(Fields::deserialize(deserializer)?);
        self.0.open_level = None;
        Ok(())
    }
}
