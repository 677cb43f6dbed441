//! The `--seconds` option.

use std::time::{Duration, Instant};

use crate::puzzle::Work;

#[derive(clap::Args)]
pub struct TimeLimit {
    /// The time allowed for one level
    #[arg(long, value_name = "S", default_value = "10", value_parser = parse)]
    seconds: Duration,
}

fn parse(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, zero or more")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

impl TimeLimit {
    pub fn halved(&self) -> Self {
        Self { seconds: self.seconds / 2 }
    }

    pub fn left_since(&self, start: Instant) -> Self {
        Self { seconds: self.seconds.saturating_sub(start.elapsed()) }
    }

    /// Gives the result of the work, if it ends in time.
    pub fn run<W: Work>(&self, work: &mut W) -> Option<W::Output> {
        let start = Instant::now();
        loop {
            let output = work.advance();
            if output.is_some() || start.elapsed() >= self.seconds {
                return output;
            }
        }
    }
}
