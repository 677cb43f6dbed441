//! `lightbox-cli check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::ProgressBar;
use walkdir::WalkDir;

use super::time_limit::TimeLimit;
use super::{BAD, Failure, GOOD, Outcome, WARNING, check_manifest, explain, input, printable};
use crate::puzzle::{Analysis, Level, Report};
use crate::sharing::Shared;
use crate::text::{Phrase, english, say};

/// Check that levels are readable, solvable and have the right par, and that packs list them; grade
/// them
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Level files, pack files, pack.ron manifests, folders to search for .ron files, or - for
    /// standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

/// It is a file to check, or the reason why that cannot be read.
type Found = Result<PathBuf, Failure>;

struct LevelCheck {
    /// It holds the par and whether the level needs a guess, or what is wrong with the level.
    par: Result<(u32, Phrase), Failure>,
    warnings: Vec<Phrase>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Outcome {
        let (mut files, mut manifests, mut empty) = (Vec::new(), Vec::new(), Vec::new());
        for path in &self.paths {
            let found = levels_under(path, &mut manifests)?;
            if found.is_empty() {
                empty.push(path);
            }
            files.extend(found);
        }
        // `*.ron` names a pack's manifest beside its levels.
        empty.retain(|path| path.is_dir() || files.is_empty());
        let mut written = empty
            .iter()
            .try_for_each(|path| warn(out, &input::name(path), &say!("cli-check-no-levels")));
        let (mut levels, mut faulty, mut warnings) = (0, 0, empty.len());
        let progress = ProgressBar::new(files.len() as u64);
        for file in files {
            let named = match file.and_then(|file| levels_in(&file)) {
                Ok(named) => named.into_iter().map(|(name, level)| (name, Ok(level))).collect(),
                Err(fault) => vec![(String::new(), Err(fault))],
            };
            progress.inc_length(named.len().saturating_sub(1) as u64);
            for (name, level) in named {
                progress.tick();
                let verdict = match level {
                    Ok(level) => self.judge(&name, &level),
                    Err(fault) => LevelCheck { par: Err(fault), warnings: Vec::new() },
                };
                levels += 1_usize;
                faulty += usize::from(verdict.par.is_err());
                warnings += verdict.warnings.len();
                written = written.and_then(|()| progress.suspend(|| verdict.write(out, &name)));
                progress.inc(1);
            }
        }
        progress.finish_and_clear();
        let (manifest_count, mut faulty_manifests) = (manifests.len(), 0);
        for file in manifests {
            let name = file.as_deref().map(input::name).unwrap_or_default();
            let (faults, notes) = match file.and_then(|file| check_manifest::judge(&file)) {
                Ok(verdict) => (verdict.faults, verdict.warnings),
                Err(fault) => (vec![fault], Vec::new()),
            };
            faulty_manifests += usize::from(!faults.is_empty());
            warnings += notes.len();
            written = written
                .and_then(|()| faults.iter().try_for_each(|fault| report(out, fault)))
                .and_then(|()| notes.iter().try_for_each(|note| warn(out, &name, note)));
        }
        if faulty_manifests > 0 {
            let sum =
                say!("cli-check-manifests", count = manifest_count, faulty = faulty_manifests);
            written = written.and_then(|()| writeln!(out, "{}", english(sum)));
        }
        let sum = say!("cli-check-levels", count = levels, faulty = faulty, warnings = warnings);
        let written = written.and_then(|()| writeln!(out, "{}", english(sum)));
        match written {
            // A closed pipe must not turn a faulty level into a success.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(ExitCode::from(u8::from(faulty + faulty_manifests > 0))),
        }
    }

    fn judge(&self, name: &str, level: &Level) -> LevelCheck {
        let (start, mut analysis) = (Instant::now(), Analysis::new(level));
        let report = self.limit.run(&mut analysis).unwrap_or_else(|| analysis.report());
        let fault = |cause| Failure::Input { name: name.into(), cause: english(cause) };
        let par = proved_par(level, &report).map_err(fault).map(|par| {
            let explanation =
                explain::explain(level, &report.findings, &self.limit.left_since(start));
            (par, explain::verdict(level, &explanation))
        });
        LevelCheck { par, warnings: warnings(level, &report) }
    }
}

/// Gives the levels of a level file or a pack file, each with the name to report it by.
fn levels_in(file: &Path) -> Result<Vec<(String, Level)>, Failure> {
    let name = input::name(file);
    let numbered = |(number, level): (usize, Level)| {
        (english(say!("cli-check-level-of-pack", file = &name, number = number)), level)
    };
    Ok(match input::read_level_or_pack(file)? {
        Shared::Level(level) => vec![(name, level)],
        Shared::Pack(pack) => (1..).zip(pack.levels).map(numbered).collect(),
    })
}

impl LevelCheck {
    fn write(&self, out: &mut impl Write, name: &str) -> io::Result<()> {
        match &self.par {
            Ok((par, verdict)) => {
                writeln!(out, "{GOOD}ok{GOOD:#}       {}: par {par}", printable(name))?;
                writeln!(out, "         {}", english(verdict))?;
            }
            Err(fault) => report(out, fault)?,
        }
        self.warnings.iter().try_for_each(|warning| warn(out, name, warning))
    }
}

fn report(out: &mut impl Write, fault: &Failure) -> io::Result<()> {
    writeln!(out, "{BAD}error{BAD:#}    {}", printable(&fault.to_string()))
}

fn warn(out: &mut impl Write, name: &str, warning: &Phrase) -> io::Result<()> {
    writeln!(
        out,
        "{WARNING}warning{WARNING:#}  {}: {}",
        printable(name),
        printable(&english(warning))
    )
}

/// Fails only if `path` itself is missing. What cannot be read inside it counts as a faulty level.
/// Pack manifests are added to `manifests` instead.
fn levels_under(path: &Path, manifests: &mut Vec<Found>) -> Result<Vec<Found>, Failure> {
    if input::is_standard_input(path) {
        return Ok(vec![Ok(path.into())]);
    }
    path.metadata().map_err(|error| input::system_fault(path, error))?;
    let mut levels = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) if input::is_manifest(entry.path()) => manifests.push(readable(entry)),
            Ok(entry) if entry.depth() == 0 || input::is_ron(entry.path()) => {
                levels.push(readable(entry))
            }
            Ok(_) => {}
            Err(error) => levels.push(Err(input::system_fault(path, error))),
        }
    }
    Ok(levels)
}

/// A pipe or a device may never answer, so it is read only where it was asked for by name.
fn readable(entry: walkdir::DirEntry) -> Found {
    if entry.depth() > 0 && entry.path().metadata().is_ok_and(|found| !found.is_file()) {
        return Err(input::fault(entry.path(), say!("cli-check-not-a-file")));
    }
    Ok(entry.into_path())
}

fn proved_par(level: &Level, report: &Report) -> Result<u32, Phrase> {
    match (report.findings.solvable, report.findings.par, level.par) {
        (None, ..) => Err(say!("cli-check-not-proved")),
        (Some(false), ..) => Err(say!("cli-check-unsolvable")),
        (_, None, _) => Err(say!("cli-check-par-not-proved")),
        (_, Some(0), _) => Err(say!("cli-check-solved-at-start")),
        (_, Some(par), Some(stated)) if stated != par => {
            Err(say!("cli-check-wrong-par", stated = stated, par = par))
        }
        (_, Some(par), _) => Ok(par),
    }
}

fn warnings(level: &Level, report: &Report) -> Vec<Phrase> {
    let Report { findings, idle } = report;
    let mut warnings = Vec::new();
    if findings.par.is_none_or(|par| par == 0) {
        return warnings;
    }
    match findings.unique {
        Some(true) => {}
        Some(false) => warnings.push(say!("cli-check-second-solution")),
        None => warnings.push(say!("cli-check-uniqueness-not-proved")),
    }
    match idle.as_deref() {
        Some([]) => {}
        Some(idle) => {
            let pieces = explain::pieces_at(idle, &level.board);
            warnings.push(say!("cli-check-idle", count = idle.len(), pieces = pieces));
        }
        None => warnings.push(say!("cli-check-idle-not-proved")),
    }
    warnings
}
