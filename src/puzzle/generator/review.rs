//! Finds the first flaw of a draft. The cheap checks come first, and the solver's proofs last.

use std::ops::RangeInclusive;

use super::Kind;
use super::draft::Draft;
use super::foresight::foresight;
use super::pace::Pace;
use super::plan::Plan;
use super::trails::Network;
use crate::puzzle::{Analysis, Change, Heading, Level, Piece, Pos, Solver, Trace};

/// With this many solutions the solver stops listing them, and which it has found is its own affair.
const MANY: usize = 24;
/// The effort of a proof by the solver, for each change of the solution.
const PROVING: u64 = 100;
/// How much doubt it is worth to close a loose fork.
const LOOSE_FORK: u32 = 6;

/// The checks, from the last to the first: failing a later one is being nearer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Check {
    Idle,
    Rivals,
    Foresight,
    Doubt,
    Spare,
    Outline,
}

/// The check that a draft fails, and by how much. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaw(Check, u32);

pub struct Review {
    pub flaw: Flaw,
    /// Other solutions, no longer than the intended one.
    rivals: Vec<Vec<Change>>,
}

impl Review {
    pub const WORST: Self = Self { flaw: Flaw(Check::Outline, u32::MAX), rivals: Vec::new() };
}

fn require(check: Check, shortfall: u32) -> Result<(), Review> {
    match shortfall {
        0 => Ok(()),
        _ => Err(Review { flaw: Flaw(check, shortfall), rivals: Vec::new() }),
    }
}

pub struct Reviewer<'a> {
    pub plan: &'a Plan,
    pub draft: &'a Draft,
    /// The light of the draft's solution.
    pub light: &'a Trace,
    /// A draft that cannot match this review is not looked at closely.
    pub to_beat: &'a Review,
}

impl Reviewer<'_> {
    /// The finished level, still without a name, or what stands in its way.
    pub async fn review(&self, pace: &mut Pace) -> Result<Level, Review> {
        let Self { plan, draft, light, .. } = self;
        let solution = draft.solution(light);
        pace.spend(6).await;
        require(Check::Outline, self.outline_faults(&solution))?;
        pace.spend(10 + 2 * self.to_beat.rivals.len() as u64).await;
        if self.keeps_every_rival() {
            return Err(Review::WORST);
        }
        let spare = self.spare_pieces(&solution);
        if plan.kind == Kind::Place {
            require(Check::Spare, spare)?;
        } else {
            let mut network = Network::of(&draft.end);
            require(Check::Spare, spare + self.unreached_pieces(&network))?;
            let tolerated = match self.to_beat.flaw {
                Flaw(Check::Doubt, shortfall) => shortfall / LOOSE_FORK,
                Flaw(check, _) if check < Check::Doubt => 0,
                _ => u32::MAX,
            };
            let trails = network.trails(tolerated, pace).await;
            let shortfall = distance(trails.doubt, &plan.grade.doubt);
            require(Check::Doubt, shortfall + LOOSE_FORK * trails.loose_forks)?;
        }
        if plan.kind != Kind::Turn {
            let foresight = foresight(&draft.start, &solution, pace).await;
            require(Check::Foresight, distance(foresight, &plan.grade.foresight))?;
        }
        self.prove(&solution, pace).await
    }

    /// How far the draft is from the plan's numbers, and from filling its board.
    fn outline_faults(&self, solution: &[Change]) -> u32 {
        let Self { plan, draft: Draft { start, end }, light, .. } = self;
        let (mut turnable, mut on_route, mut in_the_dark) = (0, 0, 0);
        let mut bare_edges = [true; 4];
        for (at, piece) in end.cells().filter(|&(_, piece)| piece != Piece::Floor) {
            let is_lit = !light.hues_at(at).is_empty();
            if start[at].turned().is_some() {
                turnable += 1;
                on_route += u32::from(is_lit);
            }
            in_the_dark += u32::from(!is_lit && (start[at] == Piece::Floor || is_featured(piece)));
            for way in Heading::ALL {
                bare_edges[way as usize] &= end.step(at, way).is_some();
            }
        }
        distance(solution.len() as u32, &plan.grade.par)
            + distance(on_route, &(turnable * 2 / 3..=turnable))
            + in_the_dark
            + u32::from(plan.targets).saturating_sub(end.targets().len() as u32)
            + (light.tripped_sensors().len() + bare_edges.iter().filter(|&&bare| bare).count())
                as u32
    }

    /// The changes and pieces of the cast that the solution could do without, and the targets that
    /// need no solving.
    fn spare_pieces(&self, solution: &[Change]) -> u32 {
        let Draft { start, end } = self.draft;
        let undone = solution.iter().map(|change| (change.at, start[change.at]));
        let plainer = end.cells().filter_map(|(at, piece)| Some((at, plainer(piece)?)));
        let solves = |&(at, piece): &(Pos, Piece)| {
            Trace::of(&end.with_changes(&[Change { at, piece }])).is_solved()
        };
        (undone.chain(plainer).filter(solves).count() + Trace::of(start).lit_targets().len()) as u32
    }

    fn unreached_pieces(&self, network: &Network) -> u32 {
        let cells = self.draft.end.cells().zip(&network.reached);
        cells
            .filter(|&((_, piece), &reached)| {
                !reached && !matches!(piece, Piece::Floor | Piece::Laser(..))
            })
            .count() as u32
    }

    /// Whether the alteration has left all the known rivals standing, so that a proof would be wasted.
    fn keeps_every_rival(&self) -> bool {
        let start = &self.draft.start;
        let is_legal = |change: &Change| match start[change.at] {
            Piece::Floor => true,
            piece => piece.turned() == Some(change.piece),
        };
        let stands = |rival: &Vec<Change>| {
            rival.iter().all(is_legal) && Trace::of(&start.with_changes(rival)).is_solved()
        };
        !self.to_beat.rivals.is_empty() && self.to_beat.rivals.iter().all(stands)
    }

    /// Asks the solver only for facts about the level, and without a limit on its work, so that
    /// how it searches has no bearing on the puzzle.
    async fn prove(&self, solution: &[Change], pace: &mut Pace) -> Result<Level, Review> {
        let par = solution.len() as u32;
        let level = Level {
            stock: self.plan.stock,
            par: Some(par),
            ..Level::new("", self.draft.start.clone())
        };
        let effort = PROVING * u64::from(par);
        let found = pace.finish(Solver::new(&level).keeping(MANY), effort).await;
        let shortcut = par - found.par.unwrap_or(0);
        let count = found.solutions.len();
        if shortcut > 0 || count > 1 {
            let flaw = Flaw(Check::Rivals, shortcut * MANY as u32 + count as u32);
            let rivals = if count < MANY { found.solutions } else { Vec::new() };
            return Err(Review { flaw, rivals });
        }
        let report = pace.finish(Analysis::new(&level), 2 * effort).await;
        require(Check::Idle, report.idle.map_or(1, |idle| idle.len() as u32))?;
        Ok(level)
    }
}

/// Whether this is a piece of the cast that the solution's light must come to.
fn is_featured(piece: Piece) -> bool {
    plainer(piece).is_some() && !matches!(piece, Piece::Laser(..))
}

/// For a piece of the cast, what would be left without its particular effect.
fn plainer(piece: Piece) -> Option<Piece> {
    match piece {
        Piece::Laser(..) => Some(Piece::Wall),
        Piece::Mirror { tilt, half: true, .. } => Some(Piece::mirror(tilt)),
        Piece::Prism | Piece::Rainbow | Piece::Filter(_) | Piece::Portal(_) => Some(Piece::Floor),
        _ => None,
    }
}

fn distance(value: u32, range: &RangeInclusive<u32>) -> u32 {
    value.abs_diff(value.clamp(*range.start(), *range.end()))
}
