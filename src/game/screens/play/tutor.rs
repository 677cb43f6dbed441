//! What the game works out about the level in play: its par, its reasoning and the next hint.

use bevy::prelude::*;

use super::Play;
use crate::game::job::Job;
use crate::game::platform::Waker;
use crate::game::saving::Progress;
use crate::game::screens::Screen;
use crate::puzzle::{Attempt, Board, Explanation, Findings, Hint, Level, Pos};
use crate::questions::{Explain, FindHint, Solve};
use crate::text::{Phrase, say};

/// Hints lead to the nearest of this many solutions at par.
const SOLUTIONS_KEPT: usize = 64;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, study.run_if(in_state(Screen::Playing)));
}

fn study(
    (mut tutor, mut play): (ResMut<Tutor>, ResMut<Play>),
    (mut progress, waker): (ResMut<Progress>, Res<Waker>),
) {
    tutor.keep_up(play.attempt(), &waker);
    if let Some(par) = tutor.findings().and_then(|it| it.par).filter(|&it| Some(it) != play.par()) {
        play.learn_par(par, &mut progress);
    }
}

/// Each job starts when the one before it is done.
#[derive(Resource)]
pub struct Tutor {
    solver: Job<Findings>,
    reasoning: Option<Job<Explanation>>,
    hint: Option<(MarkedBoard, Job<Option<Hint>>)>,
}

/// A board goes with its pins and crosses.
type MarkedBoard = (Board, Vec<Pos>);

impl Tutor {
    pub fn new(level: &Level, waker: &Waker) -> Self {
        let solver = Job::start(Solve(level.clone(), SOLUTIONS_KEPT), waker);
        Self { solver, reasoning: None, hint: None }
    }

    /// Gives `None` while the solver works.
    pub fn findings(&self) -> Option<&Findings> {
        self.solver.result()
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.reasoning.as_ref()?.result()
    }

    /// Works towards the hint for the board as it stands, so that it is there when the player asks.
    fn keep_up(&mut self, attempt: &Attempt, waker: &Waker) {
        let Some(findings) = self.solver.result() else { return };
        let level = attempt.level();
        let explain = || Job::start(Explain(level.clone(), findings.clone()), waker);
        let Some(steps) = self.reasoning.get_or_insert_with(explain).result() else { return };
        if !self.hint.as_ref().is_some_and(|(position, _)| is_at(attempt, position)) {
            let position = (attempt.board().clone(), attempt.marks());
            let history = attempt.history().clone();
            let question = FindHint(level.clone(), history, findings.clone(), steps.clone());
            self.hint = Some((position, Job::start(question, waker)));
        }
    }

    /// Gives the way on from the board as it stands, or why there is none to give.
    pub fn hint(&self, attempt: &Attempt) -> Result<&Hint, Phrase> {
        let job = self.hint.as_ref().filter(|(position, _)| is_at(attempt, position));
        match (job.and_then(|(_, job)| job.result()), self.findings()) {
            (Some(Some(hint)), _) => Ok(hint),
            (_, Some(Findings { solvable: Some(false), .. })) => Err(say!("hint-unsolvable")),
            (Some(None), _) => Err(say!("hint-given-up")),
            (None, _) => Err(say!("hint-still-looking")),
        }
    }
}

fn is_at(attempt: &Attempt, (board, marks): &MarkedBoard) -> bool {
    attempt.board() == board && attempt.marks() == *marks
}
