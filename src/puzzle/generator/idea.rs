//! The ideas that a puzzle can start from: its lasers and featured pieces, and what one piece must do.

use std::ops::RangeInclusive;

use super::Kind;
use super::dice::Dice;
use crate::puzzle::{Heading, Hue, Piece, Tilt, Tray};

pub struct Idea {
    /// The files of the Daily know it by this.
    pub name: &'static str,
    difficulties: RangeInclusive<u8>,
    /// `W` is a white laser, and `A`, `B` and `C` are lasers of three colours. A filter or a tinted
    /// mirror has the colour of `A` or `B`. The last piece is the featured one.
    pieces: &'static str,
    pub star: Star,
}

/// The star is the piece that the puzzle turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    /// An easy puzzle needs none.
    None,
    /// A mirror that the player turns or places meets needed light from two directions.
    Mirror,
    /// The featured piece does.
    Featured,
    /// So does the featured piece, and it is the player who turns or places it.
    Tool,
}

const fn idea(
    name: &'static str,
    difficulties: RangeInclusive<u8>,
    pieces: &'static str,
    star: Star,
) -> Idea {
    Idea { name, difficulties, pieces, star }
}

static IDEAS: &[Idea] = &[
    // One beam is led to its targets.
    idea("one-beam", 1..=1, "W", Star::None),
    // Two beams cross one board.
    idea("crossing-beams", 1..=2, "W W", Star::None),
    // Each colour has targets of its own.
    idea("own-colours", 1..=2, "A B", Star::None),
    // A prism makes more beams of one.
    idea("split-beam", 1..=2, "W +", Star::None),
    // A tinted mirror parts white light.
    idea("parted-white", 2..=2, "W tA", Star::None),
    // A switch opens a gate.
    idea("open-gate", 2..=2, "W W s1 g1", Star::None),
    // One beam meets both faces of a mirror.
    idea("both-faces", 2..=5, "W", Star::Mirror),
    // One mirror serves two colours.
    idea("two-colours", 2..=5, "A B", Star::Mirror),
    // Two of three colours share a mirror.
    idea("three-colours", 4..=5, "A B C", Star::Mirror),
    // The beams from a prism meet again.
    idea("halves-meet", 3..=5, "W +", Star::Mirror),
    // The colours from a rainbow prism meet again.
    idea("rainbow-meets", 3..=5, "W *", Star::Mirror),
    // So do the colours from a tinted mirror.
    idea("tints-meet", 3..=5, "W tA", Star::Mirror),
    // A mirror is met twice on a road with a filter.
    idea("filter-road", 3..=5, "W fA", Star::Mirror),
    // So is one on a road with a colour wheel.
    idea("wheel-road", 3..=5, "A c", Star::Mirror),
    // So is one on a road through portals.
    idea("portal-road", 3..=5, "W @1 @1", Star::Mirror),
    // A beam opens the gate that it later passes.
    idea("own-gate", 3..=5, "W s1 g1", Star::Mirror),
    // Two beams share a mirror, and one holds a gate open.
    idea("held-gate", 3..=5, "A B s1 g1", Star::Mirror),
    // Light is sent back through its own prism.
    idea("prism-twice", 3..=5, "W +", Star::Featured),
    // Light passes one colour wheel twice.
    idea("wheel-twice", 3..=4, "A c", Star::Featured),
    // One filter colours two beams.
    idea("shared-filter", 3..=4, "W W fA", Star::Tool),
    // A half mirror joins two colours.
    idea("joined-colours", 3..=5, "A B h/", Star::Tool),
    // A tinted mirror turns one colour and passes another.
    idea("turn-and-pass", 3..=5, "A B tA", Star::Tool),
];

impl Idea {
    pub fn draw(kind: Kind, difficulty: u8, dice: &mut Dice) -> &'static Self {
        // A filter cannot be turned.
        let fits = |it: &&Self| {
            it.difficulties.contains(&difficulty)
                && !(kind == Kind::Turn && it.star == Star::Tool && it.pieces.ends_with("fA"))
        };
        dice.pick(&IDEAS.iter().filter(fits).collect::<Vec<_>>())
    }

    /// Gives the pieces for the board and the tray, and the featured piece.
    pub fn pieces(&self, kind: Kind, dice: &mut Dice) -> (Vec<Piece>, Tray, Piece) {
        let mut hues = Hue::PRIMARIES;
        hues.rotate_left(dice.roll(0..=2).into());
        let is_placed = kind != Kind::Turn && (self.star == Star::Tool || dice.one_in(4));
        let piece = |token: &str| match token {
            "W" => Some(Piece::Laser(Heading::Right, Hue::White)),
            "A" | "B" | "C" => Some(Piece::Laser(Heading::Right, hues["ABC".find(token)?])),
            "fA" => Some(Piece::Filter(hues[0])),
            "tA" if kind == Kind::Place && !is_placed => {
                Some(Piece::FixedTinted(hues[0], Tilt::Slash))
            }
            "tA" => Some(Piece::Tinted(hues[0], Tilt::Slash)),
            _ => Piece::from_token(token),
        };
        let mut pieces: Vec<Piece> = self.pieces.split(' ').filter_map(piece).collect();
        let featured = pieces[pieces.len() - 1];
        let tray = Tray::default().with(featured).filter(|_| is_placed);
        pieces.truncate(pieces.len() - usize::from(tray.is_some()));
        (pieces, tray.unwrap_or_default(), featured)
    }
}

/// Says whether this is a key piece that the solution's light must come to.
pub fn is_featured(piece: Piece) -> bool {
    piece == Piece::Switch(1) || !plainer(piece).is_empty() && piece.emits().is_none()
}

/// Lists what would do for a key piece if the solution did not use all that makes it special.
pub fn plainer(piece: Piece) -> Vec<Piece> {
    let mirrors = Tilt::BOTH.map(Piece::mirror);
    match piece {
        Piece::Laser(..) | Piece::TurnableLaser(..) | Piece::OneSided(..) | Piece::Gate(_) => {
            vec![Piece::Wall]
        }
        Piece::Mirror { tilt, half: true, .. } => vec![Piece::mirror(tilt), Piece::Floor],
        Piece::Tinted(hue, tilt) | Piece::FixedTinted(hue, tilt) => {
            let others = Hue::PRIMARIES.into_iter().filter(|&it| it != hue).map(Piece::Filter);
            others.chain([Piece::mirror(tilt), Piece::Floor]).collect()
        }
        Piece::Prism => vec![Piece::Floor, mirrors[0], mirrors[1]],
        Piece::Rainbow => vec![Piece::Floor, mirrors[0], mirrors[1], Piece::Filter(Hue::Green)],
        Piece::Filter(_) | Piece::Portal(_) | Piece::ColourWheel => vec![Piece::Floor],
        _ => Vec::new(),
    }
}
