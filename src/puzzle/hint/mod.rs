//! Hints: the next change towards the nearest known solution, and a fact that points to it.

mod fact;
#[cfg(test)]
mod tests;

use std::iter::successors;

use super::{Beam, Board, Change, Heading, Hue, Hues, Level, Piece, Pos, Trace};
pub use fact::Fact;

/// A beam with fewer free cells than this would give the cell away, so all light of its colour is marked.
const FEWEST_FREE_CELLS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub fact: Fact,
    /// The cells that the fact speaks of, in reading order.
    pub marked: Vec<Pos>,
    pub change: Change,
}

impl Hint {
    /// `board` is a position of `level`, and `solutions` are changes from the level's start.
    /// There is no hint for a board that is solved, or without a solution to lead to.
    pub fn new(level: &Level, board: &Board, solutions: &[Vec<Change>]) -> Option<Self> {
        let light = Trace::of(board);
        if light.is_solved() {
            return None;
        }
        let solved: Vec<Board> = solutions.iter().map(|it| level.board.with_changes(it)).collect();
        let nearest = solved.iter().min_by_key(|solved| board.changes_to(solved).count())?;
        let guide = Guide {
            start: &level.board,
            board,
            light,
            to_do: board.changes_to(nearest).collect(),
            final_light: Trace::of(nearest),
            every_final_light: solved.iter().map(Trace::of).collect(),
        };
        guide.mistake().or_else(|| guide.target()).or_else(|| guide.beam())
    }
}

/// A position, and the way from it to the nearest solution.
struct Guide<'a> {
    start: &'a Board,
    board: &'a Board,
    light: Trace,
    to_do: Vec<Change>,
    final_light: Trace,
    every_final_light: Vec<Trace>,
}

impl Guide<'_> {
    /// Something that the player did and has to undo. Misplaced mirrors come first: taking them back refills the stock.
    fn mistake(&self) -> Option<Hint> {
        let is_changed = |at: Pos| self.board[at] != self.start[at];
        let is_floor = |at: Pos| self.start[at] == Piece::Floor;
        let mistakes = self.to_do.iter().filter(|change| is_changed(change.at));
        let &change = mistakes.min_by_key(|change| change.piece != Piece::Floor)?;
        let marked = self.cells(|at| is_changed(at) && is_floor(at) == is_floor(change.at));
        let among = marked.len();
        let fact = match (change.piece, is_floor(change.at)) {
            (Piece::Floor, _) => Fact::WrongPlace { among },
            (_, true) => Fact::WrongTilt { among },
            (_, false) => Fact::RightBefore { among },
        };
        Some(Hint { fact, marked, change })
    }

    /// A change that brings a dark target the very light that it has in the solution.
    fn target(&self) -> Option<Hint> {
        self.lit_changes().find_map(|change| {
            let after = Trace::of(&self.board.with_changes([&change]));
            let mut dark = self.board.targets().filter(|&at| !self.light.is_lit(at));
            dark.find_map(|at| {
                let (heading, hue) = self.wanted_light(at).find(|&(heading, hue)| {
                    after.enters(at, heading, hue) && self.final_light.enters(at, heading, hue)
                })?;
                Some(Hint { fact: self.target_fact(at, heading, hue), marked: vec![at], change })
            })
        })
    }

    /// The light that would do a target some good.
    fn wanted_light(&self, target: Pos) -> impl Iterator<Item = (Heading, Hue)> {
        let (piece, has) = (self.board[target], self.light.hues_at(target));
        let is_wanted = move |&hue: &Hue| {
            !has.contains(hue)
                && matches!(piece, Piece::Target(needs) if needs.is_empty() || needs.contains(hue))
        };
        Hue::ALL.into_iter().filter(is_wanted).flat_map(|hue| Heading::ALL.map(|way| (way, hue)))
    }

    fn target_fact(&self, at: Pos, heading: Heading, hue: Hue) -> Fact {
        let piece = self.board[at];
        let is_mixed = matches!(piece, Piece::Target(needs) if needs.iter().count() > 1);
        // A plain target's name fits coloured targets too.
        let is_plain = piece == Piece::Target(Hues::NONE);
        let is_alike = |&other: &Pos| is_plain || self.board[other] == piece;
        Fact::TargetSide {
            target: piece,
            has_lookalike: self.board.targets().filter(is_alike).count() > 1,
            heading,
            hue: is_mixed.then_some(hue),
            is_forced: self.every_final_light.iter().all(|light| light.enters(at, heading, hue)),
        }
    }

    /// Any change on a lit cell. There is one, or the solution would have this board's light.
    fn beam(&self) -> Option<Hint> {
        let change = self.lit_changes().next()?;
        if self.board[change.at] != Piece::Floor {
            let fact = Fact::WrongTiltInLight;
            let marked = self.cells(|at| self.is_lit(at) && self.board[at].turned().is_some());
            return Some(Hint { fact, marked, change });
        }
        let mut runs = self.light.beams().iter().map(|beam| (beam.start.hue, self.run(beam)));
        let (hue, run) = runs.find(|(_, run)| run.contains(&change.at))?;
        let free = run.iter().filter(|&&at| self.board[at] == Piece::Floor).count();
        let (fact, marked) = if free >= FEWEST_FREE_CELLS {
            (Fact::MirrorOnBeam(hue), self.cells(|at| run.contains(&at)))
        } else {
            let marked = self.cells(|at| self.light.hues_at(at).contains(hue));
            (Fact::MirrorInLight(hue), marked)
        };
        Some(Hint { fact, marked, change })
    }

    /// The cells that a beam enters.
    fn run(&self, beam: &Beam) -> Vec<Pos> {
        let next = |&at: &Pos| self.board.step(at, beam.start.heading).filter(|_| at != beam.last);
        successors(Some(beam.start.at), next).skip(1).collect()
    }

    fn lit_changes(&self) -> impl Iterator<Item = Change> {
        self.to_do.iter().copied().filter(|change| self.is_lit(change.at))
    }

    fn is_lit(&self, at: Pos) -> bool {
        !self.light.hues_at(at).is_empty()
    }

    fn cells(&self, is_wanted: impl Fn(Pos) -> bool) -> Vec<Pos> {
        self.board.cells().map(|(at, _)| at).filter(|&at| is_wanted(at)).collect()
    }
}
