//! `lightbox-cli suggest`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::PossibleValue;
use serde_json::{Value, json};

use super::time_limit::TimeLimit;
use super::{BAD, GOOD, Outcome, input};
use crate::puzzle::advice::{Aim, Suggestion, count_solutions, find_conflict, suggest};
use crate::puzzle::{Level, Pos};
use crate::text::{advice, english, level::piece_at, say};

/// Offer single edits that make a level unique, free of guesses, harder, easier or tidier
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Look for this aim only
    #[arg(long)]
    aim: Option<Aim>,
    /// Print JSON, which holds each edited level's file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limit: TimeLimit,
}

fn name(aim: Aim) -> &'static str {
    ["puzzle", "unique", "no-guess", "harder", "easier", "tidy"][aim as usize]
}

impl clap::ValueEnum for Aim {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Puzzle, Self::Unique, Self::NoGuess, Self::Harder, Self::Easier, Self::Tidy]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(name(*self).into())
    }
}

fn entry(aim: Aim, it: &Suggestion, level: &Level) -> Value {
    json!({
        "aim": name(aim),
        "text": english(advice::edit(it.edit, &level.board)),
        "cells": level.board.changes_to(&it.level.board).map(|it| json!({"x": it.at.x, "y": it.at.y, "piece": it.piece})).collect::<Vec<_>>(),
        "par": it.level.par,
        "unique": it.solutions == 1,
        "solutions": it.solutions,
        "grade": it.grade,
        "level": it.level.to_file(),
    })
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (level, start) = (input::read_level(&self.file)?, std::time::Instant::now());
        let findings =
            self.limit.run(&mut count_solutions(&level, u64::MAX)).flatten().unwrap_or_default();
        let own = findings.solutions.first().cloned().unwrap_or_default();
        let is_unsolvable = findings.solvable == Some(false);
        let conflict = is_unsolvable
            .then(|| self.limit.left_since(start).run(&mut find_conflict(&level)))
            .flatten();
        let aims = <Aim as clap::ValueEnum>::value_variants()
            .iter()
            .filter(|&&it| self.aim.is_none_or(|aim| aim == it));
        let mut found = Vec::new();
        for &aim in aims {
            let offers =
                self.limit.left_since(start).run(&mut suggest(&level, &findings, &own, aim));
            found.extend(offers.into_iter().flatten().map(|it| (aim, it)));
        }
        if self.json {
            let cell = |at: &Pos| json!({"x": at.x, "y": at.y});
            let conflict = conflict.map(|it| {
                json!({
                    "clues": it.clues.iter().map(cell).collect::<Vec<_>>(),
                    "text": english(advice::conflict(&it, &level.board)),
                })
            });
            let answer = json!({
                "solvable": findings.solvable,
                "par": findings.par,
                "solutions": findings.par.map(|_| findings.solutions.len()),
                "conflict": conflict,
                "suggestions": found.iter().map(|(aim, it)| entry(*aim, it, &level)).collect::<Vec<_>>(),
            });
            writeln!(out, "{answer}")?;
            return Ok(ExitCode::SUCCESS);
        }
        match (findings.par, is_unsolvable) {
            (Some(par), _) => {
                writeln!(out, "{}", english(advice::par_and_count(par, findings.solutions.len())))?
            }
            (None, true) => writeln!(out, "{BAD}{}{BAD:#}", english(say!("cli-unsolvable")))?,
            (None, false) => writeln!(out, "{}", english(say!("cli-not-proved")))?,
        }
        if let Some(conflict) = conflict {
            writeln!(out, "{}", english(advice::conflict(&conflict, &level.board)))?;
            for at in conflict.clues {
                writeln!(
                    out,
                    "  ({}, {})  {}",
                    at.x,
                    at.y,
                    english(piece_at(level.board[at], at))
                )?;
            }
        }
        for offers in found.chunk_by(|a, b| a.0 == b.0) {
            writeln!(out, "{GOOD}{}{GOOD:#}", english(advice::aim(offers[0].0)))?;
            for (_, it) in offers {
                writeln!(
                    out,
                    "  {}  {}",
                    english(advice::edit(it.edit, &level.board)),
                    english(advice::outcome(it))
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
