//! `lightbox-cli trace`.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde_json::json;

use super::{GOOD, Outcome, WARNING, drawing, input};
use crate::puzzle::{Piece, Pos, Trace};
use crate::text::{english, say};

/// Show where the light goes on a board as it is written
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// A level file, or - for standard input
    file: PathBuf,
    /// Print JSON instead of the board
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let level = input::read_level(&self.file)?;
        if self.json {
            let trace = Trace::of(&level.board);
            let target = |at: Pos| json!({"x": at.x, "y": at.y, "lit": trace.is_lit(at)});
            let sensor = |at: &Pos| json!({"x": at.x, "y": at.y});
            let gate = |(at, piece): (Pos, Piece)| {
                let gate = json!({"x": at.x, "y": at.y, "open": !trace.is_shut(piece)});
                matches!(piece, Piece::Gate(_)).then_some(gate)
            };
            let answer = json!({
                "solved": trace.is_solved(),
                "targets": level.board.targets().map(target).collect::<Vec<_>>(),
                "touched_sensors": trace.tripped_sensors().iter().map(sensor).collect::<Vec<_>>(),
                "gates": level.board.switches_and_gates().filter_map(gate).collect::<Vec<_>>(),
            });
            writeln!(out, "{answer}")?;
        } else {
            let trace = drawing::draw(out, &level, &[])?;
            let (style, verdict) = if trace.is_solved() {
                (GOOD, say!("cli-solved"))
            } else {
                (WARNING, say!("cli-not-solved"))
            };
            let detail = say!(
                "cli-targets-lit",
                lit = trace.lit_targets().len(),
                targets = level.board.targets().len(),
                sensors = trace.tripped_sensors().len()
            );
            writeln!(out, "{style}{}{style:#}: {}.", english(verdict), english(detail))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
