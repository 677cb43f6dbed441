//! The one definition of what each kind of piece does to light.

use super::{Back, Tilt};
use crate::puzzle::{Heading, Hue};

/// The beams that leave a piece when one enters it.
pub type Beams = [Option<(Heading, Hue)>; 3];

#[derive(Clone, Copy)]
pub enum Optics {
    Passes,
    Stops,
    /// Sends out this light, and stops any that enters.
    Emits(Heading, Hue),
    Reflects(Tilt),
    /// Both reflects light and passes it.
    HalfReflects(Tilt),
    /// Reflects light that meets its face, and stops light that meets its back.
    FaceReflects(Tilt, Back),
    /// Sends light to its left and to its right.
    Splits,
    /// Splits white into red, green and blue, and passes the colours.
    Disperses,
    /// Passes this colour, turns white into it and stops the others.
    Filters(Hue),
    /// Passes light, which then leaves from the piece's twin.
    Teleports,
    #[cfg(test)]
    Custom(fn(Heading, Hue) -> Beams),
}

impl Optics {
    #[inline]
    pub fn leaving(self, heading: Heading, hue: Hue) -> Beams {
        let (left, right) = (heading.turned_left(), heading.turned_right());
        let straight = Some((heading, hue));
        match self {
            Self::Stops | Self::Emits(..) => [None; 3],
            Self::Reflects(tilt) => [Some((tilt.reflect(heading), hue)), None, None],
            Self::HalfReflects(tilt) => [Some((tilt.reflect(heading), hue)), straight, None],
            Self::FaceReflects(tilt, back) => {
                // Light on the face either comes from the side that it looks to, or leaves that way.
                let (reflected, face) = (tilt.reflect(heading), back.face());
                let meets_face = heading.reversed() == face || reflected == face;
                [meets_face.then_some((reflected, hue)), None, None]
            }
            Self::Splits => [Some((left, hue)), Some((right, hue)), None],
            Self::Disperses if hue == Hue::White => {
                [(left, Hue::Red), (heading, Hue::Green), (right, Hue::Blue)].map(Some)
            }
            Self::Filters(passes) => {
                [(hue == passes || hue == Hue::White).then_some((heading, passes)), None, None]
            }
            Self::Passes | Self::Disperses | Self::Teleports => [straight, None, None],
            #[cfg(test)]
            Self::Custom(leaving) => leaving(heading, hue),
        }
    }
}
