//! `lightbox-cli explain`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use serde_json::json;

use super::step_json::{facts_used, step_json};
use super::time_limit::TimeLimit;
use super::{BAD, GOOD, Outcome, WARNING, drawing, input};
use crate::puzzle::{
    Board, Change, Ending, Explanation, Fact, Findings, Level, Pos, Reasoning, Solver, Step,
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
        // Steps that follow light need no par, so the solver must leave them some time.
        let findings = self.limit.halved().run(&mut solver).unwrap_or_else(|| solver.findings());
        let mut explanation = explain(&level, &findings, &self.limit.left_since(start));
        let lacks_par = findings.par.is_none() && findings.solvable != Some(false);
        if lacks_par && explanation.ending != Ending::Complete {
            // The techniques that use par were not tried.
            explanation.ending = Ending::Unfinished;
        }
        if self.json {
            let steps =
                explanation.steps.iter().map(|step| step_json(step, &explanation.steps, &level));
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
            write_step(out, step, &explanation.steps, &level, &format!("{number:>2}. "))?;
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

pub fn explain(level: &Level, findings: &Findings, limit: &TimeLimit) -> Explanation {
    let mut reasoning = Reasoning::new(level, findings);
    limit.run(&mut reasoning).unwrap_or_else(|| reasoning.give_up())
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
fn write_step(
    out: &mut impl Write,
    step: &Step,
    steps: &[Step],
    level: &Level,
    label: &str,
) -> io::Result<()> {
    writeln!(out, "{label}{}: {}", step.technique.name(), english(reason::sentence(step, level)))?;
    let (indent, board) = (" ".repeat(label.len()), &level.board);
    let place = |at: &Pos| format!("({}, {})", at.x, at.y);
    let pose = |it: &Change| format!("{} {}", place(&it.at), it.piece);
    let list = |items: Vec<String>| {
        (!items.is_empty()).then(|| Phrase::list(items.into_iter().map(Phrase::verbatim)))
    };
    let pieces = |cells: Vec<Pos>| (!cells.is_empty()).then(|| pieces_at(&cells, board));
    let stretch = match &step.fact {
        Some(Fact::Somewhere { cells, .. }) => &cells[..],
        _ => &[],
    };
    let uses = facts_used(step, steps).iter().map(usize::to_string).collect();
    let lines = [
        pieces(step.picture.clues.iter().copied().collect())
            .map(|it| say!("cli-step-ringed", cells = it)),
        pieces(step.picture.focus.into_iter().collect())
            .map(|it| say!("cli-step-starred", cells = it)),
        list(stretch.iter().map(place).collect()).map(|it| say!("cli-step-shaded", cells = it)),
        list(uses).map(|it| say!("cli-step-uses", steps = it)),
        list(step.assumption.iter().map(pose).collect())
            .map(|it| say!("cli-step-guess", cells = it)),
    ];
    for line in lines.into_iter().flatten() {
        writeln!(out, "{indent}{}", english(line))?;
    }
    for link in &step.chain {
        write_step(out, link, steps, level, &format!("{indent}- "))?;
    }
    let framed = list(step.settled.iter().map(pose).collect());
    framed.into_iter().try_for_each(|it| {
        writeln!(out, "{indent}{}", english(say!("cli-step-framed", cells = it)))
    })
}
