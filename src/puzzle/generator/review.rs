//! Finds the first flaw of a candidate. The cheap checks come first, and the full reasoning last.

use super::Kind;
use super::beam_map::BeamMap;
use super::candidate::Candidate;
use super::flaw::{Check, Flaw, Review, require, require_lit};
use super::greedy::greedy_reach;
use super::pace::Pace;
use super::trails::Trails;
use crate::puzzle::deduction::{self, Ending, Estimate, Reasoning, Tally};
use crate::puzzle::work::Sliced;
use crate::puzzle::{Analysis, Change, Level, Solver, Trace};

/// The solver lists at most this many solutions. A full list depends on its search order, so is not
/// used.
pub const MANY: usize = 24;
/// This is the effort of a proof by the solver, for each change of the solution.
pub const PROVING: u64 = 100;
/// This is the effort of mapping a candidate's light.
const MAPPING: u64 = 12;
/// This many units of the deduction's work make one of effort.
const WORK_PER_EFFORT: u64 = 50;
/// The full reasoning takes this many times the work of its estimate.
const FULL_REASONING: u64 = 5;
/// A key piece that the solution can do without adds this much to a flaw.
const SPARE_PIECE: u32 = 3;

pub struct Reviewer<'a> {
    pub candidate: &'a Candidate<'a>,
    /// Holds the light of the candidate's solution.
    pub light: &'a Trace,
    /// A candidate that is sure to be worse than this is not looked at closely.
    pub bar: Flaw,
    /// Holds the rivals of the candidate that this one was altered from.
    pub rivals: &'a [Vec<Change>],
}

impl Reviewer<'_> {
    /// Gives the finished level, still without a name, or its first flaw.
    pub async fn review(&self, pace: &mut Pace) -> Result<Level, Review> {
        let Self { candidate, light, .. } = self;
        let plan = candidate.plan;

        let outline = candidate.check_outline(light);
        if outline.is_err() && self.bar.0 < Check::Outline {
            return Err(Review::WORST);
        }
        pace.spend(MAPPING).await;
        if self.bar.0 == Check::Rivals && self.keeps_every_rival() {
            return Err(Review::WORST);
        }
        let mut map = (plan.kind != Kind::Place).then(|| BeamMap::of(&candidate.end));
        if let Some(map) = &map {
            candidate.check_reach(map)?;
        }
        outline?;
        self.check_trails(map.as_mut(), pace).await?;
        let solution = candidate.solution(light);
        candidate.check_start(&solution)?;
        if plan.kind == Kind::Place && plan.difficulty >= 3 {
            let allowed = self.bar.allowance(Check::Greed);
            require(Check::Greed, greedy_reach(&candidate.start, &solution, allowed, pace).await)?;
        }
        let level = Level { par: Some(solution.len() as u32), ..candidate.level() };
        self.check_ease(&level, &solution, pace).await?;
        self.prove(&level, &solution, pace).await?;
        self.check_grade(&level, &solution, pace).await?;
        Ok(level)
    }

    /// Measures how far the solution is from the false trails wanted, from being the only way
    /// through its mirrors, and from having a use for every piece.
    async fn check_trails(&self, map: Option<&mut BeamMap>, pace: &mut Pace) -> Result<(), Review> {
        let Candidate { plan, start, end } = self.candidate;
        let spare = || SPARE_PIECE * self.candidate.spare_pieces();
        let Some(map) = map else { return require(Check::Trails, spare()) };
        let allowed = self.bar.allowance(Check::Trails);
        let fork = u32::from(plan.ranges.fork);
        let trails = Trails::of(map, allowed / fork, pace).await;
        let shortfall =
            plan.ranges.trails.saturating_sub(trails.length(fork)) + fork * trails.loose_forks;
        if shortfall > allowed {
            return Err(Review::WORST);
        }
        let changes = |&rival| {
            let mut board = end.clone();
            for at in map.wrong_mirrors(rival) {
                board.set(at, end[at].flipped());
            }
            start.changes_to(&board).collect()
        };
        require(Check::Trails, shortfall + spare()).map_err(|review| Review {
            rivals: trails.rivals.iter().map(changes).collect(),
            ..review
        })
    }

    /// Says whether the alteration leaves all the known rivals valid, so that a proof would be
    /// wasted.
    fn keeps_every_rival(&self) -> bool {
        !self.rivals.is_empty() && self.rivals.iter().all(|it| self.candidate.is_solved_by(it))
    }

    /// A grade must not rest on one step at the very end.
    async fn check_ease(
        &self,
        level: &Level,
        solution: &[Change],
        pace: &mut Pace,
    ) -> Result<(), Review> {
        let plan = self.candidate.plan;
        if plan.ranges.hard_changes == 0 {
            return Ok(());
        }
        let easier = estimate(level, solution, (plan.difficulty - 1).min(3), pace).await;
        require(Check::Ease, plan.ranges.hard_changes.saturating_sub(easier.unsettled))
    }

    /// Asks the solver only for facts about the level, and without a limit on its work, so that
    /// how it searches has no bearing on the puzzle.
    async fn prove(
        &self,
        level: &Level,
        solution: &[Change],
        pace: &mut Pace,
    ) -> Result<(), Review> {
        let par = solution.len() as u32;
        let effort = PROVING * u64::from(par);
        // Once the rivals are gone, one is enough to turn an alteration down.
        let most = if self.bar.0 < Check::Rivals { 2 } else { MANY };
        let found = pace.finish(Solver::new(level).keeping(most), effort).await;
        let shortcut = par - found.par.unwrap_or(0);
        let count = found.solutions.len();
        if shortcut > 0 || count > 1 {
            let flaw = Flaw(Check::Rivals, shortcut * MANY as u32 + count as u32);
            let mut rivals = if count < most { found.solutions } else { Vec::new() };
            rivals.iter_mut().for_each(|rival| rival.sort());
            rivals.sort();
            rivals.retain(|rival| rival != solution);
            return Err(Review { flaw, rivals, ..Review::WORST });
        }
        let report = pace.finish(Analysis::with_findings(level, found), effort).await;
        require_lit(Check::Idle, report.idle.is_none().into(), report.idle.unwrap_or_default())
    }

    async fn check_grade(
        &self,
        level: &Level,
        solution: &[Change],
        pace: &mut Pace,
    ) -> Result<(), Review> {
        let grade = self.candidate.plan.difficulty;
        let Estimate { tally, unsettled, work } = estimate(level, solution, grade, pace).await;
        require(Check::Estimate, 2 * unsettled + distance_to_grade(tally, grade))?;
        let effort = FULL_REASONING * work / WORK_PER_EFFORT;
        let explanation = pace.finish(Reasoning::new(level, level.par), effort).await;
        let is_stuck = explanation.ending != Ending::Complete;
        require(Check::Grade, u32::from(is_stuck) + distance_to_grade(explanation.tally(), grade))
    }
}

async fn estimate(level: &Level, solution: &[Change], hardest: u8, pace: &mut Pace) -> Estimate {
    let estimate = pace.finish(Sliced::of(deduction::estimate(level, solution, hardest)), 0).await;
    pace.spend(estimate.work / WORK_PER_EFFORT).await;
    estimate
}

/// On the way up to grade 5, each step of grade 4 is a gain.
fn distance_to_grade(tally: Tally, wanted: u8) -> u32 {
    if wanted == 5 && tally.grade() < 5 {
        return Tally::MANY_HARD_STEPS - tally.at_least(4);
    }
    tally.grade().abs_diff(wanted).into()
}
