//! What the solver and the reasoning have to say about the level in the editor.

use crate::game::job::Job;
use crate::game::platform::Waker;
use crate::puzzle::advice::{Aim, Conflict};
use crate::puzzle::{
    Board, BoardError, Change, Ending, Explanation, Findings, Level, Pos, Report, Supply,
};
use crate::questions::{CountSolutions, Explain, FindConflict, FindIdle, Solve};
use crate::text::{Phrase, advice, say};

pub struct Verdict {
    board: Board,
    supply: Supply,
    solving: Result<Job<Findings>, BoardError>,
    /// Both are begun once par is known.
    idle_search: Option<Job<Report>>,
    reasoning: Option<Job<Explanation>>,
    /// It is begun for a level with several solutions.
    counting: Option<Job<Option<Findings>>>,
    /// It is begun for a level with none.
    conflict: Option<Job<Conflict>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Good,
    Wary,
}

impl Verdict {
    pub fn start(level: &Level, waker: &Waker) -> Self {
        let solving =
            level.board.check_playable().map(|()| Job::start(Solve(level.clone(), 2), waker));
        Self {
            board: level.board.clone(),
            supply: level.supply(),
            solving,
            idle_search: None,
            reasoning: None,
            counting: None,
            conflict: None,
        }
    }

    pub fn is_about(&self, level: &Level) -> bool {
        self.board == level.board && self.supply == level.supply()
    }

    pub fn look_further(&mut self, level: &Level, waker: &Waker) {
        match self.findings().map(|it| (it.solvable, it.unique)) {
            Some((Some(false), _)) => {
                _ = self
                    .conflict
                    .get_or_insert_with(|| Job::start(FindConflict(level.clone()), waker))
            }
            Some((_, Some(false))) => {
                _ = self
                    .counting
                    .get_or_insert_with(|| Job::start(CountSolutions(level.clone()), waker))
            }
            _ => {}
        }
        if let Some(findings) =
            self.findings().filter(|findings| self.idle_search.is_none() && findings.par > Some(0))
        {
            let findings = findings.clone();
            self.idle_search = Some(Job::start(FindIdle(level.clone(), findings.clone()), waker));
            self.reasoning = Some(Job::start(Explain(level.clone(), findings), waker));
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.counted().or(self.solving.as_ref().ok()?.result())
    }

    fn counted(&self) -> Option<&Findings> {
        self.counting.as_ref()?.result()?.as_ref()
    }

    /// Gives the findings once no more solutions are being looked for.
    pub fn last_findings(&self) -> Option<&Findings> {
        let is_counted = self.counting.as_ref().is_some_and(|job| job.result().is_some());
        self.findings().filter(|it| it.unique != Some(false) || is_counted)
    }

    fn conflict(&self) -> Option<&Conflict> {
        self.conflict.as_ref()?.result()
    }

    /// Gives the aim that the level is most in need of, if it is far enough along to have one.
    pub fn first_aim(&self) -> Option<Aim> {
        let findings = self.findings()?;
        Some(match findings.par? {
            0 => Aim::Puzzle,
            _ if findings.unique == Some(false) => Aim::Unique,
            _ if !self.unmet_clues().is_empty() => Aim::NoGuess,
            _ if !self.idle().is_empty() => Aim::Tidy,
            _ => Aim::Harder,
        })
    }

    pub fn solutions(&self) -> &[Vec<Change>] {
        self.findings()
            .filter(|findings| findings.par != Some(0))
            .map_or(&[], |findings| &findings.solutions)
    }

    pub fn idle(&self) -> &[Pos] {
        self.idle_search.as_ref().and_then(|job| job.result()?.idle.as_deref()).unwrap_or_default()
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.reasoning.as_ref()?.result()
    }

    /// Gives the targets and sensors at which reasoning stops, or that cannot be met together.
    pub fn unmet_clues(&self) -> &[Pos] {
        match self.explanation() {
            Some(Explanation { ending: Ending::Stuck { unmet_clues }, .. }) => unmet_clues,
            _ => self.conflict().map_or(&[], |it| &it.clues),
        }
    }

    /// Gives a headline, and a line under it.
    pub fn in_words(&self) -> (Mood, Phrase, Phrase) {
        let unfinished = |cause| (Mood::Wary, say!("verdict-unfinished"), cause);
        let findings = match self.solving.as_ref().map(Job::result) {
            Err(BoardError::NoLaser) => return unfinished(say!("verdict-unfinished.laser")),
            Err(BoardError::NoTarget) => return unfinished(say!("verdict-unfinished.target")),
            Err(BoardError::LoneSwitch { .. } | BoardError::LoneGate { .. }) => {
                return unfinished(say!("verdict-unfinished.gates"));
            }
            Err(_) => return unfinished(say!("verdict-unfinished.portals")),
            Ok(None) => {
                return (Mood::Waiting, say!("verdict-solving"), say!("verdict-solving.detail"));
            }
            Ok(Some(findings)) => findings,
        };
        let (headline, detail) = match (findings.solvable, findings.par, findings.solutions.first())
        {
            (Some(false), ..) => (
                say!("verdict-unsolvable"),
                self.conflict().map_or(say!("verdict-unsolvable.detail"), |it| {
                    advice::conflict(it, &self.board)
                }),
            ),
            (_, Some(0), _) => (say!("verdict-solved"), say!("verdict-solved.detail")),
            (_, Some(par), _) => return self.with_par(par, findings.unique),
            (.., Some(best)) => (
                say!("verdict-no-par"),
                say!("verdict-no-par.detail", moves = say!("ui-moves", moves = best.len())),
            ),
            (.., None) => (say!("verdict-unknown"), say!("verdict-unknown.detail")),
        };
        (Mood::Wary, headline, detail)
    }

    fn with_par(&self, par: u32, is_unique: Option<bool>) -> (Mood, Phrase, Phrase) {
        let headline = match is_unique {
            Some(true) => say!("verdict-par.unique", par = par),
            Some(false) if let Some(all) = self.counted() => {
                advice::par_and_count(par, all.solutions.len())
            }
            Some(false) => say!("verdict-par.not-unique", par = par),
            None => say!("verdict-par.perhaps-not-unique", par = par),
        };
        let idle = match self
            .idle_search
            .as_ref()
            .and_then(Job::result)
            .map(|report| report.idle.as_deref())
        {
            // A piece that is not idle may still do nothing in the solution, so none is no praise.
            None | Some(Some([])) => None,
            Some(None) => Some(say!("verdict-idle.unknown")),
            Some(Some(idle)) => Some(say!("verdict-idle", count = idle.len())),
        };
        let grade = self.explanation().and_then(Explanation::grade);
        let reasons = match (grade, self.explanation()) {
            (Some(grade), _) => say!("verdict-grade", grade = grade),
            (_, Some(Explanation { ending: Ending::Stuck { .. }, steps })) => {
                say!("verdict-guess", steps = steps.len())
            }
            (_, Some(_)) => say!("verdict-guess.unknown"),
            (_, None) => say!("verdict-guess.looking"),
        };
        let is_good = is_unique == Some(true) && self.idle().is_empty() && grade.is_some();
        (
            if is_good { Mood::Good } else { Mood::Wary },
            headline,
            Phrase::sentences([reasons].into_iter().chain(idle)),
        )
    }
}
