//! `lightbox-cli check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::ProgressBar;
use walkdir::WalkDir;

use super::time_limit::TimeLimit;
use super::{BAD, Failure, GOOD, Outcome, WARNING, counted, input, printable};
use crate::puzzle::{Analysis, Level, Pos, Report};

/// Check that levels are readable, solvable and have the right par
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Level files, folders to search for .ron files, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

/// What there is to say about one file.
struct Verdict {
    /// Its par, or what is wrong with it.
    par: Result<u32, Failure>,
    warnings: Vec<String>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (mut files, mut empty) = (Vec::new(), Vec::new());
        for path in &self.paths {
            let found = levels_under(path)?;
            if found.is_empty() {
                empty.push(path);
            }
            files.extend(found);
        }
        // `*.ron` names a pack's manifest beside its levels.
        empty.retain(|path| path.is_dir() || files.is_empty());
        let mut written =
            empty.iter().try_for_each(|path| warn(out, &input::name(path), "no levels were found"));
        let (levels, mut faulty, mut warnings) = (files.len(), 0, empty.len());
        let progress = ProgressBar::new(levels as u64);
        for file in files {
            progress.tick();
            let name = file.as_deref().map(input::name).unwrap_or_default();
            let verdict = file
                .and_then(|file| self.judge(&file))
                .unwrap_or_else(|fault| Verdict { par: Err(fault), warnings: Vec::new() });
            faulty += usize::from(verdict.par.is_err());
            warnings += verdict.warnings.len();
            written = written.and_then(|()| progress.suspend(|| verdict.write(out, &name)));
            progress.inc(1);
        }
        progress.finish_and_clear();
        let (levels, warnings) = (counted(levels, "level"), counted(warnings, "warning"));
        let written = written.and_then(|()| writeln!(out, "{levels}: {faulty} faulty, {warnings}"));
        match written {
            // A closed pipe must not turn a faulty level into a success.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(u8::from(faulty > 0))),
        }
    }

    fn judge(&self, file: &Path) -> Result<Verdict, Failure> {
        let level = input::read_level(file)?;
        let mut analysis = Analysis::new(&level);
        let report = self.limit.run(&mut analysis).unwrap_or_else(|| analysis.report());
        let par = proved_par(&level, &report).map_err(|cause| input::fault(file, cause));
        Ok(Verdict { par, warnings: warnings(&level, &report) })
    }
}

impl Verdict {
    fn write(&self, out: &mut impl Write, name: &str) -> io::Result<()> {
        match &self.par {
            Ok(par) => writeln!(out, "{GOOD}ok{GOOD:#}       {}: par {par}", printable(name))?,
            Err(fault) => writeln!(out, "{BAD}error{BAD:#}    {}", printable(&fault.to_string()))?,
        }
        self.warnings.iter().try_for_each(|warning| warn(out, name, warning))
    }
}

fn warn(out: &mut impl Write, name: &str, warning: &str) -> io::Result<()> {
    writeln!(out, "{WARNING}warning{WARNING:#}  {}: {warning}", printable(name))
}

/// Fails only if `path` itself is missing. What cannot be read inside it counts as a faulty level.
fn levels_under(path: &Path) -> Result<Vec<Result<PathBuf, Failure>>, Failure> {
    if input::is_standard_input(path) {
        return Ok(vec![Ok(path.into())]);
    }
    path.metadata().map_err(|error| input::fault(path, error))?;
    let is_level = |entry: &walkdir::DirEntry| {
        let is_ron = entry.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("ron"));
        let is_wanted = entry.depth() == 0 || is_ron;
        is_wanted && !entry.path().is_dir() && entry.file_name() != "pack.ron"
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let files = entries.filter_map(|entry| match entry {
        Ok(entry) => is_level(&entry).then(|| readable(entry)),
        Err(error) => Some(Err(input::fault(path, error))),
    });
    Ok(files.collect())
}

/// A pipe or a device may never answer, so it is read only where it was asked for by name.
fn readable(entry: walkdir::DirEntry) -> Result<PathBuf, Failure> {
    if entry.depth() > 0 && entry.path().metadata().is_ok_and(|found| !found.is_file()) {
        return Err(input::fault(entry.path(), "this is a pipe, socket or device, not a file"));
    }
    Ok(entry.into_path())
}

fn proved_par(level: &Level, report: &Report) -> Result<u32, String> {
    match (report.findings.solvable, report.findings.par, level.par) {
        (None, ..) => Err("not proved in time: no solution was found".into()),
        (Some(false), ..) => Err("unsolvable".into()),
        (_, None, _) => Err("solvable, but par was not proved in time".into()),
        (_, Some(0), _) => Err("solved at the start".into()),
        (_, Some(par), Some(stated)) if stated != par => {
            Err(format!("the file states par {stated}, but par is {par}"))
        }
        (_, Some(par), _) => Ok(par),
    }
}

fn warnings(level: &Level, report: &Report) -> Vec<String> {
    let Report { findings, idle } = report;
    let mut warnings = Vec::new();
    if findings.par.is_none_or(|par| par == 0) {
        return warnings;
    }
    match findings.unique {
        Some(true) => {}
        Some(false) => warnings.push("there is a second solution at par".into()),
        None => warnings.push("no time was left to rule out a second solution".into()),
    }
    match idle.as_deref() {
        Some([]) => {}
        Some(idle) => {
            let name = |&at: &Pos| format!("{} at ({}, {})", level.board[at].name(), at.x, at.y);
            let names: Vec<String> = idle.iter().map(name).collect();
            warnings.push(format!("{}: {}", counted(idle.len(), "idle piece"), names.join(", ")));
        }
        None => warnings.push("no time was left to look for idle pieces".into()),
    }
    warnings
}
