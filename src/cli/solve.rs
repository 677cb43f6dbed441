//! `lightbox-cli solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::time_limit::TimeLimit;
use super::{BAD, GOOD, Outcome, WARNING, drawing, input};
use crate::puzzle::{Change, Findings, Level, Piece, Solver};
use crate::text::{english, say};

/// Find a level's par, a solution at par, and whether it is the only one
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Print JSON instead of the board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let level = input::read_level(&self.file)?;
        let mut solver = Solver::new(&level);
        let findings = self.limit.run(&mut solver).unwrap_or_else(|| solver.findings());
        let moves = findings.solutions.first().map_or(&[][..], Vec::as_slice);
        if self.json {
            let entry = |&Change { at, piece }| json!({"x": at.x, "y": at.y, "piece": piece});
            let answer = json!({
                "solvable": findings.solvable,
                "par": findings.par,
                "unique": findings.unique,
                "moves": moves.iter().map(entry).collect::<Vec<_>>(),
            });
            writeln!(out, "{answer}")?;
        } else {
            describe(out, &level, &findings, moves)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn describe(
    out: &mut impl Write,
    level: &Level,
    findings: &Findings,
    moves: &[Change],
) -> io::Result<()> {
    drawing::draw(out, level, moves)?;
    let (style, verdict, detail) = match (findings.solvable, findings.par, findings.unique) {
        (None, ..) => (WARNING, say!("cli-not-proved"), say!("cli-not-proved.detail")),
        (Some(false), ..) => (BAD, say!("cli-unsolvable"), say!("cli-unsolvable.detail")),
        (_, None, _) => {
            let verdict = say!("cli-solved-in", changes = moves.len());
            (WARNING, verdict, say!("cli-solved-in.detail"))
        }
        (_, Some(0), _) => (GOOD, say!("cli-par", par = 0), say!("cli-par.zero")),
        (_, Some(par), unique) => {
            let detail = match unique {
                Some(true) => say!("cli-par.unique"),
                Some(false) => say!("cli-par.several"),
                None => say!("cli-par.unproved"),
            };
            (GOOD, say!("cli-par", par = par), detail)
        }
    };
    writeln!(out, "{style}{}{style:#}: {}.", english(verdict), english(detail))?;
    for &Change { at, piece } in moves {
        let action = if level.board[at] == Piece::Floor {
            say!("cli-place", token = piece.token())
        } else {
            say!("cli-turn", token = piece.token())
        };
        writeln!(out, "  ({}, {})  {}", at.x, at.y, english(action))?;
    }
    Ok(())
}
