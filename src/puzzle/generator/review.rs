//! Finds the first flaw of a candidate. The cheap checks come first, and the full reasoning last.

use super::Kind;
use super::beam_map::BeamMap;
use super::candidate::Candidate;
use super::flaw::{Check, Flaw, Review, require, require_lit};
use super::greedy::greedy_reach;
use super::pace::Pace;
use super::trails::Trails;
use crate::puzzle::deduction::Argument;
use crate::puzzle::work::Sliced;
use crate::puzzle::{Analysis, Change, Explanation, Findings, Level, Solver, Step, Trace};

/// The solver lists at most this many solutions. A full list depends on its search order, so is not
/// used.
const MANY: usize = 24;
/// This is the effort of a proof by the solver, for each change of the solution.
const PROVING: u64 = 100;
/// This is the effort of mapping a candidate's light.
const MAPPING: u64 = 12;
/// This many units of the deduction's work make one of effort.
const WORK_PER_EFFORT: u64 = 150;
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
        let spare = || SPARE_PIECE * self.candidate.spare_pieces(self.light);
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
        let (_, hard) = reason_up_to((plan.difficulty - 1).min(3), level, solution, pace).await;
        require(Check::Ease, plan.ranges.hard_changes.saturating_sub(hard))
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
        // No grade is too hard for 5, so there it only asks whether 4 will do.
        let (easy, beyond) = reason_up_to(grade.min(4), level, solution, pace).await;
        let too_hard = if grade < 5 { beyond } else { 0 };
        let too_easy = if beyond == 0 { easy.shortfall(grade) } else { 0 };
        require(Check::Reasoning, too_hard + too_easy)?;
        let mut argument = argument(level, solution);
        let explanation = pace.finish(Sliced::of(argument.outline(|_| {})), 0).await;
        pace.spend(argument.work() / WORK_PER_EFFORT).await;
        let distance = explanation.grade().map_or(5, |it| it.abs_diff(grade));
        let room = explanation.room(&level.board, solution.len() as u32, level.supply());
        let is_told_well = room >= 0
            && self.candidate.turns_on_its_idea(self.light, &explanation)
            && explanation.steps.iter().all(Step::is_plain);
        require(Check::Grade, u32::from(distance) + u32::from(!is_told_well))
    }
}

/// Takes the solution's length as par, which the solver may not have proved yet.
fn argument(level: &Level, solution: &[Change]) -> Argument {
    let solutions = vec![solution.to_vec()];
    Argument::new(level, &Findings { par: level.par, solutions, ..Findings::default() }, &[])
}

/// Gives the steps up to this grade, and counts the changes that they do not arrive at.
async fn reason_up_to(
    grade: u8,
    level: &Level,
    solution: &[Change],
    pace: &mut Pace,
) -> (Explanation, u32) {
    let mut argument = argument(level, solution);
    let explanation = pace.finish(Sliced::of(argument.up_to(grade)), 0).await;
    pace.spend(argument.work() / WORK_PER_EFFORT).await;
    let made = explanation.steps.iter().flat_map(|it| it.changes(&level.board)).count();
    (explanation, (solution.len() - made) as u32)
}
