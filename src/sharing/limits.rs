//! How much of a received level's words the game keeps.

use super::Shared;
use crate::puzzle::{Level, beginning};

/// A name, a maker or a title has at most this many characters.
pub const MAX_NAME_LENGTH: usize = 200;
pub const MAX_TIP_LENGTH: usize = 1000;

fn cut(text: &mut String, most: usize) -> bool {
    let (before, after) = (text.len(), beginning(text, most).len());
    text.truncate(after);
    after < before
}

fn cut_level(Level { name, maker, tip, .. }: &mut Level) -> bool {
    cut(name, MAX_NAME_LENGTH)
        | cut(maker, MAX_NAME_LENGTH)
        | tip.as_mut().is_some_and(|tip| cut(tip, MAX_TIP_LENGTH))
}

impl Shared {
    /// Says whether any were too long.
    pub fn cut_words(&mut self) -> bool {
        match self {
            Self::Level(level) => cut_level(level),
            Self::Pack(pack) => {
                pack.id.iter_mut().for_each(|id| _ = cut(id, MAX_NAME_LENGTH));
                let is_cut = cut(&mut pack.title, MAX_NAME_LENGTH);
                pack.levels.iter_mut().fold(is_cut, |is_cut, level| cut_level(level) | is_cut)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::pack::SharedPack;
    use crate::puzzle::testing::level;

    #[test]
    fn text_is_cut_between_graphemes_and_a_huge_one_is_left_out() {
        let family = "👩‍👩‍👧";
        assert_eq!(beginning(&format!("a{family}b"), 4), "a");
        assert_eq!(beginning(&format!("a{family}b"), 6), format!("a{family}"));
        assert_eq!(beginning(&format!("ae{}", "\u{301}".repeat(1_000_000)), 200), "a");
    }

    #[test]
    fn every_text_of_a_pack_is_cut_at_its_limit_and_not_before() {
        let pack = |extra: usize| {
            let (name, tip) = ("é".repeat(200 + extra), Some("t".repeat(1000 + extra)));
            let level = Level { name: name.clone(), maker: name.clone(), tip, ..level("> o", 0) };
            Shared::Pack(SharedPack { id: None, title: name, levels: vec![level; 2] })
        };
        let (mut at_limit, mut longer) = (pack(0), pack(1));
        assert_eq!((at_limit.cut_words(), longer.cut_words()), (false, true));
        assert_eq!([at_limit, longer], [pack(0), pack(0)]);
    }
}
