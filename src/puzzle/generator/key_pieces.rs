//! The lasers and the featured pieces, such as a prism or portals, that give a puzzle its
//! character.

use std::ops::RangeInclusive;

use super::Kind;
use super::dice::Dice;
use crate::puzzle::{Heading, Hue, Piece, Tilt, Tray};

/// Draws the key pieces of the board, and one for the tray if `has_tray`, which needs a difficulty
/// of 2 or more.
pub fn draw(kind: Kind, difficulty: u8, has_tray: bool, dice: &mut Dice) -> (Vec<Piece>, Tray) {
    let laser = |hue| Piece::Laser(Heading::Right, hue);
    let mut hues = Hue::PRIMARIES;
    hues.rotate_left(dice.roll(0..=2).into());
    let [white, first, second, third] = [Hue::White, hues[0], hues[1], hues[2]].map(laser);
    let half =
        Piece::Mirror { tilt: Tilt::Slash, fixed: kind == Kind::Place && !has_tray, half: true };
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
    let allowed: Vec<(&[Piece], Tray)> = piece_sets
        .iter()
        .filter(|(difficulties, _)| difficulties.contains(&difficulty))
        .filter_map(|&(_, pieces)| match pieces {
            [on_board @ .., last] if has_tray => Some((on_board, Tray::default().with(*last)?)),
            _ => Some((pieces, Tray::default())),
        })
        .collect();
    let (on_board, tray) = dice.pick(&allowed);
    (on_board.to_vec(), tray)
}

/// Says whether this is a key piece that the solution's light must come to.
pub fn is_featured(piece: Piece) -> bool {
    plainer(piece).is_some() && piece.emits().is_none()
}

/// Gives what would be left of a key piece without its particular effect.
pub fn plainer(piece: Piece) -> Option<Piece> {
    match piece {
        Piece::Laser(..) | Piece::TurnableLaser(..) | Piece::OneSided(..) | Piece::Gate(_) => {
            Some(Piece::Wall)
        }
        Piece::Mirror { tilt, half: true, .. } => Some(Piece::mirror(tilt)),
        Piece::Prism | Piece::Rainbow | Piece::Filter(_) | Piece::Portal(_) => Some(Piece::Floor),
        _ => None,
    }
}
