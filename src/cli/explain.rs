//! `lightbox-cli explain`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::{Value, json};

use super::time_limit::TimeLimit;
use super::{BAD, GOOD, Outcome, WARNING, drawing, input};
use crate::puzzle::{
    Board, Change, Ending, Explanation, Level, Narrowing, Pos, Ray, Reasoning, Solver, Step,
};
use crate::text::{Phrase, english, reason, say};

/// Give the reasoning that solves a level, a step at a time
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
        let (start, mut solver) = (Instant::now(), Solver::new(&level));
        // Most steps need no par, so the solver must leave them some time.
        let findings = self.limit.halved().run(&mut solver).unwrap_or_else(|| solver.findings());
        let mut explanation = explain(&level, findings.par, &self.limit.left_since(start));
        let lacks_par = findings.par.is_none() && findings.solvable != Some(false);
        if lacks_par && explanation.ending != Ending::Complete {
            // The techniques that use par were not tried.
            explanation.ending = Ending::Unfinished;
        }
        if self.json {
            let steps = explanation.steps.iter().map(|step| step_json(step, &level.board));
            let answer = json!({
                "par": findings.par,
                "complete": explanation.ending == Ending::Complete,
                "grade": explanation.grade(),
                "timed_out": explanation.ending == Ending::Unfinished,
                "steps": steps.collect::<Vec<_>>(),
            });
            writeln!(out, "{answer}")?;
            return Ok(ExitCode::SUCCESS);
        }
        drawing::draw(out, &level, &[])?;
        for (number, step) in (1..).zip(&explanation.steps) {
            write_step(out, step, &level.board, &format!("{number:>2}. "))?;
        }
        let (style, verdict) = match findings.solvable {
            Some(false) => (BAD, say!("cli-check-unsolvable")),
            _ if explanation.ending == Ending::Complete => (GOOD, verdict(&level, &explanation)),
            _ => (WARNING, verdict(&level, &explanation)),
        };
        writeln!(out, "{style}{}{style:#}", english(say!("cli-verdict", verdict = verdict)))?;
        Ok(ExitCode::SUCCESS)
    }
}

pub fn explain(level: &Level, par: Option<u32>, limit: &TimeLimit) -> Explanation {
    let mut reasoning = Reasoning::new(level, par);
    limit.run(&mut reasoning).unwrap_or_else(|| reasoning.unfinished())
}

/// Says whether a solvable level needs a guess: its grade, or where the reasoning stops.
pub fn verdict(level: &Level, explanation: &Explanation) -> Phrase {
    let steps = explanation.steps.len();
    match (&explanation.ending, explanation.grade()) {
        (_, Some(grade)) => say!("cli-no-guess", grade = grade),
        (Ending::Stuck { unmet_clues }, _) => {
            say!("cli-needs-guess", steps = steps, clues = pieces_at(unmet_clues, &level.board))
        }
        _ => say!("cli-reasoning-unfinished", steps = steps),
    }
}

pub fn pieces_at(cells: &[Pos], board: &Board) -> Phrase {
    let name = |&at: &Pos| say!("cli-check-piece-at", piece = board[at], x = at.x, y = at.y);
    Phrase::list(cells.iter().map(name))
}

/// The lines after the first are indented as far as `label` is long.
fn write_step(out: &mut impl Write, step: &Step, board: &Board, label: &str) -> io::Result<()> {
    let indent = " ".repeat(label.len());
    let place = |at: Pos| format!("({}, {})", at.x, at.y);
    let line = |out: &mut dyn Write, phrase: Phrase| writeln!(out, "{indent}{}", english(phrase));
    writeln!(out, "{label}{}: {}", step.technique.name(), english(reason::sentence(step, board)))?;
    if !step.premises.clues.is_empty() {
        line(out, say!("cli-step-clues", clues = pieces_at(&step.premises.clues, board)))?;
    }
    if !step.premises.cells.is_empty() {
        let cells = step.premises.cells.iter().map(|&at| Phrase::verbatim(place(at)));
        line(out, say!("cli-step-given", cells = Phrase::list(cells)))?;
    }
    if let Some(Change { at, piece }) = step.assumption {
        line(out, say!("cli-step-suppose", cell = place(at), token = piece.token()))?;
    }
    for link in &step.chain {
        write_step(out, link, board, &format!("{indent}- "))?;
    }
    if !step.conclusion.is_empty() {
        let keeps = |Narrowing { at, keeps }: &Narrowing| {
            let tokens: Vec<&str> = keeps.iter().map(|piece| piece.token()).collect();
            Phrase::verbatim(format!("{} {}", place(*at), tokens.join(" ")))
        };
        line(out, say!("cli-step-keeps", cells = Phrase::list(step.conclusion.iter().map(keeps))))?;
    }
    Ok(())
}

fn step_json(step: &Step, board: &Board) -> Value {
    let cell = |Narrowing { at, keeps }: &Narrowing| json!({"x": at.x, "y": at.y, "keeps": keeps});
    let ray = |&Ray { at, heading, hue }: &Ray| {
        let (heading, colour) = (english(heading), english(hue));
        json!({"x": at.x, "y": at.y, "heading": heading, "colour": colour})
    };
    let because = step.premises.clues.iter().chain(&step.premises.cells);
    let change = |Change { at, piece }| json!({"x": at.x, "y": at.y, "piece": piece});
    json!({
        "technique": step.technique.name(),
        "text": english(reason::sentence(step, board)),
        "cells": step.conclusion.iter().map(cell).collect::<Vec<_>>(),
        "because": because.map(|at| json!({"x": at.x, "y": at.y})).collect::<Vec<_>>(),
        "at_par": step.premises.at_par,
        "possible_light": step.possible_light.iter().map(ray).collect::<Vec<_>>(),
        "failed_light": step.failed_light.iter().map(ray).collect::<Vec<_>>(),
        "suppose": step.assumption.map(change),
        "chain": step.chain.iter().map(|link| step_json(link, board)).collect::<Vec<_>>(),
    })
}
