//! The tracer: where the light of a board goes.

use super::{Board, Heading, Hue, Hues, Piece, Pos, Ray};

/// A straight run of light, from the middle of the cell where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beam {
    pub start: Ray,
    /// The last cell on the board that it reaches.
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

/// All the light on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    width: usize,
    entered: Vec<RaySet>,
    beams: Vec<Beam>,
    lit: Vec<Pos>,
    targets: usize,
    tripped: Vec<Pos>,
}

/// The sixteen pairs of heading and colour at one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct RaySet(u16);

impl RaySet {
    fn contains(self, heading: Heading, hue: Hue) -> bool {
        self.0 & Self::bit(heading, hue) != 0
    }

    /// Returns whether the pair is new.
    fn insert(&mut self, heading: Heading, hue: Hue) -> bool {
        let is_new = !self.contains(heading, hue);
        self.0 |= Self::bit(heading, hue);
        is_new
    }

    fn bit(heading: Heading, hue: Hue) -> u16 {
        1 << (hue as u16 * 4 + heading as u16)
    }
}

impl Trace {
    pub fn of(board: &Board) -> Self {
        let mut trace = Self {
            width: board.width().into(),
            entered: vec![RaySet::default(); board.area()],
            beams: Vec::new(),
            lit: Vec::new(),
            targets: board.targets().len(),
            tripped: Vec::new(),
        };
        // Light that leaves a cell as it did before would only repeat itself, so loops end here.
        let mut left = vec![RaySet::default(); board.area()];
        let mut waiting: Vec<Ray> = board.sources().collect();
        while let Some(ray) = waiting.pop() {
            if left[board.index_of(ray.at)].insert(ray.heading, ray.hue) {
                let beam = trace.follow(board, ray, &mut waiting);
                trace.beams.push(beam);
            }
        }
        let is_lit = |&at: &Pos| matches!(board[at], Piece::Target(needs) if trace.hues_at(at).satisfies(needs));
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
            self.entered[board.index_of(last)].insert(start.heading, start.hue);
            let piece = board[last];
            if piece.is_clear() {
                continue;
            }
            if piece == Piece::Sensor {
                self.tripped.push(last);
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

    /// Whether light of this colour enters the cell with this heading.
    pub fn enters(&self, at: Pos, heading: Heading, hue: Hue) -> bool {
        self.entered[usize::from(at.y) * self.width + usize::from(at.x)].contains(heading, hue)
    }

    /// The colours that enter the cell.
    pub fn hues_at(&self, at: Pos) -> Hues {
        let enters = |&hue: &Hue| Heading::ALL.iter().any(|&heading| self.enters(at, heading, hue));
        Hue::ALL.into_iter().filter(enters).collect()
    }

    /// Whether light enters the cell or starts on it.
    pub fn touches(&self, board: &Board, at: Pos) -> bool {
        !self.hues_at(at).is_empty() || board[at].emits().is_some()
    }

    /// The targets that are lit, in reading order.
    pub fn lit_targets(&self) -> &[Pos] {
        &self.lit
    }

    pub fn is_lit(&self, target: Pos) -> bool {
        self.lit.binary_search(&target).is_ok()
    }

    /// The sensors that light touches, in reading order.
    pub fn tripped_sensors(&self) -> &[Pos] {
        &self.tripped
    }

    pub fn is_solved(&self) -> bool {
        self.lit.len() == self.targets && self.tripped.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Tilt;
    use crate::puzzle::testing::{board, random_board, seeded};

    fn solved(text: &str) -> bool {
        Trace::of(&board(text)).is_solved()
    }

    #[test]
    fn targets_let_light_through_and_need_their_own_colour() {
        assert!(solved("> o o o"));
        assert!(solved(">r o or"));
        assert!(!solved("> or"));
        assert!(solved(">r or <g"));
        assert!(solved(">r oy <g"));
        assert!(!solved(">r oy <"));
        assert!(!solved("> # o"));
    }

    #[test]
    fn a_touched_sensor_spoils_the_level() {
        assert!(!solved("> o !"));
        assert!(solved("> o # !"));
    }

    #[test]
    fn portals_keep_heading_and_colour() {
        assert!(solved(">b @1 !\n. @1 ob"));
        assert!(solved("@1 o > @1"));
    }

    #[test]
    fn loops_end() {
        let trace = Trace::of(&board("/ o \\\n. . .\nh\\ . /\n^ . ."));
        assert!(trace.is_solved());
        assert_eq!(trace.beams().len(), 6);
    }

    #[test]
    fn a_beam_of_thousands_of_steps_arrives() {
        let mut snake = Board::new(64, 64);
        for y in 0..64 {
            let tilt = if y % 2 == 0 { Tilt::Backslash } else { Tilt::Slash };
            snake.set(Pos::new(0, y), Piece::mirror(tilt));
            snake.set(Pos::new(63, y), Piece::mirror(tilt));
        }
        snake.set(Pos::new(0, 0), Piece::Laser(Heading::Right, Hue::White));
        snake.set(Pos::new(0, 63), Piece::Target(Hues::NONE));
        let trace = Trace::of(&snake);
        assert!(trace.is_solved());
        assert_eq!(snake.cells().filter(|&(at, _)| !trace.hues_at(at).is_empty()).count(), 4095);
    }

    #[test]
    fn light_is_reversible_through_mirrors() {
        let mut arrivals = 0;
        for mut rng in seeded(2000) {
            let mut there = random_board(&mut rng, 6, 5);
            for (at, piece) in there.clone().cells() {
                if !matches!(piece, Piece::Mirror { half: false, .. }) {
                    there.set(at, Piece::Floor);
                }
            }
            let (home, away) =
                (Pos::new(1, 2), Pos::new(rng.rand_range(2..6) as u8, rng.rand_range(0..5) as u8));
            let mut back = there.clone();
            there.set(home, Piece::Laser(Heading::Right, Hue::White));
            there.set(away, Piece::Wall);
            let trace = Trace::of(&there);
            let Some(arrival) =
                Heading::ALL.into_iter().find(|&way| trace.enters(away, way, Hue::White))
            else {
                continue;
            };
            back.set(away, Piece::Laser(arrival.reversed(), Hue::White));
            back.set(home, Piece::Wall);
            assert!(Trace::of(&back).enters(home, Heading::Left, Hue::White), "{there}");
            arrivals += 1;
        }
        assert!(arrivals > 100);
    }

    #[test]
    fn rotating_the_board_rotates_the_trace() {
        for mut rng in seeded(300) {
            let upright = random_board(&mut rng, 6, 4);
            let rotate = |at: Pos| Pos::new(3 - at.y, at.x);
            let mut rotated = Board::new(4, 6);
            for (at, piece) in upright.cells() {
                let piece = match piece {
                    Piece::Laser(heading, hue) => Piece::Laser(heading.turned_right(), hue),
                    other => other.flipped(),
                };
                rotated.set(rotate(at), piece);
            }
            let (before, after) = (Trace::of(&upright), Trace::of(&rotated));
            assert_eq!(before.is_solved(), after.is_solved());
            for (at, _) in upright.cells() {
                for (way, hue) in
                    Heading::ALL.into_iter().flat_map(|way| Hue::ALL.map(|hue| (way, hue)))
                {
                    assert_eq!(
                        before.enters(at, way, hue),
                        after.enters(rotate(at), way.turned_right(), hue)
                    );
                }
            }
        }
    }
}
