//! Hints: the next change towards the nearest known solution, and a fact that points to it.

#[cfg(test)]
mod tests;

use std::iter::successors;

use super::{Beam, Board, Change, Heading, Hue, Level, Piece, Pos, Trace};

/// A beam with fewer free cells than this would give the cell away, so all light of its colour is marked.
const FEWEST_FREE_CELLS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// One true sentence that points the way.
    pub fact: String,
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
    /// Something that the player did and has to undo. Misplaced mirrors come first: they hold up the stock.
    fn mistake(&self) -> Option<Hint> {
        let is_changed = |at: Pos| self.board[at] != self.start[at];
        let is_floor = |at: Pos| self.start[at] == Piece::Floor;
        let mistakes = self.to_do.iter().filter(|change| is_changed(change.at));
        let &change = mistakes.min_by_key(|change| change.piece != Piece::Floor)?;
        let marked = self.cells(|at| is_changed(at) && is_floor(at) == is_floor(change.at));
        let fact = match (change.piece, is_floor(change.at), marked.len()) {
            (Piece::Floor, _, 1) => "Your mirror is in the wrong place.",
            (Piece::Floor, ..) => "One of your mirrors is in the wrong place.",
            (_, true, 1) => "Your mirror is in the right place, but faces the wrong way.",
            (_, true, _) => "One of your mirrors is in the right place, but faces the wrong way.",
            (_, false, 1) => "The mirror that you turned was right before.",
            (_, false, _) => "One of the mirrors that you turned was right before.",
        };
        Some(Hint { fact: fact.into(), marked, change })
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

    fn target_fact(&self, at: Pos, heading: Heading, hue: Hue) -> String {
        let piece = self.board[at];
        let is_mixed = matches!(piece, Piece::Target(needs) if needs.iter().count() > 1);
        let is_alike = |&other: &Pos| self.board[other] == piece || piece.name() == "target";
        let which = if self.board.targets().filter(is_alike).count() > 1 { "marked " } else { "" };
        let is_forced = self.every_final_light.iter().all(|light| light.enters(at, heading, hue));
        let must = if is_forced { "has to" } else { "can" };
        let verb = if is_mixed { format!("get {} light", hue.name()) } else { "be lit".into() };
        let side = ["below", "the left", "above", "the right"][heading as usize];
        format!("The {which}{} {must} {verb} from {side}.", piece.name())
    }

    /// Any change in the light. One there must be, or the solution's light would be this light.
    fn beam(&self) -> Option<Hint> {
        let change = self.lit_changes().next()?;
        if self.board[change.at] != Piece::Floor {
            let fact = "One of the mirrors in the light faces the wrong way.".into();
            let marked = self.cells(|at| self.is_lit(at) && self.board[at].turned().is_some());
            return Some(Hint { fact, marked, change });
        }
        let mut runs = self.light.beams().iter().map(|beam| (beam.start.hue, self.run(beam)));
        let (hue, run) = runs.find(|(_, run)| run.contains(&change.at))?;
        let free = run.iter().filter(|&&at| self.board[at] == Piece::Floor).count();
        let (place, marked) = if free >= FEWEST_FREE_CELLS {
            (format!("on the marked {} beam", hue.name()), self.cells(|at| run.contains(&at)))
        } else {
            let marked = self.cells(|at| self.light.hues_at(at).contains(hue));
            (format!("in the {} light", hue.name()), marked)
        };
        Some(Hint { fact: format!("A mirror belongs somewhere {place}."), marked, change })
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
