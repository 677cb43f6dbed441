//! A whole pack as a code.
//!
//! The payload is the title and then each level as in its own code, all with their lengths before
//! them. In version 2, a `0xFF` and the id follow the title within its length.

use super::code::{CodeError, Format};
use super::level_code::{level_from_payload, level_payload};
use crate::puzzle::MAX_FILE_BYTES;
use crate::puzzle::pack::{PACK_VERSION, SharedPack};

const PACK: Format = Format { prefix: "LBK", version: PACK_VERSION as u32, limit: MAX_FILE_BYTES };
/// It is never a part of UTF-8 text.
const BEFORE_ID: u8 = 0xFF;

/// Each par is left out, as from a level's code.
pub fn encode_pack(pack: &SharedPack) -> String {
    let mut title = pack.title.clone().into_bytes();
    title.extend(pack.id.iter().flat_map(|id| [BEFORE_ID].into_iter().chain(id.bytes())));
    let mut payload = Vec::new();
    for part in std::iter::once(title).chain(pack.levels.iter().map(level_payload)) {
        payload.extend((part.len() as u32).to_le_bytes());
        payload.extend(part);
    }
    Format { version: pack.version().into(), ..PACK }.pack(&payload)
}

/// Takes any text that holds a code or a link.
pub fn decode_pack(text: &str) -> Result<SharedPack, CodeError> {
    let payload = PACK.unpack(text)?;
    let (title, mut rest) = split_part(&payload)?;
    let mut levels = Vec::new();
    while !rest.is_empty() {
        let (number, (level, after)) = (levels.len() + 1, split_part(rest)?);
        SharedPack::check_count(number)?;
        let in_level = |cause| CodeError::InLevel { number, cause: Box::new(cause) };
        levels.push(level_from_payload(level).map_err(in_level)?);
        rest = after;
    }
    SharedPack::check_count(levels.len())?;
    let mut words = title
        .splitn(2, |&byte| byte == BEFORE_ID)
        .map(|it| String::from_utf8_lossy(it).into_owned());
    Ok(SharedPack { title: words.next().unwrap_or_default(), id: words.next(), levels })
}

fn split_part(bytes: &[u8]) -> Result<(&[u8], &[u8]), CodeError> {
    let (&length, rest) = bytes.split_first_chunk().ok_or(CodeError::Damaged)?;
    rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or(CodeError::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Level;
    use crate::puzzle::testing::level;
    use crate::text::english;

    #[test]
    fn version_1_opens_whole() {
        let mut pack =
            SharedPack::from_file(include_bytes!("../../tests/fixtures/pack-v1.ron")).unwrap();
        pack.levels.iter_mut().for_each(|level| level.par = None);
        assert_eq!(decode_pack(include_str!("../../tests/fixtures/pack-code-v1.txt")), Ok(pack));
    }

    #[test]
    fn version_2_opens_whole_with_its_id() {
        let pack =
            SharedPack::from_file(include_bytes!("../../tests/fixtures/pack-v2.ron")).unwrap();
        assert_eq!(pack.id.as_deref(), Some("5f0c2a91d7"));
        assert_eq!(decode_pack(include_str!("../../tests/fixtures/pack-code-v2.txt")), Ok(pack));
    }

    #[test]
    fn each_fault_has_its_cause() {
        let code =
            |levels: Vec<Level>| encode_pack(&SharedPack { id: None, title: "Two".into(), levels });
        let good = code(vec![level("> o", 0)]);
        for (code, expected) in [
            (code(vec![]), "the pack has no levels"),
            (code(vec![level("> o", 0); 101]), "the pack has more than 100 levels"),
            (code(vec![level("> o", 0), level("> .", 0)]), "level 2: the code's level cannot be"),
            (
                PACK.pack(&[0, 0, 0, 0, 4, 0, 0, 0, 1, 1, 0, 250]),
                "level 1: the code has an unknown",
            ),
            (PACK.pack(&[255; 9]), "cut off or altered"),
            (PACK.pack(&vec![0; MAX_FILE_BYTES + 1]), "more than the limits allow"),
            (good[..good.len() - 4].into(), "cut off or altered"),
            (good.replacen('1', "3", 1), "from a newer version"),
        ] {
            let message = english(decode_pack(&code).unwrap_err());
            assert!(message.contains(expected), "{expected}: {message}");
        }
    }
}
