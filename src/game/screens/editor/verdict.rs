//! What the solver has to say about the level in the editor.

use crate::game::job::{Job, PATIENCE};
use crate::game::platform::Waker;
use crate::game::ui::count;
use crate::puzzle::{Analysis, Board, BoardError, Change, Findings, Level, Pos, Report, Solver};

pub struct Verdict {
    board: Board,
    stock: u8,
    solving: Result<Job<Findings>, BoardError>,
    /// Begun once par is known.
    sifting: Option<Job<Report>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Waiting,
    Good,
    Wary,
}

impl Verdict {
    pub fn start(level: &Level, waker: &Waker) -> Self {
        let solving = level
            .board
            .check_playable()
            .map(|()| Job::start(Solver::new(level).within(PATIENCE), waker));
        Self { board: level.board.clone(), stock: level.stock, solving, sifting: None }
    }

    pub fn is_about(&self, level: &Level) -> bool {
        self.board == level.board && self.stock == level.stock
    }

    pub fn look_for_idle_pieces(&mut self, level: &Level, waker: &Waker) {
        if let Some(findings) =
            self.findings().filter(|findings| self.sifting.is_none() && findings.par > Some(0))
        {
            self.sifting = Some(Job::start(
                Analysis::with_findings(level, findings.clone()).within(PATIENCE),
                waker,
            ));
        }
    }

    fn findings(&self) -> Option<&Findings> {
        self.solving.as_ref().ok()?.result()
    }

    pub fn solutions(&self) -> &[Vec<Change>] {
        self.findings()
            .filter(|findings| findings.par != Some(0))
            .map_or(&[], |findings| &findings.solutions)
    }

    pub fn idle(&self) -> &[Pos] {
        self.sifting.as_ref().and_then(|job| job.result()?.idle.as_deref()).unwrap_or_default()
    }

    /// A headline, and a line under it.
    pub fn in_words(&self) -> (Mood, String, String) {
        let say = |mood, headline: &str, detail: &str| (mood, headline.into(), detail.into());
        let findings = match self.solving.as_ref().map(Job::result) {
            Err(BoardError::NoLaser) => return say(Mood::Wary, "Unfinished", "It needs a laser."),
            Err(BoardError::NoTarget) => {
                return say(Mood::Wary, "Unfinished", "It needs a target.");
            }
            Err(_) => return say(Mood::Wary, "Unfinished", "Portals come in twos."),
            Ok(None) => return say(Mood::Waiting, "Solving…", "You can go on editing."),
            Ok(Some(findings)) => findings,
        };
        let par = match (findings.solvable, findings.par, findings.solutions.first()) {
            (Some(false), ..) => {
                return say(Mood::Wary, "Unsolvable", "No moves light every target.");
            }
            (_, Some(0), _) => {
                return say(Mood::Wary, "Solved from the start", "Turn a mirror the wrong way.");
            }
            (_, Some(par), _) => par,
            (.., Some(best)) => {
                return say(
                    Mood::Wary,
                    "Par not proved",
                    &format!("Solvable in {}.", count(best.len(), "move")),
                );
            }
            (.., None) => return say(Mood::Wary, "Not proved", "Too hard to settle in good time."),
        };
        let solutions = match findings.unique {
            Some(true) => "one solution",
            Some(false) => "not unique",
            None => "perhaps not unique",
        };
        let idle = match self
            .sifting
            .as_ref()
            .and_then(Job::result)
            .map(|report| report.idle.as_deref())
        {
            None => "Looking for idle pieces…".into(),
            Some(None) => "Idle pieces not proved.".into(),
            Some(Some([])) => "No idle piece.".into(),
            Some(Some(idle)) => format!("{}, flagged.", count(idle.len(), "idle piece")),
        };
        let is_good = findings.unique == Some(true) && self.idle().is_empty();
        (if is_good { Mood::Good } else { Mood::Wary }, format!("Par {par}, {solutions}"), idle)
    }
}
