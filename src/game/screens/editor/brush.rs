//! The editor's palette: one tool for each kind of piece, which remembers its facing and colour.

use std::mem::discriminant;

use crate::game::board::tools;
use crate::puzzle::{Board, Piece, Pos, Role, Trace};
use crate::text::{Phrase, say};

pub struct Brush {
    pub tools: Vec<Piece>,
    pub chosen: usize,
}

impl Default for Brush {
    fn default() -> Self {
        Self { tools: tools(), chosen: 0 }
    }
}

pub fn tool_name(piece: Piece) -> Phrase {
    match piece {
        Piece::Floor => say!("editor-eraser"),
        Piece::Portal(_) => say!("editor-portal"),
        piece => piece.into(),
    }
}

impl Brush {
    pub fn piece(&self) -> Piece {
        self.tools[self.chosen]
    }

    pub fn change(&mut self, change: fn(Piece) -> Option<Piece>) {
        self.tools[self.chosen] = change(self.piece()).unwrap_or(self.piece());
    }

    /// Takes up the tool of a piece of another kind, as it stands. Says whether there was one.
    pub fn pick_up(&mut self, piece: Piece) -> bool {
        let is_like = |&tool: &Piece| {
            let colours = std::iter::successors(Some(tool), |&it| recoloured(it)).take(10);
            let mut all =
                colours.flat_map(|it| std::iter::successors(Some(it), |it| it.rotated()).take(4));
            all.any(|it| it == piece)
                || matches!((tool, piece), (Piece::Portal(_), Piece::Portal(_)))
        };
        let other = self.tools.iter().position(is_like).filter(|&it| it != self.chosen);
        let Some(index) = other.filter(|_| piece != Piece::Floor && self.piece() != Piece::Floor)
        else {
            return false;
        };
        (self.chosen, self.tools[index]) = (index, piece);
        true
    }

    /// Gives what a drag leaves on a cell.
    pub fn painted(&self, board: &Board, at: Pos) -> Option<Piece> {
        match (self.piece(), board.get(at)?) {
            (Piece::Portal(_), standing @ Piece::Portal(_)) => Some(standing),
            (tool, _) => placed_by(tool, board),
        }
    }

    /// A tap paints too, but turns a piece that differs from the brush at most in its facing,
    /// and makes the brush's own target need the light that is on it.
    pub fn tapped(&self, board: &Board, at: Pos) -> Option<Piece> {
        let standing = board.get(at)?;
        let light = Trace::of(board).hues_at(at);
        if matches!(standing, Piece::Target(_)) && standing == self.piece() {
            return Piece::all()
                .find(|&it| it == Piece::Target(light) && !light.is_empty())
                .or(Some(standing));
        }
        let mut facings =
            std::iter::successors(Some(self.piece()), |piece| piece.rotated()).take(4);
        standing
            .rotated()
            .filter(|_| facings.any(|piece| piece == standing))
            .or_else(|| self.painted(board, at))
    }
}

/// Gives the next piece that a tool puts down. Portals number themselves in pairs, until all are used.
pub fn placed_by(tool: Piece, board: &Board) -> Option<Piece> {
    let Piece::Portal(_) = tool else { return Some(tool) };
    let uses = |portal: &Piece| board.cells().filter(|(_, piece)| piece == portal).count();
    let portals = || Piece::all().filter(|piece| matches!(piece, Piece::Portal(_)));
    [1, 0].into_iter().find_map(|wanted| portals().find(|portal| uses(portal) == wanted))
}

/// Gives the same piece in its next colour. A switch or a gate gets the next number, and with that
/// the next colour.
pub fn recoloured(piece: Piece) -> Option<Piece> {
    let shape = |piece: Piece| match piece.role() {
        Role::Laser(heading, _) => (discriminant(&piece), Some(heading), None),
        Role::Mirror(tilt) => (discriminant(&piece), None, Some(tilt)),
        _ => (discriminant(&piece), None, None),
    };
    let colours = || Piece::all().filter(|&other| shape(other) == shape(piece));
    let is_coloured =
        |it: Piece| it.uses_colour() || matches!(it.role(), Role::Switch(_) | Role::Gate(_));
    let next = colours().chain(colours()).skip_while(|&other| other != piece).nth(1);
    next.filter(|&next| next != piece && colours().any(is_coloured))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::puzzle::testing::board;

    #[test]
    fn every_piece_can_be_painted() {
        let mut reached = BTreeSet::from_iter(Brush::default().tools);
        for _ in 0..9 {
            reached.extend(
                reached
                    .clone()
                    .into_iter()
                    .flat_map(|piece| [piece.rotated(), recoloured(piece)])
                    .flatten(),
            );
        }
        let missing: Vec<Piece> = Piece::all().filter(|piece| !reached.contains(piece)).collect();
        assert_eq!(missing, (2..=9).map(Piece::Portal).collect::<Vec<_>>());
    }

    #[test]
    fn a_lone_portal_gets_its_twin_before_a_new_pair_begins() {
        let brush = Brush { chosen: 11, ..Brush::default() };
        assert_eq!(brush.painted(&board(". @1 @1 @3"), Pos::new(0, 0)), Some(Piece::Portal(3)));
        assert_eq!(brush.painted(&board(". @1 @1"), Pos::new(0, 0)), Some(Piece::Portal(2)));
    }

    #[test]
    fn a_tap_gives_a_target_the_colour_of_its_light() {
        let brush = Brush { chosen: 3, ..Brush::default() };
        for (row, token) in [(">r o <g", "oy"), (">r # o", "o")] {
            let at = board(row).targets().next().unwrap();
            assert_eq!(brush.tapped(&board(row), at), Piece::from_token(token));
        }
    }

    #[test]
    fn a_tap_turns_the_brushs_own_piece_and_replaces_any_other() {
        let (brush, board) = (Brush { chosen: 2, ..Brush::default() }, board("v vr"));
        assert_eq!(brush.tapped(&board, Pos::new(0, 0)), Piece::from_token("<"));
        assert_eq!(brush.tapped(&board, Pos::new(1, 0)), Piece::from_token(">"));
    }
}
