//! Puzzles that call for one technique.

use serde::{Deserialize, Serialize};

use super::{Generated, Kind, Recipe, generate};
use crate::puzzle::work::within;
use crate::puzzle::{Analysis, Hue, Hues, Level, Piece, Reasoning, Report, Technique};

/// A board that takes more slices than this to judge is passed over.
const SLICES: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    pub technique: Technique,
    /// Without them, the puzzle is of a kind and difficulty at which the technique is common.
    pub kind: Option<Kind>,
    pub difficulty: Option<u8>,
    pub seed: u64,
}

impl Practice {
    pub(super) async fn generate(self) -> Generated {
        let (kind, difficulty) = home_of(self.technique);
        let (kind, difficulty) = (self.kind.unwrap_or(kind), self.difficulty.unwrap_or(difficulty));
        let mut seed = self.seed.rotate_left(16);
        loop {
            seed = seed.wrapping_add(1);
            let made = generate(Recipe { kind, difficulty, seed }).await;
            for level in twists(self.technique, &made.level) {
                let Some((level, difficulty)) = self.judge(level).await else { continue };
                if self.difficulty.is_none_or(|wanted| wanted == difficulty) {
                    return Generated { level, difficulty, ..made };
                }
            }
        }
    }

    /// Gives the level with its par, and its grade, if it is sound and uses the technique.
    async fn judge(self, level: Level) -> Option<(Level, u8)> {
        let Report { findings, idle } = within(SLICES, Analysis::new(&level)).await?;
        let par = findings.par.filter(|&par| par >= 2 && par >= level.supply().total())?;
        if findings.unique? == (self.technique == Technique::Choice) || !idle?.is_empty() {
            return None;
        }
        let explanation = within(SLICES, Reasoning::new(&level, &findings)).await?;
        let is_used = explanation.steps.iter().any(|it| it.technique == self.technique);
        let is_short = explanation.room(&level.board, par, level.supply()) >= 0;
        let grade = explanation.grade().filter(|_| is_used && is_short)?;
        Some((Level { par: Some(par), ..level }, grade))
    }
}

/// Gives the kind and the difficulty of the puzzles that most often need a technique.
fn home_of(technique: Technique) -> (Kind, u8) {
    use Technique::*;
    match technique {
        OnlyWayIn | DeadEnd | IntoSensor => (Kind::Turn, 2),
        EveryRoute | WhatIf => (Kind::Turn, 3),
        LastMirror | Before => (Kind::Place, 1),
        Spent | Enter | Price | CompetingRoutes | Choice => (Kind::Place, 2),
        Somewhere | TwoJobs | Owner => (Kind::Place, 3),
        WithinPar => (Kind::Mixed, 2),
    }
}

/// Lists the levels to try. Three techniques hardly occur unless the puzzle is altered for them.
fn twists(technique: Technique, level: &Level) -> Vec<Level> {
    let with_each = |is_replaced: fn(Piece) -> bool, piece| {
        let cells = level.board.cells().filter(|it| is_replaced(it.1));
        let altered = cells.map(|(at, _)| {
            let mut level = level.clone();
            level.board.set(at, piece);
            level
        });
        altered.collect()
    };
    match technique {
        Technique::IntoSensor => {
            with_each(|it| matches!(it, Piece::Floor | Piece::Wall), Piece::Sensor)
        }
        Technique::Choice => {
            with_each(|it| matches!(it, Piece::Target(_) | Piece::Wall), Piece::Floor)
        }
        Technique::Before if level.pieces().any(Piece::uses_colour) => Vec::new(),
        Technique::Before => {
            let mut painted = level.clone();
            level.board.targets().for_each(|at| painted.board.set(at, Piece::Target(Hues::RED)));
            let tray = level.tray.with(Piece::Filter(Hue::Red));
            Vec::from_iter(tray.map(|tray| Level { tray, ..painted }))
        }
        _ => vec![level.clone()],
    }
}
