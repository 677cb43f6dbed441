//! The pieces, their tokens, and the one definition of what each does to light.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Heading, Hue, Hues};

/// Which way round a mirror stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tilt {
    Slash,
    Backslash,
}

impl Tilt {
    pub const BOTH: [Self; 2] = [Self::Slash, Self::Backslash];

    pub const fn flipped(self) -> Self {
        match self {
            Self::Slash => Self::Backslash,
            Self::Backslash => Self::Slash,
        }
    }

    pub const fn reflect(self, heading: Heading) -> Heading {
        let is_vertical = matches!(heading, Heading::Up | Heading::Down);
        if is_vertical == matches!(self, Self::Slash) {
            heading.turned_right()
        } else {
            heading.turned_left()
        }
    }
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Piece {
    #[default]
    Floor,
    NoPlace,
    Wall,
    Laser(Heading, Hue),
    /// Needs all of these colours at once; with none, any light will do.
    Target(Hues),
    Mirror {
        tilt: Tilt,
        fixed: bool,
        half: bool,
    },
    Prism,
    Rainbow,
    Filter(Hue),
    Portal(u8),
    Sensor,
}

/// The targets that exist.
const TARGET_NEEDS: [Hues; 7] =
    [Hues::NONE, Hues::RED, Hues::GREEN, Hues::BLUE, Hues::YELLOW, Hues::MAGENTA, Hues::CYAN];

impl Piece {
    /// A plain turnable mirror, which is also what the stock holds.
    pub const fn mirror(tilt: Tilt) -> Self {
        Self::Mirror { tilt, fixed: false, half: false }
    }

    /// Every piece that has a token.
    pub fn all() -> impl Iterator<Item = Self> {
        let lasers =
            Hue::ALL.into_iter().flat_map(|hue| Heading::ALL.map(|way| Self::Laser(way, hue)));
        let mirrors = [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .flat_map(|(fixed, half)| Tilt::BOTH.map(|tilt| Self::Mirror { tilt, fixed, half }));
        [Self::Floor, Self::NoPlace, Self::Wall, Self::Prism, Self::Rainbow, Self::Sensor]
            .into_iter()
            .chain(mirrors)
            .chain(TARGET_NEEDS.map(Self::Target))
            .chain(lasers)
            .chain(Hue::PRIMARIES.map(Self::Filter))
            .chain((1..=9).map(Self::Portal))
    }

    /// The piece that `token` stands for, in either letter case.
    pub fn from_token(token: &str) -> Option<Self> {
        static TOKENS: std::sync::LazyLock<Vec<(String, Piece)>> = std::sync::LazyLock::new(|| {
            Piece::all().map(|piece| (piece.to_string(), piece)).collect()
        });
        let (_, piece) = TOKENS.iter().find(|(known, _)| known.eq_ignore_ascii_case(token))?;
        Some(*piece)
    }

    /// The light that leaves this piece when `hue` enters it with `heading`.
    /// It leaves from [`Board::exit`](super::Board::exit), which differs for a portal.
    pub fn leaving(self, heading: Heading, hue: Hue) -> impl Iterator<Item = (Heading, Hue)> {
        let (left, right) = (heading.turned_left(), heading.turned_right());
        let straight = Some((heading, hue));
        let light = match self {
            Self::Wall | Self::Laser(..) | Self::Sensor => [None; 3],
            Self::Mirror { tilt, half, .. } => {
                [Some((tilt.reflect(heading), hue)), straight.filter(|_| half), None]
            }
            Self::Prism => [Some((left, hue)), Some((right, hue)), None],
            Self::Rainbow if hue == Hue::White => {
                [(left, Hue::Red), (heading, Hue::Green), (right, Hue::Blue)].map(Some)
            }
            Self::Filter(passes) => {
                [(hue == passes || hue == Hue::White).then_some((heading, passes)), None, None]
            }
            Self::Floor | Self::NoPlace | Self::Target(_) | Self::Rainbow | Self::Portal(_) => {
                [straight, None, None]
            }
        };
        light.into_iter().flatten()
    }

    /// Whether all light crosses this piece unchanged.
    pub const fn is_clear(self) -> bool {
        matches!(self, Self::Floor | Self::NoPlace | Self::Target(_))
    }

    /// A mirror the other way round, even a fixed one. Any other piece stays as it is.
    pub const fn flipped(self) -> Self {
        match self {
            Self::Mirror { tilt, fixed, half } => {
                Self::Mirror { tilt: tilt.flipped(), fixed, half }
            }
            _ => self,
        }
    }

    /// This mirror the other way round, if a player may turn it.
    pub const fn turned(self) -> Option<Self> {
        match self {
            Self::Mirror { fixed: false, .. } => Some(self.flipped()),
            _ => None,
        }
    }

    /// What a player calls it: "red target", "fixed half mirror".
    pub fn name(self) -> String {
        match self {
            Self::Floor => "floor".into(),
            Self::NoPlace => "no-place floor".into(),
            Self::Wall => "wall".into(),
            Self::Laser(_, Hue::White) => "laser".into(),
            Self::Laser(_, hue) => format!("{} laser", hue.name()),
            Self::Target(needs) => {
                needs.name().map_or("target".into(), |name| format!("{name} target"))
            }
            Self::Mirror { fixed, half, .. } => {
                format!(
                    "{}{}mirror",
                    if fixed { "fixed " } else { "" },
                    if half { "half " } else { "" }
                )
            }
            Self::Prism => "prism".into(),
            Self::Rainbow => "rainbow prism".into(),
            Self::Filter(hue) => format!("{} filter", hue.name()),
            Self::Portal(number) => format!("portal {number}"),
            Self::Sensor => "sensor".into(),
        }
    }
}

/// The token.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = |hue: Hue| if hue == Hue::White { "" } else { &hue.name()[..1] };
        let token = match *self {
            Self::Floor => ".".into(),
            Self::NoPlace => "x".into(),
            Self::Wall => "#".into(),
            Self::Laser(heading, hue) => {
                format!("{}{}", ['^', '>', 'v', '<'][heading as usize], initial(hue))
            }
            Self::Target(needs) => format!("o{}", needs.name().map_or("", |name| &name[..1])),
            Self::Mirror { tilt, fixed, half } => {
                let bar = format!("{}{}", if half { "h" } else { "" }, ['/', '\\'][tilt as usize]);
                if fixed { format!("[{bar}]") } else { bar }
            }
            Self::Prism => "+".into(),
            Self::Rainbow => "*".into(),
            Self::Filter(hue) => format!("f{}", initial(hue)),
            Self::Portal(number) => format!("@{number}"),
            Self::Sensor => "!".into(),
        };
        f.pad(&token)
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Piece {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let token = String::deserialize(deserializer)?;
        Self::from_token(&token).ok_or_else(|| de::Error::custom("unknown piece"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Heading::{Down, Left, Right, Up};
    use Hue::{Blue, Green, Red, White};

    fn leaving(token: &str, heading: Heading, hue: Hue) -> Vec<(Heading, Hue)> {
        Piece::from_token(token).unwrap().leaving(heading, hue).collect()
    }

    #[test]
    fn mirrors_make_the_eight_reflections() {
        let slash = [(Right, Up), (Up, Right), (Left, Down), (Down, Left)];
        let backslash = [(Right, Down), (Down, Right), (Left, Up), (Up, Left)];
        for (bar, table) in [("/", slash), ("\\", backslash)] {
            for (entering, reflected) in table {
                for token in [bar.to_string(), format!("[{bar}]")] {
                    assert_eq!(leaving(&token, entering, Red), [(reflected, Red)]);
                }
                for token in [format!("h{bar}"), format!("[h{bar}]")] {
                    assert_eq!(leaving(&token, entering, Red), [(reflected, Red), (entering, Red)]);
                }
            }
        }
    }

    #[test]
    fn prisms_split_at_right_angles() {
        for (entering, left, right) in
            [(Up, Left, Right), (Right, Up, Down), (Down, Right, Left), (Left, Down, Up)]
        {
            assert_eq!(leaving("+", entering, Blue), [(left, Blue), (right, Blue)]);
            assert_eq!(
                leaving("*", entering, White),
                [(left, Red), (entering, Green), (right, Blue)]
            );
            assert_eq!(leaving("*", entering, Blue), [(entering, Blue)]);
        }
    }

    #[test]
    fn filters_tint_white_and_stop_other_colours() {
        assert_eq!(leaving("fg", Up, White), [(Up, Green)]);
        assert_eq!(leaving("fg", Up, Green), [(Up, Green)]);
        assert_eq!(leaving("fg", Up, Red), []);
    }

    #[test]
    fn walls_lasers_and_sensors_stop_light() {
        for token in ["#", ">", "<r", "!"] {
            assert_eq!(leaving(token, Right, White), []);
        }
    }

    #[test]
    fn clear_pieces_pass_all_light_unchanged() {
        for piece in Piece::all().filter(|piece| piece.is_clear()) {
            for hue in Hue::ALL {
                assert!(piece.leaving(Left, hue).eq([(Left, hue)]));
            }
        }
    }

    #[test]
    fn every_piece_has_its_own_token_in_either_case() {
        assert_eq!(Piece::all().count(), 49);
        for piece in Piece::all() {
            assert_eq!(Piece::from_token(&piece.to_string()), Some(piece));
            assert_eq!(Piece::from_token(&piece.to_string().to_uppercase()), Some(piece));
        }
    }
}
