//! A hint's fact as a sentence.

use super::{Phrase, say};
use crate::puzzle::{Fact, Heading};

impl From<Fact> for Phrase {
    fn from(fact: Fact) -> Self {
        match fact {
            Fact::WrongPlace { among } => say!("hint-wrong-place", among = among),
            Fact::WrongTilt { among } => say!("hint-wrong-tilt", among = among),
            Fact::RightBefore { among } => say!("hint-right-before", among = among),
            Fact::TargetSide { target, has_lookalike, heading, hue, is_forced } => {
                let target =
                    if has_lookalike { say!("hint-marked", piece = target) } else { target.into() };
                let side = side(heading);
                match (hue, is_forced) {
                    (None, true) => say!("hint-must-be-lit", target = target, side = side),
                    (None, false) => say!("hint-can-be-lit", target = target, side = side),
                    (Some(hue), true) => {
                        say!("hint-must-get-hue", target = target, hue = hue, side = side)
                    }
                    (Some(hue), false) => {
                        say!("hint-can-get-hue", target = target, hue = hue, side = side)
                    }
                }
            }
            Fact::WrongTiltInLight => say!("hint-wrong-tilt-in-light"),
            Fact::MirrorOnBeam(hue) => say!("hint-mirror-on-beam", hue = hue),
            Fact::MirrorInLight(hue) => say!("hint-mirror-in-light", hue = hue),
        }
    }
}

/// Where light with this heading comes from.
fn side(heading: Heading) -> Phrase {
    match heading {
        Heading::Up => say!("hint-from-below"),
        Heading::Right => say!("hint-from-left"),
        Heading::Down => say!("hint-from-above"),
        Heading::Left => say!("hint-from-right"),
    }
}
