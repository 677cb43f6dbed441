//! `lightbox-cli`, the level maker's tool: one file for each subcommand.

mod check;
mod check_manifest;
mod dailies;
mod decode;
mod drawing;
mod encode;
mod explain;
mod generate;
mod input;
mod solve;
mod step_json;
mod suggest;
mod time_limit;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use clap::Parser;

use crate::puzzle::replace_hidden;
use crate::text::{Phrase, english};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();

/// Traces, solves, explains, checks, generates and shares Light Box levels.
#[derive(Parser)]
#[command(name = "lightbox-cli", version)]
enum Command {
    Trace(trace::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Check(check::Args),
    Suggest(suggest::Args),
    Generate(generate::Args),
    Encode(encode::Args),
    Decode(decode::Args),
    Dailies(dailies::Args),
}

/// Says why a command gave no answer.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{name}: {cause}")]
    Input { name: String, cause: String },
    #[error("{0}")]
    Refused(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    fn refused(cause: impl Into<Phrase>) -> Self {
        Self::Refused(english(cause))
    }
}

type Outcome = Result<ExitCode, Failure>;

/// Runs `lightbox-cli` with the arguments of this process.
pub fn run_cli() -> ExitCode {
    let out = &mut anstream::stdout();
    let outcome = match Command::try_parse().unwrap_or_else(|error| printable_usage(error).exit()) {
        Command::Trace(args) => args.run(out),
        Command::Solve(args) => args.run(out),
        Command::Explain(args) => args.run(out),
        Command::Check(args) => args.run(out),
        Command::Suggest(args) => args.run(out),
        Command::Generate(args) => args.run(out),
        Command::Encode(args) => args.run(out),
        Command::Decode(args) => args.run(out),
        Command::Dailies(args) => args.run(out),
    };
    match outcome {
        Ok(code) => code,
        // The reader has seen enough, as `head` does.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            _ = writeln!(
                anstream::stderr(),
                "{BAD}error:{BAD:#} {}",
                printable(&failure.to_string())
            );
            ExitCode::from(2)
        }
    }
}

/// Replaces what would command a terminal or mislead its reader, in a file's text or name.
fn printable(text: &str) -> String {
    replace_hidden(text, |_| char::REPLACEMENT_CHARACTER.into())
}

/// A usage error quotes an argument, which may be any file's name.
fn printable_usage(error: clap::Error) -> clap::Error {
    let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
    Command::try_parse_from(arguments).err().unwrap_or(error)
}
