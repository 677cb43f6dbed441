//! Finds the first flaw of a candidate. The cheap checks come first, and the solver's proofs last.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::Kind;
use super::candidate::Candidate;
use super::dice::Dice;
use super::foresight::foresight;
use super::pace::Pace;
use super::plan::Plan;
use super::route_map::RouteMap;
use super::trails::Trails;
use crate::puzzle::{Analysis, Change, Heading, Level, Piece, Solver, Trace};

/// The solver lists at most this many solutions. A full list depends on its search order, so is not used.
const MANY: usize = 24;
/// The effort of a proof by the solver, for each change of the solution.
const PROVING: u64 = 100;
/// What a loose fork adds to a flaw, in units of doubt.
const LOOSE_FORK: u32 = 6;
/// What a key piece that the solution can do without adds to a flaw.
const SPARE_PIECE: u32 = 3;
/// The effort of mapping a candidate's light.
const MAPPING: u64 = 12;

/// The checks, from the last to the first: failing a later one is being nearer to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Check {
    Idle,
    Rivals,
    Foresight,
    Start,
    Route,
    Outline,
    Reach,
}

/// The check that a candidate fails, and by how much. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaw(Check, u32);

impl Flaw {
    /// Whether no change to the start alone can mend it.
    pub fn is_in_solution(self) -> bool {
        self.0 > Check::Start
    }

    /// Now and then a little more, so that the search can leave a local minimum.
    pub fn eased(self, dice: &mut Dice) -> Self {
        let most = if self.0 == Check::Route { 3 } else { 1 };
        let slack = if dice.one_in(4) { dice.roll(0..=most) } else { 0 };
        Self(self.0, self.1.saturating_add(slack.into()))
    }
}

pub struct Review {
    pub flaw: Flaw,
    /// Other solutions, no longer than the intended one.
    pub rivals: Vec<Vec<Change>>,
}

impl Review {
    pub const WORST: Self = Self { flaw: Flaw(Check::Reach, u32::MAX), rivals: Vec::new() };
}

fn require(check: Check, shortfall: u32) -> Result<(), Review> {
    match shortfall {
        0 => Ok(()),
        _ => Err(Review { flaw: Flaw(check, shortfall), rivals: Vec::new() }),
    }
}

pub struct Reviewer<'a> {
    pub plan: &'a Plan,
    pub candidate: &'a Candidate<'a>,
    /// The light of the candidate's solution.
    pub light: &'a Trace,
    /// A candidate that is sure to be worse than this is not looked at closely.
    pub bar: Flaw,
    /// The rivals of the candidate that this one was altered from.
    pub rivals: &'a [Vec<Change>],
}

impl Reviewer<'_> {
    /// The finished level, still without a name, or its first flaw.
    pub async fn review(&self, pace: &mut Pace) -> Result<Level, Review> {
        let Self { plan, candidate, light, .. } = self;

        let outline = self.outline_faults();
        if self.bar.0 < Check::Outline {
            require(Check::Outline, outline)?;
        }
        pace.spend(MAPPING).await;
        if self.bar.0 == Check::Rivals && self.keeps_every_rival() {
            return Err(Review::WORST);
        }
        let mut routes = (plan.kind != Kind::Place).then(|| RouteMap::of(&candidate.end));
        if let Some(routes) = &routes {
            require(Check::Reach, self.unreached_pieces(routes))?;
        }
        require(Check::Outline, outline)?;
        self.check_route(routes.as_mut(), pace).await?;
        let solution = candidate.solution(light);
        require(Check::Start, self.start_faults(&solution))?;
        if plan.kind != Kind::Turn {
            let lacking = foresight(&candidate.start, &solution, pace).await;
            let (least, most) = plan.grade.foresight.clone().into_inner();
            let too_easy: u32 = lacking.iter().map(|&lacking| least.saturating_sub(lacking)).sum();
            let too_hard = lacking.iter().min().map_or(0, |lacking| lacking.saturating_sub(most));
            require(Check::Foresight, too_easy + too_hard)?;
        }
        self.prove(&solution, pace).await
    }

    /// How far the candidate is from the plan's numbers, and from filling its board.
    fn outline_faults(&self) -> u32 {
        let Self { plan, candidate: Candidate { start, end, .. }, light, .. } = self;
        let (mut on_route, mut in_the_dark) = (0, 0);
        let mut bare_edges = [true; 4];
        for (at, piece) in end.cells().filter(|&(_, piece)| piece != Piece::Floor) {
            let is_lit = !light.hues_at(at).is_empty();
            on_route += u32::from(is_lit && start[at].turned().is_some());
            in_the_dark += u32::from(!is_lit && (start[at] == Piece::Floor || is_featured(piece)));
            for way in Heading::ALL {
                bare_edges[way as usize] &= end.step(at, way).is_some();
            }
        }
        plan.grade.on_route.saturating_sub(on_route)
            + in_the_dark
            + u32::from(*plan.grade.targets.start()).saturating_sub(end.targets().len() as u32)
            + (light.tripped_sensors().len() + bare_edges.iter().filter(|&&bare| bare).count())
                as u32
    }

    /// How far the solution is from the doubt wanted, from being the only way through its mirrors,
    /// and from having a use for every piece.
    async fn check_route(
        &self,
        routes: Option<&mut RouteMap>,
        pace: &mut Pace,
    ) -> Result<(), Review> {
        let end = &self.candidate.end;
        let plainer =
            end.cells().filter_map(|(at, piece)| Some(Change { at, piece: plainer(piece)? }));
        let spare = SPARE_PIECE * self.count_harmless(plainer);
        let Some(routes) = routes else { return require(Check::Route, spare) };
        let allowed = match self.bar.0.cmp(&Check::Route) {
            Ordering::Less => 0,
            Ordering::Equal => self.bar.1,
            Ordering::Greater => u32::MAX,
        };
        let Some(allowed) = allowed.checked_sub(spare) else { return Err(Review::WORST) };
        let trails = Trails::of(routes, allowed / LOOSE_FORK, pace).await;
        let shortfall = spare
            + distance(trails.doubt, &self.plan.grade.doubt)
            + LOOSE_FORK * trails.loose_forks;
        let changes = |&rival| {
            let mut board = end.clone();
            for at in routes.wrong_mirrors(rival) {
                board.set(at, end[at].flipped());
            }
            self.candidate.start.changes_to(&board).collect()
        };
        require(Check::Route, shortfall).map_err(|review| Review {
            rivals: trails.rivals.iter().map(changes).collect(),
            ..review
        })
    }

    /// How far the start is from the par wanted, from needing each change, and from being all dark.
    fn start_faults(&self, solution: &[Change]) -> u32 {
        let start = &self.candidate.start;
        let undone = solution.iter().map(|&Change { at, .. }| Change { at, piece: start[at] });
        distance(solution.len() as u32, &self.plan.grade.par)
            + self.count_harmless(undone)
            + Trace::of(start).lit_targets().len().saturating_sub(start.targets().len() / 4) as u32
    }

    /// How many of these, each made alone, leave the solution working.
    fn count_harmless(&self, changes: impl Iterator<Item = Change>) -> u32 {
        let is_harmless =
            |change: &Change| Trace::of(&self.candidate.end.with_changes([change])).is_solved();
        changes.filter(is_harmless).count() as u32
    }

    /// The pieces that no turning brings light to. With a stock, only turnable mirrors count.
    fn unreached_pieces(&self, routes: &RouteMap) -> u32 {
        let must_be_reached = |piece: Piece| match piece {
            Piece::Floor | Piece::Laser(..) => false,
            _ => self.plan.stock == 0 || piece.turned().is_some(),
        };
        let cells = self.candidate.start.cells().zip(&routes.reached);
        cells.filter(|&((_, piece), &reached)| !reached && must_be_reached(piece)).count() as u32
    }

    /// Whether the alteration leaves all the known rivals valid, so that a proof would be wasted.
    fn keeps_every_rival(&self) -> bool {
        let start = &self.candidate.start;
        let is_legal = |change: &Change| match start[change.at] {
            Piece::Floor => true,
            piece => piece.turned() == Some(change.piece),
        };
        let stands = |rival: &Vec<Change>| {
            rival.iter().all(is_legal) && Trace::of(&start.with_changes(rival)).is_solved()
        };
        !self.rivals.is_empty() && self.rivals.iter().all(stands)
    }

    /// Asks the solver only for facts about the level, and without a limit on its work, so that
    /// how it searches has no bearing on the puzzle.
    async fn prove(&self, solution: &[Change], pace: &mut Pace) -> Result<Level, Review> {
        let par = solution.len() as u32;
        let level = Level {
            stock: self.plan.stock,
            par: Some(par),
            ..Level::new("", self.candidate.start.clone())
        };
        let effort = PROVING * u64::from(par);
        let found = pace.finish(Solver::new(&level).keeping(MANY), effort).await;
        let shortcut = par - found.par.unwrap_or(0);
        let count = found.solutions.len();
        if shortcut > 0 || count > 1 {
            let flaw = Flaw(Check::Rivals, shortcut * MANY as u32 + count as u32);
            let mut rivals = if count < MANY { found.solutions } else { Vec::new() };
            rivals.iter_mut().for_each(|rival| rival.sort());
            rivals.sort();
            rivals.retain(|rival| rival != solution);
            return Err(Review { flaw, rivals });
        }
        let report = pace.finish(Analysis::with_findings(&level, found), effort).await;
        require(Check::Idle, report.idle.map_or(1, |idle| idle.len() as u32))?;
        Ok(level)
    }
}

/// Whether this is a key piece that the solution's light must come to.
fn is_featured(piece: Piece) -> bool {
    plainer(piece).is_some() && !matches!(piece, Piece::Laser(..))
}

/// For a key piece, what would be left without its particular effect.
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
