//! The lasers and the featured pieces, such as a prism or portals, that give a puzzle its character.

use std::ops::RangeInclusive;

use super::Kind;
use super::dice::Dice;
use crate::puzzle::{Heading, Hue, Piece, Tilt};

pub fn draw(kind: Kind, difficulty: u8, dice: &mut Dice) -> Vec<Piece> {
    let laser = |hue| Piece::Laser(Heading::Right, hue);
    let mut hues = Hue::PRIMARIES;
    hues.rotate_left(dice.roll(0..=2).into());
    let [white, first, second, third] = [Hue::White, hues[0], hues[1], hues[2]].map(laser);
    let half = Piece::Mirror { tilt: Tilt::Slash, fixed: kind == Kind::Place, half: true };
    let portal = Piece::Portal(1);
    let piece_sets: [(RangeInclusive<u8>, &[Piece]); 12] = [
        (1..=5, &[white]),
        (1..=5, &[white, white]),
        (2..=5, &[white, Piece::Prism]),
        (2..=5, &[first, second]),
        (3..=5, &[white, Piece::Rainbow]),
        (3..=5, &[white, half]),
        (3..=4, &[white, portal, portal]),
        (3..=4, &[white, Piece::Filter(hues[0])]),
        (4..=4, &[first, second, third]),
        (4..=5, &[first, second, Piece::Prism]),
        (4..=5, &[first, second, portal, portal]),
        (4..=4, &[white, white, Piece::Filter(hues[0]), Piece::Filter(hues[1])]),
    ];
    let allowed: Vec<&[Piece]> = piece_sets
        .iter()
        .filter_map(|(difficulties, key_pieces)| {
            difficulties.contains(&difficulty).then_some(*key_pieces)
        })
        .collect();
    dice.pick(&allowed).to_vec()
}

/// Whether this is a key piece that the solution's light must come to.
pub fn is_featured(piece: Piece) -> bool {
    plainer(piece).is_some() && !matches!(piece, Piece::Laser(..))
}

/// For a key piece, what would be left without its particular effect.
pub fn plainer(piece: Piece) -> Option<Piece> {
    match piece {
        Piece::Laser(..) => Some(Piece::Wall),
        Piece::Mirror { tilt, half: true, .. } => Some(Piece::mirror(tilt)),
        Piece::Prism | Piece::Rainbow | Piece::Filter(_) | Piece::Portal(_) => Some(Piece::Floor),
        _ => None,
    }
}
