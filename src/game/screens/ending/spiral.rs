//! The board of a finale: white light winds in to a rainbow prism, and three colours wind out.
//! It has a lamp for each level, and one turn of one mirror lights them all.

use crate::puzzle::{Board, Heading, Hue, Hues, MAX_SIDE, Piece, Pos, Tilt};

/// Gives the board, and the mirror to turn.
pub fn spiral(lamps: usize) -> (Board, Pos) {
    let radius = (4..MAX_SIDE / 2).find(|&it| 4 * usize::from(it).pow(2) * 5 >= lamps * 9);
    let radius = radius.unwrap_or(MAX_SIDE / 2 - 1);
    let (mut board, centre) =
        (Board::new(2 * radius + 1, 2 * radius + 1), Pos::new(radius, radius));
    board.set(centre, Piece::Rainbow);
    let (mut switch, mut places) = (centre, Vec::new());
    // White arrives heading right.
    for (heading, hue) in [
        (Heading::Left, Hue::White),
        (Heading::Up, Hue::Red),
        (Heading::Right, Hue::Green),
        (Heading::Down, Hue::Blue),
    ] {
        let mut cells = lay_arm(&mut board, centre, heading);
        if hue == Hue::White {
            switch = feed(&mut board, &mut cells);
        }
        let needs = Hues::from_iter(Some(hue).filter(|&hue| hue != Hue::White));
        let free = cells.into_iter().filter(|&(at, _)| board[at] == Piece::Floor);
        places.extend(free.map(|(at, _)| (at, needs)));
    }
    for lamp in 0..lamps.min(places.len()) {
        let (at, needs) = places[(2 * lamp + 1) * places.len() / (2 * lamps.min(places.len()))];
        board.set(at, Piece::Target(needs));
    }
    (board, switch)
}

/// Sets the mirrors of one arm, and gives its cells outward, each with the heading that enters it.
fn lay_arm(board: &mut Board, centre: Pos, mut heading: Heading) -> Vec<(Pos, Heading)> {
    let (mut at, mut cells) = (centre, Vec::new());
    // With these lengths, four arms fill the square and never meet.
    for length in std::iter::once(1).chain((2..).step_by(2)) {
        for _ in 0..length {
            let Some(next) = board.step(at, heading) else { return cells };
            at = next;
            cells.push((at, heading));
        }
        let turns_left = |tilt: &Tilt| tilt.reflect(heading) == heading.turned_left();
        let tilt = Tilt::BOTH.into_iter().find(turns_left).unwrap_or(Tilt::Slash);
        board.set(at, Piece::Mirror { tilt, fixed: true, half: false });
        heading = heading.turned_left();
    }
    cells
}

/// Puts a laser at the arm's outer end, and turns its outermost mirror away. Gives that mirror's
/// cell, and keeps the cells within it.
fn feed(board: &mut Board, cells: &mut Vec<(Pos, Heading)>) -> Pos {
    if let Some((end, heading)) = cells.pop() {
        board.set(end, Piece::Laser(heading.reversed(), Hue::White));
    }
    while let Some((at, _)) = cells.pop() {
        if let Piece::Mirror { tilt, .. } = board[at] {
            board.set(at, Piece::mirror(tilt.flipped()));
            return at;
        }
    }
    Pos::default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Trace;

    #[test]
    fn one_turn_lights_a_lamp_for_every_level() {
        for lamps in [1, 20, 30, 40, 100, 200, 1000] {
            let (mut board, switch) = spiral(lamps);
            assert_eq!(Trace::of(&board).lit_targets(), []);
            board.set(switch, board[switch].flipped());
            assert_eq!(Trace::of(&board).lit_targets().len(), lamps, "{board}");
        }
    }
}
