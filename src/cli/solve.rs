//! `lightbox-cli solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::time_limit::TimeLimit;
use super::{BAD, GOOD, Outcome, WARNING, counted, drawing, input};
use crate::puzzle::{Change, Findings, Level, Piece, Solver};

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
        (None, ..) => (WARNING, "Not proved".into(), "no solution was found in time"),
        (Some(false), ..) => (BAD, "Unsolvable".into(), "no set of changes solves it"),
        (_, None, _) => {
            let verdict = format!("Solved in {}", counted(moves.len(), "change"));
            (WARNING, verdict, "par was not proved in time")
        }
        (_, Some(0), _) => (GOOD, "Par 0".into(), "it is solved from the start"),
        (_, Some(par), unique) => {
            let detail = match unique {
                Some(true) => "this is the only solution at par",
                Some(false) => "there is more than one solution at par",
                None => "whether this is the only solution was not proved in time",
            };
            (GOOD, format!("Par {par}"), detail)
        }
    };
    writeln!(out, "{style}{verdict}{style:#}: {detail}.")?;
    for &Change { at, piece } in moves {
        let action = if level.board[at] == Piece::Floor { "place" } else { "turn to" };
        writeln!(out, "  ({}, {})  {action} {piece}", at.x, at.y)?;
    }
    Ok(())
}
