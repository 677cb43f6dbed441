//! `lightbox-cli dailies`.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use chrono::NaiveDate;
use itertools::Itertools;

use super::{Failure, Outcome};
use crate::daily::{Day, SHIPPED, choose_days, file_name};

/// Choose the Daily puzzles, and write a file for each month that the folder lacks
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The folder of the months, such as assets/dailies
    folder: PathBuf,
    /// Stop after the month of this day, written as 2029-12-31
    #[arg(long, default_value_t = *SHIPPED.end())]
    until: NaiveDate,
    /// Each day is the best of this many puzzles, and a Sunday of twice as many
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    candidates: u16,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let mut days = Vec::new();
        for (name, dates) in &SHIPPED.start().iter_days().chunk_by(|&date| file_name(date)) {
            let (path, dates) = (self.folder.join(name), dates.collect_vec());
            if dates[0] > self.until {
                break;
            }
            let fault = |cause: std::io::Error| Failure::Input {
                name: path.display().to_string(),
                cause: cause.to_string(),
            };
            if path.exists() {
                let file = fs::read_to_string(&path).map_err(fault)?;
                days.extend(dates.into_iter().filter_map(|date| Day::find(&file, date)));
                continue;
            }
            fs::create_dir_all(&self.folder).map_err(fault)?;
            choose_days(&mut days, &dates, self.candidates);
            let lines = days[days.len() - dates.len()..].iter().join("\n");
            fs::write(&path, lines + "\n").map_err(fault)?;
            writeln!(out, "{}", super::printable(&path.display().to_string()))?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
