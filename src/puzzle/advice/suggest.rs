//! Tries single edits, and offers those that are proved to serve an aim and to keep a solution.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::scramble::{Means, scramble};
use super::{Edit, MOST_COUNTED};
use crate::puzzle::work::{Sliced, pause};
use crate::puzzle::{
    Board, Change, Ending, Findings, Level, Piece, Reasoning, Solver, Trace, Work,
};

const MOST_OFFERED: usize = 3;
/// The search ends after this many slices, or after the first number if it has found anything.
const SLICES: [u64; 2] = [600, 6_000];
/// One proof, or the reasoning through one level, gets no more slices than this.
const SLICES_EACH: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// The board is lit as it stands, and is to become a puzzle.
    Puzzle,
    Unique,
    NoGuess,
    Harder,
    Easier,
    Tidy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub edit: Edit,
    /// It states its proved par.
    pub level: Level,
    /// The maker's solution leaves the edited board like this.
    pub solved: Board,
    /// It counts those at par, up to [`MOST_COUNTED`].
    pub solutions: usize,
    /// A level has none if it needs a guess, or takes too long to reason through.
    pub grade: Option<u8>,
}

/// `findings` list the level's solutions, and `own` is the one to keep.
pub fn suggest(
    level: &Level,
    findings: &Findings,
    own: &[Change],
    aim: Aim,
) -> Sliced<'static, Vec<Suggestion>> {
    let (level, findings, end) = (level.clone(), findings.clone(), level.board.with_changes(own));
    Sliced::of(async move {
        let mut search = Search::default();
        match (aim, findings.par) {
            (Aim::Puzzle, Some(0)) => search.scramble(&level).await,
            (Aim::Puzzle, _) | (_, None | Some(0)) => {}
            _ => search.improve(&level, &findings, &end, aim).await,
        }
        search.found.truncate(MOST_OFFERED);
        search.found
    })
}

#[derive(Default)]
struct Search {
    slices: u64,
    found: Vec<Suggestion>,
}

impl Search {
    async fn run<W: Work>(&mut self, mut work: W) -> Option<W::Output> {
        for _ in 0..SLICES_EACH {
            self.slices += 1;
            pause().await;
            if let Some(output) = work.advance() {
                return Some(output);
            }
        }
        None
    }

    /// Proves that the solved board is a solution at par.
    async fn prove(
        &mut self,
        edit: Edit,
        level: Level,
        solved: Board,
        most: usize,
    ) -> Option<(Suggestion, Findings)> {
        let found = self.run(Solver::new(&level).keeping(most)).await?;
        let par = found.par.filter(|&par| par as usize == level.board.changes_to(&solved).count());
        let level = Level { par: Some(par?), ..level };
        Some((
            Suggestion { edit, level, solved, solutions: found.solutions.len(), grade: None },
            found,
        ))
    }

    async fn grade(&mut self, level: &Level, findings: &Findings) -> Option<u8> {
        self.run(Reasoning::new(level, findings)).await?.grade()
    }

    async fn scramble(&mut self, lit: &Level) {
        for means in [Means::Turning, Means::Lifting, Means::Both] {
            let Some((edit, level)) = scramble(lit, means).await else { continue };
            let Some((mut new, found)) =
                self.prove(edit, level, lit.board.clone(), MOST_COUNTED).await
            else {
                continue;
            };
            new.grade = self.grade(&new.level, &found).await;
            if self.found.iter().all(|old| old.edit != new.edit) {
                self.found.push(new);
            }
        }
        self.found.sort_by_key(|it| {
            (it.solutions > 1, Reverse((it.grade.is_some(), it.level.par, it.grade)))
        });
    }

    async fn improve(&mut self, level: &Level, findings: &Findings, end: &Board, aim: Aim) {
        let (count, reasoning) = (findings.solutions.len(), Reasoning::new(level, findings));
        let before = if aim == Aim::Unique { None } else { self.run(reasoning).await };
        let hardness = (before.as_ref().and_then(|it| it.grade()).unwrap_or(u8::MAX), findings.par);
        // Nothing can be called easier than a level whose own grade is not known.
        if aim == Aim::Easier && before.is_none() {
            return;
        }
        let needs_guess = before.is_some_and(|it| matches!(it.ending, Ending::Stuck { .. }));
        if aim == Aim::Unique && count == 1 || aim == Aim::NoGuess && !needs_guess {
            return;
        }
        self.slices = 0;
        for (edit, edited, solved) in candidates(level, findings, end, aim).await {
            let is_enough =
                self.found.iter().filter(|it| it.solutions == 1).count() >= MOST_OFFERED;
            if is_enough || self.slices > SLICES[usize::from(self.found.is_empty())] {
                break;
            }
            let most = if aim == Aim::Unique { MOST_COUNTED } else { MOST_COUNTED.min(count + 1) };
            let Some((mut new, found)) = self.prove(edit, edited, solved, most).await else {
                continue;
            };
            // Where there are too many to count, an edit that breaks some of them is a gain.
            if new.solutions > count
                || aim == Aim::Unique && new.solutions == count && count < MOST_COUNTED
            {
                continue;
            }
            new.grade = self.grade(&new.level, &found).await;
            let after = (new.grade.unwrap_or(u8::MAX), new.level.par);
            let serves = match aim {
                Aim::Unique | Aim::Puzzle => true,
                Aim::NoGuess => new.grade.is_some(),
                Aim::Harder => new.grade.is_some() && after > hardness,
                Aim::Easier => new.grade.is_some() && after < hardness,
                Aim::Tidy => after == hardness,
            };
            self.found.extend(serves.then_some(new));
        }
        self.found.sort_by_key(|it| it.solutions);
    }
}

/// Lists the edits that could serve the aim, the likeliest first.
async fn candidates(
    level: &Level,
    findings: &Findings,
    end: &Board,
    aim: Aim,
) -> Vec<(Edit, Level, Board)> {
    let (light, mut ranked) = (Trace::of(end), Vec::new());
    for edit in Edit::all(level, end) {
        let Some((edited, solved)) = edit.apply(level, end) else { continue };
        let more_changes =
            edited.board.changes_to(&solved).count().cmp(&level.board.changes_to(end).count());
        let is_dark = edit.cell().is_none_or(|at| !light.touches(end, at));
        let takes_away = matches!(edit, Edit::Remove(_) | Edit::Unstock);
        let rank = match aim {
            Aim::Unique => {
                pause().await;
                let left =
                    findings.solutions.iter().filter(|it| survives(it, level, &edited)).count();
                // A piece that is given away always leaves fewer, and is the last resort.
                (left < findings.solutions.len()).then_some(if more_changes.is_lt() {
                    2 * left + 1
                } else {
                    left
                })
            }
            Aim::Tidy => takes_away.then_some(usize::from(!is_dark)),
            Aim::Harder if more_changes.is_gt() => Some(0),
            Aim::Harder => {
                more_changes.is_eq().then_some(if matches!(edit, Edit::Add(_)) { 2 } else { 1 })
            }
            _ if more_changes.is_lt() => Some(0),
            _ => more_changes.is_eq().then_some(if is_dark { 2 } else { 1 }),
        };
        ranked.extend(rank.map(|rank| (rank, (edit, edited, solved))));
    }
    ranked.into_iter().sorted_by_key(|it| it.0).map(|it| it.1).collect()
}

/// Says whether a solution of the level would also solve it once it is edited.
fn survives(solution: &[Change], level: &Level, edited: &Level) -> bool {
    let end = level.board.with_changes(solution);
    let mut board = edited.board.clone();
    for Change { at, piece } in edited.board.changes_to(&end) {
        let is_own = solution.iter().any(|it| it.at == at);
        if edited.board[at].other_poses().any(|it| it == piece)
            || edited.board[at] == Piece::Floor && is_own
        {
            board.set(at, piece);
        }
    }
    edited.supply_left(&board).is_some() && Trace::of(&board).is_solved()
}
