//! The tracer: where the light of a board goes.

#[cfg(test)]
mod tests;

use super::light::{Gates, Rays};
use super::{Board, Heading, Hue, Hues, Piece, Pos, Ray, Role};

/// Room for this many saves most traces from growing their list.
const USUAL_BEAMS: usize = 32;

/// A beam is a straight stretch of light, from the middle of the cell where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub start: Ray,
    /// Holds the last cell on the board that it reaches.
    pub last: Pos,
    pub end: BeamEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BeamEnd {
    /// It crosses the last cell and meets the board's edge.
    Edge,
    /// The piece on the last cell stops it.
    Stopped,
    /// The piece on the last cell sends light on.
    Onward,
}

/// A trace is all the light on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    width: usize,
    entered: Vec<Rays>,
    beams: Vec<Beam>,
    lit: Vec<Pos>,
    targets: usize,
    tripped: Vec<Pos>,
    switched_on: Gates,
}

impl Trace {
    /// Starts with every gate shut, and traces again for as long as light turns on more switches.
    pub fn of(board: &Board) -> Self {
        let mut trace = Self::with_switches(board, Gates::empty());
        loop {
            let on = board.switches_and_gates().map(|(at, piece)| match piece.role() {
                Role::Switch(number) if !trace.hues_at(at).is_empty() => Gates::one(number.into()),
                _ => Gates::empty(),
            });
            let on = on.collect();
            if on == trace.switched_on {
                return trace;
            }
            trace = Self::with_switches(board, on);
        }
    }

    fn with_switches(board: &Board, switched_on: Gates) -> Self {
        let mut trace = Self {
            width: board.width().into(),
            entered: vec![Rays::empty(); board.area()],
            beams: Vec::with_capacity(USUAL_BEAMS),
            lit: Vec::new(),
            targets: board.targets().len(),
            tripped: Vec::new(),
            switched_on,
        };
        // Light that leaves a cell as it did before would only repeat itself, so loops end here.
        let mut left = vec![Rays::empty(); board.area()];
        let mut waiting: Vec<Ray> = board.sources().collect();
        while let Some(ray) = waiting.pop() {
            let (left, leaving) =
                (&mut left[board.index_of(ray.at)], Rays::of(ray.heading, ray.hue));
            if !left.intersects(leaving) {
                *left |= leaving;
                let beam = trace.follow(board, ray, &mut waiting);
                trace.beams.push(beam);
            }
        }
        let is_lit = |&at: &Pos| matches!(board[at].role(), Role::Target(needs) if trace.hues_at(at).satisfies(needs));
        trace.lit = board.targets().filter(is_lit).collect();
        trace.tripped.sort_unstable();
        trace.tripped.dedup();
        trace
    }

    /// Runs straight to the first piece that acts on light, and queues what leaves it.
    fn follow(&mut self, board: &Board, start: Ray, waiting: &mut Vec<Ray>) -> Beam {
        let mut last = start.at;
        while let Some(next) = board.step(last, start.heading) {
            last = next;
            self.entered[board.index_of(last)] |= Rays::of(start.heading, start.hue);
            let piece = board[last];
            if piece.is_clear() {
                continue;
            }
            match piece.role() {
                Role::Gate(number) if self.is_on(number) => continue,
                Role::Gate(_) => return Beam { start, last, end: BeamEnd::Stopped },
                Role::Sensor => self.tripped.push(last),
                _ => {}
            }
            let (at, queued) = (board.exit(last), waiting.len());
            let leaving = piece.leaving(start.heading, start.hue);
            // `for_each` unrolls over the few beams, which `extend` does not.
            leaving.for_each(|(heading, hue)| waiting.push(Ray { at, heading, hue }));
            let end = if waiting.len() > queued { BeamEnd::Onward } else { BeamEnd::Stopped };
            return Beam { start, last, end };
        }
        Beam { start, last, end: BeamEnd::Edge }
    }

    pub fn beams(&self) -> &[Beam] {
        &self.beams
    }

    /// Says whether light of this colour enters the cell with this heading.
    pub fn enters(&self, at: Pos, heading: Heading, hue: Hue) -> bool {
        self.entering(at).contains(Rays::of(heading, hue))
    }

    fn entering(&self, at: Pos) -> Rays {
        self.entered[usize::from(at.y) * self.width + usize::from(at.x)]
    }

    /// Gives the colours that enter the cell.
    pub fn hues_at(&self, at: Pos) -> Hues {
        self.entering(at).hues()
    }

    /// Says whether light enters the cell or starts on it.
    pub fn touches(&self, board: &Board, at: Pos) -> bool {
        !self.hues_at(at).is_empty() || board[at].emits().is_some()
    }

    /// Gives the targets that are lit, in reading order.
    pub fn lit_targets(&self) -> &[Pos] {
        &self.lit
    }

    pub fn is_lit(&self, target: Pos) -> bool {
        self.lit.binary_search(&target).is_ok()
    }

    /// Gives the sensors that light touches, in reading order.
    pub fn tripped_sensors(&self) -> &[Pos] {
        &self.tripped
    }

    /// Says whether light enters any switch of this number, so that its gates are open.
    pub fn is_on(&self, number: u8) -> bool {
        self.switched_on.contains(Gates::one(number.into()))
    }

    /// Says whether the piece is a gate that stops this light.
    pub fn is_shut(&self, piece: Piece) -> bool {
        matches!(piece.role(), Role::Gate(number) if !self.is_on(number))
    }

    pub fn is_solved(&self) -> bool {
        self.lit.len() == self.targets && self.tripped.is_empty()
    }
}
